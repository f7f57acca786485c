/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-support.h"

#include "core/maze-facts.h"
#include "core/maze-step.h"
#include "formats/maze-notation.h"
#include "marking/maze-marker.h"

#include <math.h>
#include <string.h>

typedef void (*Check) (MazeGrid *grid);

static void
check_random_grids (gconstpointer check)
{
  MazeRandom random = { 21 };

  for (int round = 0; round < 600; round++)
    {
      g_autoptr (MazeGrid) grid =
          test_random_grid_with_rule (&random, round % MAZE_N_DIAGONAL_RULES);

      (*(const Check *) check) (grid);
    }
}

static void
check_steps (MazeGrid *grid)
{
  for (MazeIndex index = 0; index < grid->n_indices; index++)
    for (MazeDirection move = 0; move < MAZE_MAX_MOVES && maze_tile_is_open (grid->tiles[index]);
         move++)
      {
        MazePosition from = maze_grid_position (grid, index);
        MazePosition to = maze_position_step (from, move);
        gboolean is_allowed =
            maze_tile_is_open (maze_grid_get (grid, to)) && test_rule_allows (grid, from, to);

        g_assert_cmpint (maze_grid_can_step (grid, index, move), ==, is_allowed);
        if (!is_allowed)
          continue;
        g_assert_cmpuint (maze_grid_step (grid, index, move), ==, maze_grid_index (grid, to));
        g_assert_cmpuint (
            maze_grid_step (grid, maze_grid_index (grid, to), maze_direction_opposite (move)), ==,
            index);
      }
}

static double
add_up_cost (const MazeGrid *grid, const MazePath *path)
{
  gboolean is_octile = maze_grid_get_diagonals (grid) == MAZE_DIAGONALS_OCTILE;
  double cost = 0;

  for (guint step = 1; step <= path->steps; step++)
    {
      MazePosition from = maze_path_get_position (path, step - 1);
      MazePosition to = maze_path_get_position (path, step);

      cost += (is_octile ? hypot (to.row - from.row, to.column - from.column) : 1) *
              maze_grid_get_ground (grid, maze_grid_index (grid, to));
    }
  return cost;
}

/* What is written in any notation of one line is marked as that very path. */
static void
check_marking (MazeGrid *grid)
{
  g_autoptr (GPtrArray) paths = test_brute_force_paths (grid);

  for (guint i = 0; i < paths->len; i += 1 + i / 2)
    for (guint kind = 0; kind < 2 * MAZE_N_LINE_NOTATIONS; kind++)
      {
        g_autoptr (GString) text = g_string_new (NULL);
        int origin = (int) kind % 2;

        maze_notations[kind / 2].write (paths->pdata[i], grid, origin, text);

        g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
        g_autoptr (MazeVerdict) verdict = maze_mark (
            grid, bytes, (MazeMarkingRules){ .origin = origin, .is_strict = TRUE }, NULL, NULL);
        const MazeAttempt *answer = verdict->attempt;

        g_assert_cmpint (verdict->fault, ==, MAZE_FAULT_NONE);
        g_assert_cmpint (test_compare_paths (answer->right_part, paths->pdata[i]), ==, 0);
        g_assert_cmpfloat_with_epsilon (maze_cost_to_double (answer->cost),
                                        add_up_cost (grid, paths->pdata[i]), 1e-12);
      }
}

static void
check_suggestion (MazeGrid *grid)
{
  if (maze_grid_get_diagonals (grid) != MAZE_DIAGONALS_FREE)
    return;

  g_autoptr (GPtrArray) paths = test_brute_force_paths (grid);

  maze_grid_set_diagonals (grid, MAZE_DIAGONALS_NONE);
  g_assert_cmpint (maze_has_path_with_diagonals (grid), ==, paths->len > 0);
}

static void
check_saving (MazeGrid *grid)
{
  g_autoptr (MazeDocument) document = maze_document_new (maze_grid_ref (grid));
  g_autofree char *text = test_document_to_text (document);
  g_autoptr (MazeGrid) opened = test_grid_from_text (text);
  gboolean is_old = maze_grid_is_plain (grid) && !maze_grid_has_ground (grid);

  g_assert_true (g_str_has_prefix (text, is_old ? "maze 1\n" : "maze 2\n"));
  g_assert_true (maze_grid_equal (grid, opened));
}

/* The closest calls are the earlier convergents of the root of 2, which lie on its sides in turn.
 */
static void
test_costs_compare_exactly (void)
{
  guint64 most = (guint64) MAZE_MAX_SIDE * MAZE_MAX_SIDE * MAZE_MAX_GROUND;
  gboolean is_below = TRUE;

  for (guint64 straight = 1, diagonal = 1; diagonal <= most; is_below = !is_below)
    {
      g_assert_cmpint (straight * MAZE_COST_ONE < diagonal * MAZE_COST_ROOT_TWO, ==, is_below);
      g_assert_cmpuint (straight * MAZE_COST_ONE, !=, diagonal * MAZE_COST_ROOT_TWO);
      straight += 2 * diagonal;
      diagonal = straight - diagonal;
    }
  g_assert_cmpuint (most, <, (G_GUINT64_CONSTANT (1) << 61) / MAZE_COST_ROOT_TWO);
  g_assert_cmpfloat (maze_cost_to_double (most * MAZE_COST_ONE), ==, most);
}

static void
test_a_copy_has_its_own_ground (void)
{
  g_autoptr (MazeGrid) grid = test_grid_from_text ("maze 2\ndiagonals: free\n\nS5G\n");
  g_autoptr (MazeGrid) copy = maze_grid_make_writable (maze_grid_ref (grid));
  g_autoptr (MazeGrid) bare = test_grid_from_text ("S.G\n");
  MazeIndex middle = maze_grid_index (grid, (MazePosition){ 0, 1 });

  g_assert_true (maze_grid_equal (grid, copy));
  maze_grid_set (copy, middle, MAZE_TILE_WALL);
  maze_grid_set (copy, middle, MAZE_TILE_FLOOR);
  g_assert_cmpuint (maze_grid_get_ground (grid, middle), ==, 5);
  g_assert_false (maze_grid_has_costs (copy));
  g_assert_false (maze_grid_equal (grid, copy));
  g_assert_false (maze_grid_equal (bare, copy));
  maze_grid_set_diagonals (copy, MAZE_DIAGONALS_NONE);
  g_assert_true (maze_grid_equal (bare, copy));
}

int
main (int argc, char **argv)
{
  static const Check checks[] = { check_steps, check_marking, check_suggestion, check_saving };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/board/steps", &checks[0], check_random_grids);
  g_test_add_data_func ("/board/marking", &checks[1], check_random_grids);
  g_test_add_data_func ("/board/suggestion", &checks[2], check_random_grids);
  g_test_add_data_func ("/board/saving", &checks[3], check_random_grids);
  g_test_add_func ("/board/costs-compare-exactly", test_costs_compare_exactly);
  g_test_add_func ("/board/a-copy-has-its-own-ground", test_a_copy_has_its_own_ground);
  return g_test_run ();
}
