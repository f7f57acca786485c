/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/options/maze-solver-choice.h"

#include "cli/options/maze-options.h"

#include <glib/gi18n.h>

void
maze_solver_choice_add (MazeSolverChoice *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "order", 0, 0, G_OPTION_ARG_STRING, &self->order,
      N_ ("The order of neighbours, for bfs, dfs and backtracking"), "ESWN" },
    { "heuristic", 0, 0, G_OPTION_ARG_STRING, &self->heuristic,
      N_ ("For astar and greedy: manhattan, octile, chebyshev, euclidean or zero (default: the "
          "best that never overestimates)"),
      N_ ("NAME") },
    { "weight", 0, 0, G_OPTION_ARG_STRING, &self->weight,
      N_ ("For astar: what the heuristic is multiplied by (default: 1)"), "W" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

void
maze_solver_choice_clear (MazeSolverChoice *self)
{
  g_free (self->order);
  g_free (self->heuristic);
  g_free (self->weight);
}

gboolean
maze_solver_choice_read (const MazeSolverChoice *self, const MazeSolver *solver,
                         const MazeBoard *board, MazeSolverOptions *options, GError **error)
{
  g_autofree char *heuristics = MAZE_LIST_NAMES (maze_heuristics, MAZE_N_HEURISTICS);

  *options = MAZE_DEFAULT_SOLVER_OPTIONS;
  if (self->order != NULL && !solver->takes_order)
    return maze_fail_usage (error, _ ("--order is for bfs, dfs and backtracking"));
  if (!maze_option_read_order (self->order, board, &options->order, error))
    return FALSE;
  if (self->heuristic != NULL && !solver->takes_heuristic)
    return maze_fail_usage (error, _ ("--heuristic is for astar and greedy"));
  if (self->heuristic != NULL && !maze_heuristic_parse (self->heuristic, &options->heuristic))
    return maze_fail_choice (error, "--heuristic", self->heuristic, heuristics);
  if (self->weight != NULL && !solver->takes_weight)
    return maze_fail_usage (error, _ ("--weight is for astar"));
  if (self->weight != NULL &&
      (!maze_parse_decimal (self->weight, &options->weight) || options->weight > MAZE_MAX_WEIGHT))
    return maze_fail_usage (error,
                            _ ("--weight takes a number from 0 to %d, such as 1.5, not “%s”"),
                            MAZE_MAX_WEIGHT, self->weight);
  return TRUE;
}
