/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/boards/maze-cell-geometry.h"
#include "core/maze-grid.h"

#define MAZE_MIDDLE (-1)

/* What a tool is aimed at on a board of cells: the middle of a cell, or one of its sides. */
typedef struct
{
  MazePosition cell; /* MAZE_NO_CELL beyond the board */
  int side;          /* its place in the cell's outline, or MAZE_MIDDLE */
  MazePoint point;
  gboolean is_stepped; /* to by a key, so that nothing lies between it and the site before */
} MazeSite;

typedef enum
{
  MAZE_SITES_CELLS = 1 << 0,
  MAZE_SITES_WALLS = 1 << 1,
  MAZE_SITES_ALL = MAZE_SITES_CELLS | MAZE_SITES_WALLS,
} MazeSites;

/* Also for a tile of squares. */
MazeSite maze_site_of_cell (const MazeBoard *board, MazePosition cell);

/* A cell that is not open is all middle. */
MazeSite maze_site_find (const MazeGrid *grid, MazePoint point);

/* The nearest of those kinds in the direction of an arrow key; or self, if there is none. */
MazeSite maze_site_step (MazeSite self, const MazeGrid *grid, MazeDirection arrow, MazeSites kinds);

/* Fails for the middle. */
gboolean maze_site_get_side (MazeSite self, const MazeBoard *board, MazeSide *side);
