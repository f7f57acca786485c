/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "programs/mouse/maze-mouse-record.h"
#include "render/maze-palette.h"

/* A mouse in its maze, with what its program has drawn. It owns nothing. */
typedef struct
{
  const MazeArena *arena;
  MazeMouseRecord *record; /* at the step whose marks are to show */
  double step;             /* a fraction is part of the way through the next move */
  const MazePalette *palette;
  int width; /* in pixels */
  int height;
  int least_cell; /* where the maze does not fit at that size, the picture follows the mouse */
} MazeMousePicture;

void maze_mouse_picture_draw (const MazeMousePicture *self, cairo_t *cr);

/* Fails beyond the maze. */
gboolean maze_mouse_picture_locate (const MazeMousePicture *self, double x, double y,
                                    MazeSpot *cell);
