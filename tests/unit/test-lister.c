/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-support.h"

#include "core/maze-error.h"
#include "core/maze-limits.h"
#include "paths/maze-lister.h"
#include "solve/maze-solver.h"

static MazeLister *
new_lister (MazeGrid *grid, gsize max_bytes)
{
  g_autoptr (MazeSignposts) signposts = NULL;

  g_assert_true (maze_signposts_find (grid, max_bytes, &signposts, NULL, NULL));
  return signposts != NULL ? maze_lister_new (signposts, max_bytes) : NULL;
}

static MazePath *
next_path (MazeLister *lister)
{
  g_autoptr (MazeRoute) route = NULL;

  g_assert_true (lister == NULL || maze_lister_next (lister, &route, NULL, NULL));
  if (route == NULL)
    return NULL;

  MazePath *path = maze_route_build_path (route);

  g_assert_cmpuint (path->steps, ==, route->steps);
  return path;
}

static void
check_against_brute_force (MazeGrid *grid)
{
  g_autoptr (GPtrArray) expected = test_brute_force_paths (grid);
  g_autoptr (MazeLister) lister = new_lister (grid, MAZE_BACKGROUND_BYTES);

  for (guint i = 0; i < expected->len; i++)
    {
      g_autoptr (MazePath) path = next_path (lister);

      g_assert_nonnull (path);
      g_assert_cmpint (test_compare_paths (path, expected->pdata[i]), ==, 0);
    }
  g_assert_null (next_path (lister));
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

  g_autoptr (MazeLister) lister = new_lister (grid, MAZE_BACKGROUND_BYTES);

  for (int i = 0; i < 5000; i++)
    {
      MazePath *path = next_path (lister);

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
  g_autoptr (MazeLister) lister = new_lister (grid, MAZE_BACKGROUND_BYTES);
  g_autoptr (MazePath) path = next_path (lister);

  test_assert_is_path (grid, path);
  g_assert_null (next_path (lister));
}

static void
test_stops_at_its_budget (void)
{
  g_autoptr (MazeDocument) document = test_generate ("kruskal", 41, 41, 1, 200);
  g_autoptr (MazeLister) lister = new_lister (document->grid, 200000);
  g_autoptr (GError) error = NULL;
  MazeRoute *route;

  while (maze_lister_next (lister, &route, NULL, &error))
    maze_route_unref (route);
  g_assert_error (error, MAZE_ERROR, MAZE_ERROR_OUT_OF_REACH);
}

static void
check_known_lengths (GStrv row)
{
  g_autoptr (MazeGrid) grid = test_read_known_maze (row[0]);
  g_autoptr (MazeLister) lister = new_lister (grid, MAZE_BACKGROUND_BYTES);
  g_autoptr (GString) lengths = g_string_new (NULL);

  for (int i = 0; i < 20; i++)
    {
      g_autoptr (MazePath) path = next_path (lister);

      if (path != NULL)
        g_string_append_printf (lengths, "%s%u", i > 0 ? "," : "", path->steps);
    }
  g_assert_cmpstr (lengths->str, ==, row[6]);

  for (guint i = 0; i < maze_n_solvers; i++)
    if (maze_solvers[i].finds_shortest)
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

  for (guint i = 0; rows != NULL && i < rows->len; i++)
    check_known_lengths (rows->pdata[i]);
}

static void
test_known_order (void)
{
  g_autoptr (GPtrArray) rows = test_read_known_table ("order.tsv");

  for (guint i = 0; rows != NULL && i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];
      guint64 number = g_ascii_strtoull (row[1], NULL, 10);

      if (number > 100000)
        continue;

      g_autoptr (MazeGrid) grid = test_read_known_maze (row[0]);
      g_autoptr (MazeLister) lister = new_lister (grid, MAZE_BACKGROUND_BYTES);

      for (MazeRoute *skipped; number > 1; number--, maze_route_unref (skipped))
        g_assert_true (maze_lister_next (lister, &skipped, NULL, NULL));

      g_autoptr (MazePath) path = next_path (lister);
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
  g_test_add_func ("/lister/random-grids", test_random_grids);
  g_test_add_func ("/lister/looped-mazes", test_looped_mazes);
  g_test_add_func ("/lister/open-room-is-lazy", test_open_room_is_lazy);
  g_test_add_func ("/lister/long-corridor", test_long_corridor);
  g_test_add_func ("/lister/stops-at-its-budget", test_stops_at_its_budget);
  g_test_add_func ("/lister/known-lengths", test_known_lengths);
  g_test_add_func ("/lister/known-order", test_known_order);
  return g_test_run ();
}
