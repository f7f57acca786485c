/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the cells of a board lie in its picture, which is board->width by board->height. */

#pragma once

#include "core/boards/maze-moves.h"

#include <math.h>

/* hypot() is much slower, for a range that no picture needs. */
static inline double
maze_point_distance (MazePoint a, MazePoint b)
{
  return sqrt ((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

/* Also for squares, where a tile is one unit. */
MazePoint maze_board_get_centre (const MazeBoard *self, MazePosition cell);

/* Fills sides, of MAZE_MAX_CELL_SIDES, clockwise, and returns how many there are. */
guint maze_board_get_outline (const MazeBoard *self, MazePosition cell, MazeSide *sides);

/* What arcs go round. */
MazePoint maze_board_get_middle (const MazeBoard *self);

/* The point halfway along a side. */
MazePoint maze_board_halve_side (const MazeBoard *self, const MazeSide *side);

/* The cell at a point, or MAZE_NO_CELL. */
MazePosition maze_board_locate (const MazeBoard *self, MazePoint point);

/* The nearest side of the cell at a point that is not on the rim, and how far off that is. Fails
 * beyond the board. */
gboolean maze_board_find_door (const MazeBoard *self, MazePoint point, MazeDoor *door,
                               double *distance);

/* MazeArea: all cells that touch box and a few more, each once, and no other positions. */
GArray *maze_board_list_visible (const MazeBoard *self, MazeBox box);
