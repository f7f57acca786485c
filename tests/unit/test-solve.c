/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-support.h"

#include "core/maze-error.h"
#include "solve/maze-solver.h"

static void
test_agrees_with_brute_force (void)
{
  MazeRandom random = { 1 };

  for (int round = 0; round < 1500; round++)
    {
      g_autoptr (MazeGrid) grid = test_random_grid (&random, 5);
      g_autoptr (GPtrArray) paths = test_brute_force_paths (grid);

      for (guint i = 0; i < maze_n_solvers; i++)
        {
          g_autoptr (MazeSolution) solution =
              maze_solver_run (&maze_solvers[i], grid, NULL, NULL, NULL);

          g_assert_cmpint (solution->path != NULL, ==, paths->len > 0);
          if (paths->len > 0)
            test_assert_is_path (grid, solution->path);
          if (paths->len > 0 && maze_solvers[i].finds_shortest)
            g_assert_cmpuint (solution->path->steps, ==, ((MazePath *) paths->pdata[0])->steps);
        }
    }
}

static void
test_shortest_solvers_agree (void)
{
  MazeRandom random = { 2 };

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (MazeGrid) grid = test_random_grid (&random, 40);
      g_autoptr (MazeSolution) bfs =
          maze_solver_run (maze_solver_find ("bfs"), grid, NULL, NULL, NULL);

      for (guint i = 0; i < maze_n_solvers; i++)
        {
          g_autoptr (MazeSolution) solution =
              maze_solver_run (&maze_solvers[i], grid, NULL, NULL, NULL);

          g_assert_cmpint (solution->path != NULL, ==, bfs->path != NULL);
          if (bfs->path != NULL && maze_solvers[i].finds_shortest)
            g_assert_cmpuint (solution->path->steps, ==, bfs->path->steps);
        }
    }
}

static void
check_trace (const MazeSolver *solver, const MazeGrid *grid)
{
  g_autoptr (MazeTrace) trace = maze_trace_new (G_MAXUINT);
  g_autoptr (MazeSolution) plain = maze_solver_run (solver, grid, NULL, NULL, NULL);
  g_autoptr (MazeSolution) traced = maze_solver_run (solver, grid, trace, NULL, NULL);
  g_autofree guint8 *marks = g_malloc0 (grid->n_indices);
  guint visited = 0;
  guint steps = 0;

  for (guint i = 0; i < trace->events->len; i++)
    {
      MazeEvent event = g_array_index (trace->events, MazeEvent, i);

      g_assert_true (maze_tile_is_open (grid->tiles[event.index]));
      g_assert_cmpint (event.mark, ==, ++marks[event.index]);
      visited += event.mark == MAZE_MARK_VISITED;
      steps += event.ends_step;
    }
  g_assert_cmpuint (steps, ==, trace->n_steps);
  g_assert_cmpuint (visited, ==, plain->visited);
  g_assert_cmpint (plain->path != NULL, ==, traced->path != NULL);
  if (plain->path == NULL)
    return;

  g_assert_cmpint (test_compare_paths (plain->path, traced->path), ==, 0);
  for (guint step = 0; step <= plain->path->steps; step++)
    g_assert_cmpint (marks[maze_grid_index (grid, maze_path_get_position (plain->path, step))], ==,
                     MAZE_MARK_VISITED);
}

static void
test_trace_tells_the_same_story (void)
{
  MazeRandom random = { 3 };

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (MazeGrid) grid = test_random_grid (&random, 15);

      for (guint i = 0; i < maze_n_solvers; i++)
        check_trace (&maze_solvers[i], grid);
    }
}

static void
test_walled_in_exit (void)
{
  g_autoptr (MazeGrid) grid = test_grid_from_text ("S....\n..#..\n.#G#.\n..#..\n");

  for (guint i = 0; i < maze_n_solvers; i++)
    {
      g_autoptr (MazeSolution) solution =
          maze_solver_run (&maze_solvers[i], grid, NULL, NULL, NULL);

      g_assert_null (solution->path);
      g_assert_cmpuint (solution->visited, ==, 15);
    }
}

static void
test_corridor_off_the_lattice (void)
{
  g_autoptr (MazeGrid) grid = test_grid_from_text ("#####\n#S###\n#...#\n###G#\n#####\n");

  for (guint i = 0; i < maze_n_solvers; i++)
    {
      g_autoptr (MazeSolution) solution =
          maze_solver_run (&maze_solvers[i], grid, NULL, NULL, NULL);
      g_autofree char *moves = maze_path_to_letters (solution->path);

      g_assert_cmpstr (moves, ==, "DRRD");
      g_assert_cmpuint (solution->path->turns, ==, 2);
    }
}

static void
test_long_corridor (void)
{
  g_autoptr (MazeGrid) grid = test_winding_corridor (2001);

  for (guint i = 0; i < maze_n_solvers; i++)
    {
      g_autoptr (MazeSolution) solution =
          maze_solver_run (&maze_solvers[i], grid, NULL, NULL, NULL);

      g_assert_cmpuint (solution->path->steps, ==, 1001 * 2001 + 1000 - 1);
    }
}

static void
test_cancel (void)
{
  g_autoptr (MazeGrid) grid = test_winding_corridor (21);
  MazeProgress progress = { 0 };

  maze_progress_cancel (&progress);
  for (guint i = 0; i < maze_n_solvers; i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (maze_solver_run (&maze_solvers[i], grid, NULL, &progress, &error));
      g_assert_error (error, MAZE_ERROR, MAZE_ERROR_CANCELLED);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solve/agrees-with-brute-force", test_agrees_with_brute_force);
  g_test_add_func ("/solve/shortest-solvers-agree", test_shortest_solvers_agree);
  g_test_add_func ("/solve/trace-tells-the-same-story", test_trace_tells_the_same_story);
  g_test_add_func ("/solve/walled-in-exit", test_walled_in_exit);
  g_test_add_func ("/solve/corridor-off-the-lattice", test_corridor_off_the_lattice);
  g_test_add_func ("/solve/long-corridor", test_long_corridor);
  g_test_add_func ("/solve/cancel", test_cancel);
  return g_test_run ();
}
