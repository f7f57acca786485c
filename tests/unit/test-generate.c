/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-support.h"

#include "core/maze-error.h"
#include "core/maze-facts.h"
#include "generate/maze-generator.h"

#include <string.h>

static guint
count_reachable (const MazeGrid *grid)
{
  g_autofree guint8 *reached = g_malloc0 (grid->n_indices);
  guint count = 1;

  reached[g_array_index (grid->entrances, MazeIndex, 0)] = TRUE;
  for (guint before = 0; before != count;)
    {
      before = count;
      for (MazeIndex index = 0; index < grid->n_indices; index++)
        for (int move = 0; move < MAZE_N_DIRECTIONS; move++)
          if (!reached[index] && maze_tile_is_open (grid->tiles[index]) &&
              reached[index + grid->offsets[move]])
            count += reached[index] = TRUE;
    }
  return count;
}

static void
check_carved (const MazeGenerator *generator, int rows, int columns, guint64 seed)
{
  g_autoptr (MazeDocument) document = test_generate (generator->name, rows, columns, seed, 0);
  const MazeGrid *grid = document->grid;
  g_autoptr (GPtrArray) paths = test_brute_force_paths (grid);
  MazeFacts facts = maze_facts_measure (grid);

  g_assert_cmpint (grid->rows, ==, rows);
  g_assert_cmpint (grid->columns, ==, columns);
  g_assert_true (maze_grid_is_lattice (grid));
  g_assert_cmpuint (paths->len, ==, 1);
  g_assert_cmpuint (facts.loops, ==, 0);
  g_assert_cmpuint (count_reachable (grid), ==, facts.open_tiles);
  g_assert_cmpint (maze_grid_get (grid, (MazePosition){ 1, 0 }), ==, MAZE_TILE_ENTRANCE);
  g_assert_cmpint (maze_grid_get (grid, (MazePosition){ rows - 3 + rows % 2, columns - 1 }), ==,
                   MAZE_TILE_EXIT);
}

static void
test_perfect_and_exactly_sized (void)
{
  static const int sizes[][2] = { { 3, 3 },  { 4, 4 },  { 10, 10 }, { 10, 11 },
                                  { 3, 40 }, { 40, 3 }, { 21, 33 } };

  for (guint i = 0; i < maze_n_generators; i++)
    for (guint size = 0; size < G_N_ELEMENTS (sizes) && maze_generators[i].carve != NULL; size++)
      for (guint64 seed = 0; seed < 20; seed++)
        check_carved (&maze_generators[i], sizes[size][0], sizes[size][1], seed);
}

static void
test_loops_as_asked (void)
{
  for (guint i = 0; i < maze_n_generators; i++)
    for (guint loops = 0; loops < 40 && maze_generators[i].carve != NULL; loops++)
      {
        g_autoptr (MazeDocument) document =
            test_generate (maze_generators[i].name, 12, 15, loops, loops);

        g_assert_cmpuint (maze_facts_measure (document->grid).loops, ==, MIN (loops, 4 * 6));
      }
}

static void
test_ends_as_asked (void)
{
  MazeRandom random = { 5 };

  for (guint round = 0; round < 400; round++)
    {
      MazeRecipe recipe = { &maze_generators[round % maze_n_generators],
                            9 + (int) round % 3,
                            8,
                            round,
                            0,
                            40,
                            1 + maze_random_below (&random, 7),
                            1 + maze_random_below (&random, 7) };
      g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);

      g_assert_cmpuint (document->grid->entrances->len, ==, recipe.entrances);
      g_assert_cmpuint (document->grid->exits->len, ==, recipe.exits);
    }
}

static void
test_noise_density (void)
{
  g_autoptr (MazeDocument) document = test_generate ("noise", 202, 202, 1, 0);

  g_assert_cmpfloat_with_epsilon (maze_facts_measure (document->grid).open_tiles / 40000.0, 0.6,
                                  0.01);
}

static void
test_dense_noise_keeps_its_ends (void)
{
  for (guint64 seed = 0; seed < 100; seed++)
    {
      MazeRecipe recipe = { maze_generator_find ("noise"), 4, 4, seed, 0, 90, 1, 1 };
      g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);

      g_assert_cmpuint (document->grid->entrances->len, ==, 1);
      g_assert_cmpuint (document->grid->exits->len, ==, 1);
    }
}

static void
test_refusals (void)
{
  const MazeGenerator *noise = maze_generator_find ("noise");
  const MazeRecipe recipes[] = {
    { noise, 3, 3, 1, 0, 40, 1, 1 },           { noise, 9, 9, 1, 0, 101, 1, 1 },
    { maze_generators, 2, 9, 1, 0, 40, 1, 1 }, { maze_generators, 9, 10002, 1, 0, 40, 1, 1 },
    { maze_generators, 9, 9, 1, 0, 40, 0, 1 }, { maze_generators, 9, 9, 1, 0, 40, G_MAXUINT, 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (recipes); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (maze_generate (&recipes[i], NULL, &error));
      g_assert_true (error->domain == MAZE_ERROR);
    }
}

/* Saved recipes rely on these never changing. */
static void
test_seeds_are_pinned (void)
{
  static const char *const pins[][2] = {
    { "backtracker", "cc83d723b8b3d30a2917ddad65d3b6be" },
    { "prim", "7075a6676d7381ac7552e9246ac07f61" },
    { "kruskal", "8921d6231065d548c33f1028be8feec5" },
    { "noise", "7b2d684bd9cda7b4cb69cd45826ad606" },
  };

  g_assert_cmpuint (G_N_ELEMENTS (pins), ==, maze_n_generators);
  for (guint i = 0; i < G_N_ELEMENTS (pins); i++)
    {
      MazeRecipe recipe = { maze_generator_find (pins[i][0]), 40, 61, 2026, 9, 40, 2, 3 };
      g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);
      g_autofree char *text = test_document_to_text (document);
      g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);

      g_assert_cmpstr (digest, ==, pins[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generate/perfect-and-exactly-sized", test_perfect_and_exactly_sized);
  g_test_add_func ("/generate/loops-as-asked", test_loops_as_asked);
  g_test_add_func ("/generate/ends-as-asked", test_ends_as_asked);
  g_test_add_func ("/generate/noise-density", test_noise_density);
  g_test_add_func ("/generate/dense-noise-keeps-its-ends", test_dense_noise_keeps_its_ends);
  g_test_add_func ("/generate/refusals", test_refusals);
  g_test_add_func ("/generate/seeds-are-pinned", test_seeds_are_pinned);
  return g_test_run ();
}
