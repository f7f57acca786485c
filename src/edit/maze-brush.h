/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"

/* What a drag makes. */
typedef enum
{
  MAZE_FIGURE_FREEHAND,
  MAZE_FIGURE_LINE,
  MAZE_FIGURE_RECTANGLE,
  MAZE_FIGURE_FILLED_RECTANGLE,
  MAZE_FIGURE_FILL,

  /* These paint nothing. */
  MAZE_FIGURE_SELECT,
  MAZE_FIGURE_SOLUTION,
} MazeFigure;

/* All zeros is a brush of one tile. */
typedef struct
{
  int size;
  gboolean snaps; /* to the lattice: walls go from post to post, and floor from cell to cell */
  gboolean mirrors_across;
  gboolean mirrors_down;
} MazeBrush;

#define MAZE_MAX_BRUSH 15

/* The brush as it works on grid, which may have no lattice to snap to. */
MazeBrush maze_brush_suit (MazeBrush self, const MazeGrid *grid);

/* Where a line that is dragged from one tile to another ends. */
MazePosition maze_brush_follow (const MazeBrush *self, MazeArea whole, MazeTile tile,
                                MazePosition from, MazePosition to);

/* The MazeArea that a line or a rectangle paints, all within whole. */
GArray *maze_brush_cover (const MazeBrush *self, MazeArea whole, MazeTile tile, MazeFigure figure,
                          MazePosition from, MazePosition to);
