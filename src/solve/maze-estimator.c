/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/maze-estimator.h"

#include "core/boards/maze-board-type.h"
#include "core/maze-step.h"

static const MazeCost diagonals[MAZE_N_HEURISTICS] = {
  [MAZE_HEURISTIC_MANHATTAN] = 2 * MAZE_COST_ONE,
  [MAZE_HEURISTIC_OCTILE] = MAZE_COST_ROOT_TWO,
  [MAZE_HEURISTIC_CHEBYSHEV] = MAZE_COST_ONE,
  [MAZE_HEURISTIC_EUCLIDEAN] = MAZE_COST_ROOT_TWO,
};

/* The least that it costs to reach the tile beyond a corner. */
static MazeCost
measure_diagonal (const MazeGrid *grid)
{
  return grid->board->n_moves == MAZE_N_SIDES ? 2 * MAZE_COST_ONE
                                              : grid->board->lengths[MAZE_DOWN_RIGHT];
}

MazeEstimator
maze_estimator_new (const MazeGrid *grid, MazeHeuristic heuristic, double weight)
{
  MazeCost straight = heuristic != MAZE_HEURISTIC_ZERO ? MAZE_COST_ONE : 0;
  MazeCost diagonal =
      heuristic == MAZE_HEURISTIC_AUTOMATIC ? measure_diagonal (grid) : diagonals[heuristic];

  /* A box around several cells means nothing on their board, so with so many there is no h. */
  if (!maze_grid_is_square (grid))
    return (MazeEstimator){
      maze_targets_find (grid),
      grid->exits->len <= MAZE_MAX_TARGETS ? (MazeCost) (weight * (double) straight) : 0,
      .board = grid->board,
    };
  return (MazeEstimator){ maze_targets_find (grid), (MazeCost) (weight * (double) straight),
                          (MazeCost) (weight * (double) diagonal),
                          heuristic == MAZE_HEURISTIC_EUCLIDEAN };
}

MazeCost
maze_estimator_ask_board (const MazeEstimator *self, MazePosition from)
{
  guint nearest = G_MAXUINT;

  for (guint i = 0; i < self->targets.n_boxes && self->straight > 0; i++)
    {
      guint steps =
          self->board->type->measure_distance (self->board, from, self->targets.boxes[i].first);

      nearest = MIN (nearest, steps);
    }
  return nearest < G_MAXUINT ? nearest * self->straight : 0;
}

gboolean
maze_estimator_may_overestimate (const MazeEstimator *self, const MazeGrid *grid)
{
  return self->straight > MAZE_COST_ONE || self->diagonal > measure_diagonal (grid);
}
