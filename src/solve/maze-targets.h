/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"

/* Exits past this many share a box, which weakens the estimate but keeps it quick. */
#define MAZE_MAX_TARGETS 8

/* Boxes that hold all exits. */
typedef struct
{
  struct
  {
    MazePosition first;
    MazePosition last;
  } boxes[MAZE_MAX_TARGETS];
  guint n_boxes;
} MazeTargets;

MazeTargets maze_targets_find (const MazeGrid *grid);

/* h: the steps to the nearest box if there were no walls. */
static inline guint
maze_targets_estimate (const MazeTargets *self, MazePosition from)
{
  int nearest = self->n_boxes > 0 ? G_MAXINT : 0;

  for (guint i = 0; i < self->n_boxes; i++)
    {
      int rows = MAX (self->boxes[i].first.row - from.row, from.row - self->boxes[i].last.row);
      int columns =
          MAX (self->boxes[i].first.column - from.column, from.column - self->boxes[i].last.column);

      nearest = MIN (nearest, MAX (rows, 0) + MAX (columns, 0));
    }
  return nearest;
}
