/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"

/* Formats that give the walls of each cell, as these bits. */
enum
{
  MAZE_WALL_NORTH = 1 << 0,
  MAZE_WALL_EAST = 1 << 1,
  MAZE_WALL_SOUTH = 1 << 2,
  MAZE_WALL_WEST = 1 << 3,
};

#define MAZE_N_CELL_WALLS 4

/* walls has a byte for each cell, in reading order. A wall stands if either of its cells says so;
 * n_disputed is set to how many only one does. */
MazeGrid *maze_cells_build_grid (const guint8 *walls, int rows, int columns, guint *n_disputed);

guint8 maze_cells_get_walls (const MazeGrid *grid, int row, int column);

/* Fails, and names the place, unless grid is nothing but cells with a post at each corner. */
gboolean maze_cells_check_grid (const MazeGrid *grid, GError **error);
