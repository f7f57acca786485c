/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/maze-solver.h"

/* What was typed for the options that a solver runs with. It starts as all zeros. */
typedef struct
{
  char *order;
  char *heuristic;
  char *weight;
} MazeSolverChoice;

void maze_solver_choice_add (MazeSolverChoice *self, GOptionContext *context);
void maze_solver_choice_clear (MazeSolverChoice *self);

/* Fails for an option that solver does not take. */
gboolean maze_solver_choice_read (const MazeSolverChoice *self, const MazeSolver *solver,
                                  const MazeBoard *board, MazeSolverOptions *options,
                                  GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeSolverChoice, maze_solver_choice_clear)
