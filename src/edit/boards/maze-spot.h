/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/boards/maze-cell-geometry.h"
#include "core/maze-grid.h"

#include <math.h>

#define MAZE_MIDDLE (-1)

/* What a tool is aimed at on a board of cells: the middle of a cell, or one of its sides. */
typedef struct
{
  MazePosition cell; /* MAZE_NO_CELL beyond the board */
  int side;          /* its place in the cell's outline, or MAZE_MIDDLE */
  MazePoint point;
  gboolean is_stepped; /* to by a key, so that nothing lies between it and the spot before */
} MazeSpot;

typedef enum
{
  MAZE_SPOTS_CELLS = 1 << 0,
  MAZE_SPOTS_WALLS = 1 << 1,
  MAZE_SPOTS_ALL = MAZE_SPOTS_CELLS | MAZE_SPOTS_WALLS,
} MazeSpots;

/* Also for a tile of squares. */
MazeSpot maze_spot_of_cell (const MazeBoard *board, MazePosition cell);

/* A cell that is not open is all middle. */
MazeSpot maze_spot_find (const MazeGrid *grid, MazePoint point);

/* The nearest of those kinds in the direction of an arrow key; or self, if there is none. */
MazeSpot maze_spot_step (MazeSpot self, const MazeGrid *grid, MazeDirection arrow, MazeSpots kinds);

/* Fails for the middle. */
gboolean maze_spot_get_side (MazeSpot self, const MazeBoard *board, MazeSide *side);

static inline double
maze_point_measure_distance (MazePoint a, MazePoint b)
{
  return hypot (b.x - a.x, b.y - a.y);
}
