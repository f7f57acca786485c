/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-support.h"

#include "core/maze-error.h"
#include "core/maze-limits.h"
#include "paths/list/maze-k-shortest.h"
#include "solve/maze-solver.h"

static MazeKShortest *
new_k_shortest (MazeGrid *grid, gsize max_bytes)
{
  g_autoptr (MazeDistanceTree) tree = NULL;

  g_assert_true (maze_distance_tree_find (grid, max_bytes, &tree, NULL, NULL));
  return tree != NULL ? maze_k_shortest_new (tree, max_bytes) : NULL;
}

static MazePath *
next_path (MazeKShortest *k_shortest)
{
  g_autoptr (MazeCompactPath) compact = NULL;

  g_assert_true (k_shortest == NULL || maze_k_shortest_next (k_shortest, &compact, NULL, NULL));
  if (compact == NULL)
    return NULL;

  MazePath *path = maze_compact_path_expand (compact);

  g_assert_cmpuint (path->steps, ==, compact->steps);
  return path;
}

static void
check_against_brute_force (MazeGrid *grid)
{
  g_autoptr (GPtrArray) expected = test_brute_force_paths (grid);
  g_autoptr (MazeKShortest) k_shortest = new_k_shortest (grid, MAZE_BACKGROUND_BYTES);

  for (guint i = 0; i < expected->len; i++)
    {
      g_autoptr (MazePath) path = next_path (k_shortest);

      g_assert_nonnull (path);
      g_assert_cmpint (test_compare_paths (path, expected->pdata[i]), ==, 0);
    }
  g_assert_null (next_path (k_shortest));
}

static void
test_random_grids (void)
{
  MazeRandom random = { 4 };

  for (int round = 0; round < 3000; round++)
    {
      g_autoptr (MazeGrid) grid = test_random_grid (&random, 6);

      check_against_brute_force (grid);
    }
}

static void
test_every_rule (void)
{
  MazeRandom random = { 5 };

  for (int round = 0; round < 1500; round++)
    {
      g_autoptr (MazeGrid) grid =
          test_random_grid_with_rule (&random, round % MAZE_N_DIAGONAL_RULES);

      check_against_brute_force (grid);
    }
}

static void
test_looped_mazes (void)
{
  for (guint seed = 0; seed < 60; seed++)
    {
      g_autoptr (MazeDocument) document =
          test_generate (seed % 2 ? "kruskal" : "backtracker", 17, 20, seed, seed % 13);

      check_against_brute_force (document->grid);
    }
}

static void
test_open_room_is_lazy (void)
{
  g_autoptr (MazeGrid) grid = maze_grid_new_room (50, 50);
  g_autoptr (MazePath) previous = NULL;

  maze_grid_set (grid, maze_grid_index (grid, (MazePosition){ 1, 1 }), MAZE_TILE_ENTRANCE);
  maze_grid_set (grid, maze_grid_index (grid, (MazePosition){ 1, 4 }), MAZE_TILE_EXIT);

  g_autoptr (MazeKShortest) k_shortest = new_k_shortest (grid, MAZE_BACKGROUND_BYTES);

  for (int i = 0; i < 5000; i++)
    {
      MazePath *path = next_path (k_shortest);

      test_assert_is_path (grid, path);
      g_assert_true (previous == NULL || test_compare_paths (previous, path) < 0);
      g_clear_pointer (&previous, maze_path_unref);
      previous = path;
    }
}

static void
test_long_corridor (void)
{
  g_autoptr (MazeGrid) grid = test_winding_corridor (2001);
  g_autoptr (MazeKShortest) k_shortest = new_k_shortest (grid, MAZE_BACKGROUND_BYTES);
  g_autoptr (MazePath) path = next_path (k_shortest);

  test_assert_is_path (grid, path);
  g_assert_null (next_path (k_shortest));
}

