/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/maze-solver-options.h"
#include "solve/maze-targets.h"

#include <math.h>

/* h: what the way to the nearest exit would cost with no walls and no ground. */
typedef struct
{
  MazeTargets targets;
  MazeCost straight; /* what it reckons for one move of each kind, with the weight */
  MazeCost diagonal;
  gboolean is_euclidean;
  const MazeBoard *board; /* one of cells, which measures for itself; or NULL */
} MazeEstimator;

MazeEstimator maze_estimator_new (const MazeGrid *grid, MazeHeuristic heuristic, double weight);

/* If it may not, A* finds a cheapest path, and visits no tile before its g is final. */
gboolean maze_estimator_may_overestimate (const MazeEstimator *self, const MazeGrid *grid);

MazeCost maze_estimator_ask_board (const MazeEstimator *self, MazePosition from);

static inline MazeCost
maze_estimator_measure (const MazeEstimator *self, MazePosition gap)
{
  if (G_UNLIKELY (self->is_euclidean))
    return (MazeCost) (sqrt (gap.row * gap.row + gap.column * gap.column) *
                       (double) self->straight);
  return MIN (gap.row, gap.column) * self->diagonal + ABS (gap.row - gap.column) * self->straight;
}

static inline MazeCost
maze_estimator_get (const MazeEstimator *self, MazePosition from)
{
  if (G_UNLIKELY (self->board != NULL))
    return maze_estimator_ask_board (self, from);

  MazeCost nearest = maze_estimator_measure (self, maze_targets_get_gap (&self->targets, 0, from));

  for (guint i = 1; i < self->targets.n_boxes; i++)
    {
      MazeCost cost = maze_estimator_measure (self, maze_targets_get_gap (&self->targets, i, from));

      nearest = MIN (nearest, cost);
    }
  return self->targets.n_boxes > 0 ? nearest : 0;
}
