/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A path crosses each side in the middle, and bends in arcs between. */

#pragma once

#include "render/cells/maze-cell-painter.h"

/* The paths and the routes of monsters. */
void maze_cell_draw_paths (MazeCellPainter *self);

/* Where the line of the scene's path is after so many steps. */
MazePoint maze_cell_follow_path (const MazeCellPainter *self, double steps);

/* The centre of a cell, and the way in which a move leaves it. Stairs go up or down the picture. */
MazeRay maze_cell_face (const MazeBoard *board, MazePosition cell, MazeDirection move);
