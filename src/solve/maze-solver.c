/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/maze-solver.h"

#include "solve/maze-estimator.h"
#include "solve/maze-search.h"

#include <glib/gi18n.h>

#define ALGORITHM(name) maze_solve_##name, &maze_lesson_##name

const MazeSolver maze_solvers[] = {
  { "bfs", N_ ("Breadth-first"), ALGORITHM (bfs), MAZE_AIM_SHORTEST, .takes_order = TRUE },
  { "dfs", N_ ("Depth-first"), ALGORITHM (dfs), .takes_order = TRUE },
  { "astar", N_ ("A*"), ALGORITHM (astar), MAZE_AIM_CHEAPEST, .takes_heuristic = TRUE,
    .takes_weight = TRUE },
  { "dijkstra", N_ ("Dijkstra"), ALGORITHM (dijkstra), MAZE_AIM_CHEAPEST },
  { "greedy", N_ ("Greedy"), ALGORITHM (greedy), .takes_heuristic = TRUE },
  { "bidirectional", N_ ("Bidirectional"), ALGORITHM (bidirectional), MAZE_AIM_SHORTEST },
  { "jump-point", N_ ("Jump point"), ALGORITHM (jump_point), MAZE_AIM_CHEAPEST,
    .needs_even_ground = TRUE, .needs_squares = TRUE, .keeps_own_notes = TRUE },
  { "wall-follower", N_ ("Wall follower"), ALGORITHM (wall_follower), .needs_squares = TRUE },
  { "tremaux", N_ ("Trémaux"), ALGORITHM (tremaux) },
  { "dead-end-filling", N_ ("Dead-end filling"), ALGORITHM (dead_end_filling), MAZE_AIM_SHORTEST },
  { "backtracking", N_ ("Backtracking"), ALGORITHM (backtracking), MAZE_AIM_SHORTEST,
    .may_stop_early = TRUE, .takes_order = TRUE },
  { "fewest-turns", N_ ("Fewest turns"), ALGORITHM (fewest_turns), MAZE_AIM_SHORTEST,
    .needs_squares = TRUE },
  { "micromouse", N_ ("Micromouse"), ALGORITHM (micromouse), .needs_squares = TRUE },
  { "contest-mouse", N_ ("Contest mouse"), ALGORITHM (contest_mouse), MAZE_AIM_SHORTEST,
    .needs_squares = TRUE },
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

static MazeSolverOptions
keep_heeded (const MazeSolver *self, const MazeSolverOptions *options)
{
  return (MazeSolverOptions){ self->takes_order ? options->order : MAZE_TEXTBOOK_ORDER,
                              self->takes_heuristic ? options->heuristic : MAZE_HEURISTIC_AUTOMATIC,
                              self->takes_weight ? options->weight : 1 };
}

static gboolean
may_overestimate (const MazeGrid *grid, const MazeSolverOptions *options)
{
  MazeEstimator estimator = maze_estimator_new (grid, options->heuristic, options->weight);

  return maze_estimator_may_overestimate (&estimator, grid);
}

const char *
maze_solver_explain_refusal (const MazeSolver *self, const MazeGrid *grid)
{
  if (self->needs_squares && !maze_grid_is_square (grid))
    return N_ ("This method goes by the rows and columns of squares, which this board lacks: try "
               "A* or Trémaux");
  if (self->needs_even_ground && maze_grid_has_ground (grid))
    return N_ ("This method needs even ground, and this maze has costly tiles: try A* or Dijkstra");
  return NULL;
}

const char *
maze_solver_explain_doubt (const MazeSolver *self, const MazeGrid *grid,
                           const MazeSolverOptions *options)
{
  MazeSolverOptions heeded = keep_heeded (self, options);

  if (self->aim == MAZE_AIM_ANY_PATH)
    return N_ ("This method takes the first path that it finds, which may not be the cheapest");
  if (self->aim == MAZE_AIM_SHORTEST && maze_grid_has_costs (grid))
    return N_ ("This method counts steps and not their cost, so it may miss the cheapest path");
  if (self->may_stop_early)
    return N_ ("This method may stop before it has come upon the cheapest path");
  if (!may_overestimate (grid, &heeded))
    return NULL;
  if (heeded.weight > 1)
    return N_ ("With a weight above 1 the estimate can be too high, so the search may miss the "
               "cheapest path");
  return N_ ("This heuristic overestimates a diagonal move, so the search may miss the cheapest "
             "path");
}

static gboolean
drop_needless_excuse (MazeSolution *solution, const MazeGrid *grid, MazeProgress *progress,
                      GError **error)
{
  g_autoptr (MazePath) path = NULL;

  if (!maze_find_shortest_path (grid, &path, progress, error))
    return FALSE;
  if (path == NULL)
    solution->excuse = NULL;
  return TRUE;
}

static void
judge (MazeSolution *solution, const MazeSolver *solver, const MazeSearch *search)
{
  gboolean is_sure = solver->aim != MAZE_AIM_ANY_PATH && search->excuse == NULL &&
                     !may_overestimate (search->grid, &search->options);
  gboolean is_both = is_sure && !maze_grid_has_costs (search->grid);

  solution->is_shortest = is_both || (is_sure && solver->aim == MAZE_AIM_SHORTEST);
  solution->is_cheapest = is_both || (is_sure && solver->aim == MAZE_AIM_CHEAPEST);
  if (solution->path != NULL)
    solution->cost = maze_path_get_cost (solution->path, search->grid);
}

static MazeSolution *
solve (const MazeSolver *self, MazeSearch *search, GError **error)
{
  g_autoptr (MazeSolution) solution = g_new0 (MazeSolution, 1);
  g_autoptr (GTimer) timer = g_timer_new ();

  maze_search_begin (search);
  if (!self->keeps_own_notes)
    maze_search_make_notes (search);
  search->excuse = maze_solver_explain_refusal (self, search->grid);
  if (!maze_progress_report (search->progress, 0, 0, error) ||
      (search->excuse == NULL && !self->run (search, error)))
    return NULL;

  solution->path =
      search->path != NULL ? g_steal_pointer (&search->path) : maze_search_build_path (search);
  solution->excuse = search->excuse;
  solution->visited = search->visited;
  solution->revisits = search->revisits;
  solution->steps_taken = search->steps_taken;
  solution->seconds = g_timer_elapsed (timer, NULL);
  judge (solution, self, search);
  if (solution->path == NULL && solution->excuse != NULL &&
      !drop_needless_excuse (solution, search->grid, search->progress, error))
    return NULL;
  return g_steal_pointer (&solution);
}

MazeSolution *
maze_solver_run_with_options (const MazeSolver *self, const MazeGrid *grid,
                              const MazeSolverOptions *options, MazeTrace *trace,
                              MazeProgress *progress, GError **error)
{
  g_auto (MazeSolverMemory) memory = { 0 };
  g_auto (MazeSearch) search = { grid, trace, progress, keep_heeded (self, options), &memory };

  return solve (self, &search, error);
}

MazeSolution *
maze_solver_run (const MazeSolver *self, const MazeGrid *grid, MazeTrace *trace,
                 MazeProgress *progress, GError **error)
{
  return maze_solver_run_with_options (self, grid, &MAZE_DEFAULT_SOLVER_OPTIONS, trace, progress,
                                       error);
}

MazeSolution *
maze_solver_run_again (const MazeSolver *self, const MazeGrid *grid,
                       const MazeSolverOptions *options, MazeSolverMemory *memory)
{
  g_auto (MazeSearch) search = { grid, NULL, NULL, keep_heeded (self, options), memory };

  return solve (self, &search, NULL);
}

static gboolean
find_path (const MazeGrid *grid, gboolean (*run) (MazeSearch *, GError **), MazePath **path,
           MazeProgress *progress, GError **error)
{
  g_auto (MazeSearch) search = { grid, NULL, progress, MAZE_DEFAULT_SOLVER_OPTIONS };

  *path = NULL;
  maze_search_begin (&search);
  maze_search_make_notes (&search);
  if (!maze_progress_report (progress, 0, 0, error) || !run (&search, error))
    return FALSE;

  *path = maze_search_build_path (&search);
  return TRUE;
}

gboolean
maze_find_shortest_path (const MazeGrid *grid, MazePath **path, MazeProgress *progress,
                         GError **error)
{
  return find_path (grid, maze_solve_bfs, path, progress, error);
}

gboolean
maze_find_cheapest_path (const MazeGrid *grid, MazePath **path, MazeProgress *progress,
                         GError **error)
{
  return find_path (grid, maze_grid_has_costs (grid) ? maze_solve_astar : maze_solve_bfs, path,
                    progress, error);
}

void
maze_solution_free (MazeSolution *self)
{
  g_clear_pointer (&self->path, maze_path_unref);
  g_free (self);
}

void
maze_solver_memory_clear (MazeSolverMemory *self)
{
  if (self->data != NULL)
    self->free_data (g_steal_pointer (&self->data));
}
