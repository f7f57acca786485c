/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The walls of a maze on a board of cells. Each is a byte of the grid, as maze-links.h tells. */

#pragma once

#include "core/boards/maze-moves.h"
#include "core/maze-step.h"

/* Floor in every cell, and every door shut. */
MazeGrid *maze_grid_new_cells (const MazeBoard *board);

/* The same with every door open, but for tunnels and stairs. */
MazeGrid *maze_grid_new_open_cells (const MazeBoard *board);

/* The index of a door's byte, or MAZE_NOWHERE if there is no such door. */
static inline MazeIndex
maze_grid_get_door (const MazeGrid *self, MazeIndex cell, MazeDirection move)
{
  gint32 offset = maze_links_get (self->links, cell)->doors[move];

  return offset != 0 ? cell + offset : MAZE_NOWHERE;
}

/* The same, for any position. */
MazeIndex maze_grid_find_door (const MazeGrid *self, MazeDoor door);

/* The reverse. Fails for an index that is no door's. */
gboolean maze_grid_identify_door (const MazeGrid *self, MazeIndex index, MazeDoor *door);

/* Whatever the cells on its two sides are. */
static inline gboolean
maze_grid_is_door_open (const MazeGrid *self, MazeIndex cell, MazeDirection move)
{
  MazeIndex door = maze_grid_get_door (self, cell, move);

  return door != MAZE_NOWHERE && self->tiles[door] == MAZE_TILE_DOORWAY;
}

/* An open door that must be shut before this one may open, as where a tunnel comes up; or
 * MAZE_NOWHERE. */
MazeIndex maze_grid_find_open_rival (const MazeGrid *self, MazeDoor door);