static void
test_stops_at_its_budget (void)
{
  g_autoptr (MazeDocument) document = test_generate ("kruskal", 41, 41, 1, 200);
  g_autoptr (MazeKShortest) k_shortest = new_k_shortest (document->grid, 200000);
  g_autoptr (GError) error = NULL;
  MazeCompactPath *compact;

  while (maze_k_shortest_next (k_shortest, &compact, NULL, &error))
    maze_compact_path_unref (compact);
  g_assert_error (error, MAZE_ERROR, MAZE_ERROR_OUT_OF_REACH);
}

static gboolean
is_sure_of_shortest (const MazeSolver *solver, const MazeGrid *grid)
{
  /* A mouse gives up on the largest mazes, as the manual says. */
  if (solver == maze_solver_find ("contest-mouse"))
    return grid->rows <= 201;
  return solver->aim != MAZE_AIM_ANY_PATH && !solver->may_stop_early;
}

static void
check_known_lengths (GStrv row)
{
  g_autoptr (MazeGrid) grid = test_read_known_maze (row[0]);
  g_autoptr (MazeKShortest) k_shortest = new_k_shortest (grid, MAZE_BACKGROUND_BYTES);
  g_autoptr (GString) lengths = g_string_new (NULL);

  for (int i = 0; i < 20; i++)
    {
      g_autoptr (MazePath) path = next_path (k_shortest);

      if (path != NULL)
        g_string_append_printf (lengths, "%s%u", i > 0 ? "," : "", path->steps);
    }
  g_assert_cmpstr (lengths->str, ==, row[6]);

  for (guint i = 0; i < maze_n_solvers; i++)
    if (is_sure_of_shortest (&maze_solvers[i], grid))
      {
        g_autoptr (MazeSolution) solution =
            maze_solver_run (&maze_solvers[i], grid, NULL, NULL, NULL);
        g_autofree char *steps = solution->path != NULL
                                     ? g_strdup_printf ("%u", solution->path->steps)
                                     : g_strdup ("none");

        g_assert_cmpstr (steps, ==, row[3]);
      }
}

static void
test_known_lengths (void)
{
  g_autoptr (GPtrArray) rows = test_read_known_table ("expected.tsv");

  for (guint i = 0; i < rows->len; i++)
    check_known_lengths (rows->pdata[i]);
}

static void
test_known_order (void)
{
  g_autoptr (GPtrArray) rows = test_read_known_table ("order.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];
      guint64 number = g_ascii_strtoull (row[1], NULL, 10);

      if (number > 100000)
        continue;

      g_autoptr (MazeGrid) grid = test_read_known_maze (row[0]);
      g_autoptr (MazeKShortest) k_shortest = new_k_shortest (grid, MAZE_BACKGROUND_BYTES);

      for (MazeCompactPath *skipped; number > 1; number--, maze_compact_path_unref (skipped))
        g_assert_true (maze_k_shortest_next (k_shortest, &skipped, NULL, NULL));

      g_autoptr (MazePath) path = next_path (k_shortest);
      g_autofree char *start =
          g_strdup_printf ("%d,%d", path->start.row + 1, path->start.column + 1);
      g_autofree char *moves = maze_path_to_letters (path);

      g_assert_cmpstr (start, ==, row[3]);
      g_assert_cmpstr (moves, ==, row[4]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/k-shortest/random-grids", test_random_grids);
  g_test_add_func ("/k-shortest/every-rule", test_every_rule);
  g_test_add_func ("/k-shortest/looped-mazes", test_looped_mazes);
  g_test_add_func ("/k-shortest/open-room-is-lazy", test_open_room_is_lazy);
  g_test_add_func ("/k-shortest/long-corridor", test_long_corridor);
  g_test_add_func ("/k-shortest/stops-at-its-budget", test_stops_at_its_budget);
  g_test_add_func ("/k-shortest/known-lengths", test_known_lengths);
  g_test_add_func ("/k-shortest/known-order", test_known_order);
  return g_test_run ();
}
