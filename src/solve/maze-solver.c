/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/maze-solver.h"

#include "solve/maze-search.h"

#include <glib/gi18n.h>

const MazeSolver maze_solvers[] = {
  { "bfs", N_ ("Breadth-first"), TRUE, maze_solve_bfs },
  { "dfs", N_ ("Depth-first"), FALSE, maze_solve_dfs },
  { "astar", N_ ("A*"), TRUE, maze_solve_astar },
};

const guint maze_n_solvers = G_N_ELEMENTS (maze_solvers);

const MazeSolver *
maze_solver_find (const char *name)
{
  for (guint i = 0; i < maze_n_solvers; i++)
    if (g_str_equal (maze_solvers[i].name, name))
      return &maze_solvers[i];
  return NULL;
}

MazeSolution *
maze_solver_run (const MazeSolver *self, const MazeGrid *grid, MazeTrace *trace,
                 MazeProgress *progress, GError **error)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_auto (MazeSearch) search = { 0 };

  maze_search_init (&search, grid, trace, progress);
  if (!self->run (&search, error))
    return NULL;
  if (trace != NULL)
    maze_trace_end_step (trace);

  MazeSolution *solution = g_new0 (MazeSolution, 1);

  solution->path = maze_search_build_path (&search);
  solution->visited = search.visited;
  solution->seconds = g_timer_elapsed (timer, NULL);
  return solution;
}

void
maze_solution_free (MazeSolution *self)
{
  g_clear_pointer (&self->path, maze_path_unref);
  g_free (self);
}
