/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/maze-picture.h"

/* A maze on paper: on one page, or tiled over several if it would be too fine to solve with a
 * pencil. Lengths are in points. */
typedef struct
{
  double width;
  double height;
  double tile;
  int n_down;
  int n_across;
  int rows; /* on each page */
  int columns;
} MazePages;

MazePages maze_pages_plan (const MazeGrid *grid, double width, double height);

/* With the paper upright or on its side, whichever gives fewer pages or a larger maze. */
MazePages maze_pages_plan_either_way (const MazeGrid *grid, double width, double height);

/* number counts from 0, in reading order. */
void maze_pages_draw (const MazePages *self, const MazePicture *picture, int number, cairo_t *cr);

static inline int
maze_pages_count (const MazePages *self)
{
  return self->n_down * self->n_across;
}
