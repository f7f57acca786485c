/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-support.h"

#include "core/maze-error.h"
#include "generate/maze-generator.h"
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

          g_assert_cmpint (solution->path != NULL || solution->excuse != NULL, ==, paths->len > 0);
          g_assert_true (solution->excuse == NULL ||
                         g_str_equal (maze_solvers[i].name, "wall-follower"));
          if (solution->path != NULL)
            test_assert_is_path (grid, solution->path);
          if (solution->path != NULL && solution->is_shortest)
            g_assert_cmpuint (solution->path->steps, ==, ((MazePath *) paths->pdata[0])->steps);
          for (guint j = 0; j < paths->len && g_str_equal (maze_solvers[i].name, "fewest-turns");
               j++)
            if (((MazePath *) paths->pdata[j])->steps == solution->path->steps)
              g_assert_cmpuint (solution->path->turns, <=, ((MazePath *) paths->pdata[j])->turns);
        }
    }
}

static void
test_shortest_solvers_agree (void)
{
  MazeRandom random = { 2 };

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (MazeDocument) document =
          round % 2 ? maze_document_new (test_random_grid (&random, 40))
                    : test_generate (maze_generators[round / 2 % maze_n_generators].name, 30, 41,
                                     round, round % 40);
      const MazeGrid *grid = document->grid;
      g_autoptr (MazeSolution) bfs =
          maze_solver_run (maze_solver_find ("bfs"), grid, NULL, NULL, NULL);

      for (guint i = 0; i < maze_n_solvers; i++)
        {
          if (g_str_equal (maze_solvers[i].name, "backtracking") && round > 20)
            continue;

          g_autoptr (MazeSolution) solution =
              maze_solver_run (&maze_solvers[i], grid, NULL, NULL, NULL);

          g_assert_cmpint (solution->path != NULL || solution->excuse != NULL, ==,
                           bfs->path != NULL);
          if (solution->path != NULL)
            test_assert_is_path (grid, solution->path);
          if (bfs->path != NULL && solution->is_shortest)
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
  g_auto (GStrv) lines = g_strsplit (solver->lesson->pseudocode, "\n", 0);
  g_autofree guint8 *is_listed = g_malloc0 (grid->n_indices);

  for (guint i = 0; i < trace->events->len; i++)
    {
      MazeEvent event = g_array_index (trace->events, MazeEvent, i);

      if (event.aspect == MAZE_ASPECT_MARK)
        g_assert_true (maze_tile_is_open (grid->tiles[event.index]));
      if (event.aspect == MAZE_ASPECT_LISTED)
        g_assert_cmpint (event.value != 0, ==, is_listed[event.index] = !is_listed[event.index]);
    }
  for (guint step = 0; step < trace->lines->len; step++)
    g_assert_cmpuint (trace->lines->data[step] - 1U, <, g_strv_length (lines));
  g_assert_cmpuint (traced->visited, ==, plain->visited);
  g_assert_cmpint (plain->path != NULL, ==, traced->path != NULL);
  g_assert_true (plain->path == NULL || test_compare_paths (plain->path, traced->path) == 0);
}

static void
test_trace_tells_the_same_story (void)
{
  MazeRandom random = { 3 };

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (MazeGrid) grid = test_random_grid (&random, round % 50 == 0 ? 12 : 5);

      maze_grid_set_diagonals (grid, round % 3);
      if (round % 4 == 1)
        maze_grid_set_ground (grid, maze_grid_index (grid, (MazePosition){ 1, 0 }), 5);
      for (guint i = 0; i < maze_n_solvers; i++)
        if (!maze_solvers[i].may_stop_early || round % 3 == 0 || grid->rows * grid->columns <= 10)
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
      g_assert_null (solution->excuse);
    }
}

static void
test_exit_on_an_island (void)
{
  g_autoptr (MazeGrid) grid = test_grid_from_text ("S....\n.....\n..G..\n.....\n.....\n");
  g_autoptr (MazeSolution) solution =
      maze_solver_run (maze_solver_find ("wall-follower"), grid, NULL, NULL, NULL);

  g_assert_null (solution->path);
  g_assert_nonnull (solution->excuse);
}

static void
test_order_of_neighbours (void)
{
  g_autoptr (MazeGrid) grid = test_grid_from_text ("S.\n.G\n");
  MazeSolverOptions options = MAZE_DEFAULT_SOLVER_OPTIONS;

  g_assert_false (maze_neighbour_order_parse (&options.order, "ESWW"));
  g_assert_false (maze_neighbour_order_parse (&options.order, "ESW"));
  g_assert_true (maze_neighbour_order_parse (&options.order, "swne"));
  for (guint i = 0; i < maze_n_solvers; i++)
    {
      g_autoptr (MazeSolution) solution =
          maze_solver_run_with_options (&maze_solvers[i], grid, &options, NULL, NULL, NULL);

      g_assert_true (!maze_solvers[i].takes_order || solution->path->moves[0] == MAZE_DOWN);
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

  /* A mouse floods anew at each wall, so it would only use up its budget. */
  for (guint i = 0; i < maze_n_solvers; i++)
    {
      g_autoptr (MazeSolution) solution =
          g_str_has_suffix (maze_solvers[i].name, "mouse")
              ? NULL
              : maze_solver_run (&maze_solvers[i], grid, NULL, NULL, NULL);

      g_assert_true (solution == NULL || solution->path->steps == 1001 * 2001 + 1000 - 1);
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
  g_test_add_func ("/solve/exit-on-an-island", test_exit_on_an_island);
  g_test_add_func ("/solve/order-of-neighbours", test_order_of_neighbours);
  g_test_add_func ("/solve/long-corridor", test_long_corridor);
  g_test_add_func ("/solve/cancel", test_cancel);
  return g_test_run ();
}
