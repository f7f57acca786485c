/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-boards.h"
#include "test-support.h"

#include "core/boards/maze-boards.h"
#include "core/boards/maze-cell-geometry.h"
#include "core/maze-doors.h"
#include "core/maze-error.h"
#include "core/maze-facts.h"
#include "export/maze-shapes.h"
#include "formats/maze-reader.h"
#include "paths/maze-pager.h"
#include "paths/maze-totals.h"
#include "solve/maze-distances.h"
#include "solve/maze-solver.h"

#include <math.h>

#define FOR_EACH_CELL(cell, board)                                                                 \
  for (MazePosition cell = { 0 }; (cell).row < (board)->rows; (cell).row++)                        \
    for ((cell).column = 0; (cell).column < maze_board_count_places (board, (cell).row);           \
         (cell).column++)

static void
assert_same_position (MazePosition a, MazePosition b)
{
  g_assert_cmpint (a.row, ==, b.row);
  g_assert_cmpint (a.column, ==, b.column);
}

static void
assert_same_path (const MazePath *a, const MazePath *b)
{
  assert_same_position (a->start, b->start);
  g_assert_cmpmem (a->moves, a->steps, b->moves, b->steps);
}

/* The links agree with the positions, each move is undone by its opposite through the same door,
 * and no two doors or letters are one. */
static void
test_links (MazeBoardKind kind)
{
  MazeRandom random = { 1 };

  for (int round = 0; round < 12; round++)
    {
      const MazeBoard *board = test_random_board (&random, kind, 2500);
      g_autoptr (MazeGrid) grid = maze_grid_new_cells (board);
      g_autofree guint8 *uses = g_malloc0 (grid->n_indices);

      FOR_EACH_CELL (cell, board)
        for (MazeDirection move = 0; move < board->n_moves; move++)
          {
            MazePosition next = maze_board_step (board, cell, move);
            MazeDoor back = { next, maze_direction_opposite (move) };
            MazeIndex door = maze_grid_find_door (grid, (MazeDoor){ cell, move });
            MazeDoor found;

            g_assert_cmpint (door != MAZE_NOWHERE, ==, next.row >= 0);
            if (door == MAZE_NOWHERE)
              continue;
            g_assert_cmpuint (maze_grid_follow (grid, maze_grid_index (grid, cell), move), ==,
                              maze_grid_index (grid, next));
            assert_same_position (maze_board_step (board, next, back.move), cell);
            g_assert_cmpuint (maze_grid_find_door (grid, back), ==, door);
            g_assert_cmpuint (++uses[door], <=, 2);
            g_assert_cmpuint (grid->tiles[door], ==, MAZE_TILE_WALL);
            g_assert_true (maze_grid_identify_door (grid, door, &found));
            g_assert_cmpuint (maze_grid_find_door (grid, found), ==, door);
            g_assert_true (maze_board_parse_letter (
                board, cell, maze_board_get_letter (board, cell, move), &found.move));
            g_assert_cmpuint (found.move, ==, move);
          }
    }
}

static void
test_rings_split (void)
{
  static const int first[] = { 1, 6, 12, 24, 24, 24, 48 };
  const MazeBoard *board =
      maze_board_get (MAZE_BOARD_CIRCLE, (MazeBoardSize){ .rows = MAZE_MAX_RINGS }, NULL);

  for (int ring = 0; ring < MAZE_MAX_RINGS; ring++)
    {
      int n_places = maze_board_count_places (board, ring);

      if (ring < (int) G_N_ELEMENTS (first))
        g_assert_cmpint (n_places, ==, first[ring]);
      else
        g_assert_cmpfloat_with_epsilon (2 * G_PI * ring / n_places, 1.125, 0.376);
    }
}

static void
check_wall (const MazeGrid *grid, MazePosition cell, const MazeSide *side)
{
  MazePoint half = maze_board_halve_side (grid->board, side);
  MazePoint centre = maze_board_get_centre (grid->board, cell);
  MazePoint beyond = { half.x + (half.x - centre.x) / 50, half.y + (half.y - centre.y) / 50 };
  MazeDoor door;
  double distance;

  assert_same_position (maze_board_locate (grid->board, beyond),
                        maze_board_step (grid->board, cell, side->move));
  if (side->move == MAZE_NO_MOVE)
    return;
  g_assert_true (maze_board_find_door (grid->board, half, &door, &distance));
  g_assert_cmpuint (maze_grid_find_door (grid, door), ==,
                    maze_grid_find_door (grid, (MazeDoor){ cell, side->move }));
  g_assert_cmpfloat (distance, <, 1e-6);
}

static void
test_pointing (MazeBoardKind kind)
{
  MazeRandom random = { 2 };

  for (int round = 0; round < 12; round++)
    {
      const MazeBoard *board = test_random_board (&random, kind, 700);
      g_autoptr (MazeGrid) grid = maze_grid_new_cells (board);

      FOR_EACH_CELL (cell, board)
        {
          MazeSide sides[MAZE_MAX_CELL_SIDES];
          guint n_sides = maze_board_get_outline (board, cell, sides);

          assert_same_position (maze_board_locate (board, maze_board_get_centre (board, cell)),
                                cell);
          for (guint i = 0; i < n_sides; i++)
            {
              check_wall (grid, cell, &sides[i]);
              g_assert_true (sides[i].from.x > 0.99 && sides[i].from.x < board->width - 0.99);
              g_assert_true (sides[i].from.y > 0.99 && sides[i].from.y < board->height - 0.99);
            }
        }
    }
}

static double
pick_between (MazeRandom *random, double first, double end)
{
  return first + (end - first) * maze_random_below (random, 10001) / 10000;
}

static void
test_visible (MazeBoardKind kind)
{
  MazeRandom random = { 3 };

  for (int round = 0; round < 150; round++)
    {
      const MazeBoard *board = test_random_board (&random, kind, 2000);
      MazePoint first = { pick_between (&random, -5, board->width),
                          pick_between (&random, -5, board->height) };
      MazeBox box = {
        first, { first.x + pick_between (&random, 0, 30), first.y + pick_between (&random, 0, 30) }
      };
      g_autoptr (GArray) areas = maze_board_list_visible (board, box);

      for (int i = 0; i < 100; i++)
        {
          MazePosition cell = maze_board_locate (
              board, (MazePoint){ pick_between (&random, box.first.x, box.end.x),
                                  pick_between (&random, box.first.y, box.end.y) });
          guint n_listed = 0;

          for (guint j = 0; j < areas->len; j++)
            n_listed += maze_area_is_near (&g_array_index (areas, MazeArea, j), cell, 0);
          g_assert_cmpuint (n_listed, ==, cell.row >= 0);
        }
    }
}

/* The estimate is the very distance with every door open, so it is never too high. */
static void
test_distances (MazeBoardKind kind)
{
  MazeRandom random = { 4 };

  for (int round = 0; round < 30; round++)
    {
      g_autoptr (MazeGrid) ends = test_random_cells (&random, kind, 2500);
      const MazeBoard *board = ends->board;
      g_autoptr (MazeGrid) grid = maze_grid_new_cells (board);
      MazePosition goal = maze_grid_position (grid, g_array_index (ends->exits, MazeIndex, 0));
      MazeIndex farthest;

      FOR_EACH_CELL (cell, board)
        for (MazeDirection move = 0; move < board->n_moves; move++)
          grid->tiles[maze_grid_find_door (grid, (MazeDoor){ cell, move })] = MAZE_TILE_DOORWAY;

      g_autofree guint32 *distances =
          maze_distances_measure (grid, g_array_set_size (ends->exits, 1), &farthest, NULL, NULL);

      FOR_EACH_CELL (cell, board)
        g_assert_cmpuint (board->type->measure_distance (board, cell, goal), ==,
                          distances[maze_grid_index (grid, cell)] -
                              distances[maze_grid_index (grid, goal)]);
    }
}

static void
check_solvers (const MazeGrid *grid, const GPtrArray *paths)
{
  for (const MazeSolver *solver = maze_solvers; solver < maze_solvers + maze_n_solvers; solver++)
    {
      g_autoptr (MazeTrace) trace = maze_trace_new (100000);
      g_autoptr (MazeSolution) solution = maze_solver_run (solver, grid, trace, NULL, NULL);
      const MazePath *path = solution->path;
      gboolean is_listed = FALSE;

      g_assert_cmpint (path != NULL, ==, paths->len > 0 && !solver->needs_squares);
      g_assert_cmpint (solution->excuse != NULL, ==, paths->len > 0 && solver->needs_squares);
      if (path == NULL)
        continue;
      for (guint i = 0; i < paths->len; i++)
        {
          const MazePath *other = paths->pdata[i];

          is_listed |= other->steps == path->steps &&
                       maze_position_equal (other->start, path->start) &&
                       memcmp (other->moves, path->moves, path->steps) == 0;
        }
      g_assert_true (is_listed);
      if (solver->aim != MAZE_AIM_ANY_PATH)
        g_assert_cmpuint (path->steps, ==, ((MazePath *) paths->pdata[0])->steps);
    }
}

static void
check_page (MazePager *pager, const GPtrArray *paths, guint first)
{
  g_auto (MazeBig) number = maze_big_new ();

  mpz_set_ui (number.value, first + 1);

  g_autoptr (GPtrArray) page = maze_pager_get (pager, number.value, 40, NULL, NULL);

  g_assert_cmpuint (page->len, ==, MIN (40, paths->len - first));
  for (guint i = 0; i < page->len; i++)
    {
      g_autoptr (MazePath) path = maze_compact_path_expand (page->pdata[i]);

      assert_same_path (path, paths->pdata[first + i]);
    }
}

static void
check_totals (MazeDistanceTree *tree, const GPtrArray *paths)
{
  const MazeGrid *grid = tree->graph->grid;
  g_autoptr (MazeTotals) totals = maze_totals_find (
      tree, NULL, MAZE_TOTALS_BY_TILE, (MazeCountLimits){ 1e6, MAZE_REQUESTED_BYTES }, NULL, NULL);
  g_autoptr (MazePager) listing = maze_pager_new (tree, MAZE_REQUESTED_BYTES);
  g_autoptr (MazePager) counting = maze_pager_new (tree, MAZE_REQUESTED_BYTES);
  g_autofree guint *crossings = g_new0 (guint, grid->n_indices);

  g_assert_cmpuint (mpz_get_ui (totals->count->count), ==, paths->len);
  check_page (listing, paths, 0);
  maze_pager_use_path_set (counting, totals->path_set);
  check_page (counting, paths, paths->len * 2 / 3);

  for (guint i = 0; i < paths->len; i++)
    for (guint step = 0; step <= ((MazePath *) paths->pdata[i])->steps; step++)
      crossings[maze_grid_index (grid, maze_path_get_position (paths->pdata[i], step))]++;
  for (MazeIndex index = 0; index < grid->n_indices; index++)
    g_assert_cmpfloat_with_epsilon (totals->shares[index], (double) crossings[index] / paths->len,
                                    1e-4);
}

static void
test_against_brute_force (MazeBoardKind kind)
{
  MazeRandom random = { 5 };
  guint most_paths = 0;

  for (int round = 0; round < 120; round++)
    {
      g_autoptr (MazeGrid) grid =
          test_random_cells (&random, kind, kind == MAZE_BOARD_TRIANGLE ? 50 : 22);
      g_autoptr (GPtrArray) paths = test_brute_force_cell_paths (grid);
      g_autoptr (MazeDistanceTree) tree = NULL;

      g_assert_true (maze_distance_tree_find (grid, MAZE_REQUESTED_BYTES, &tree, NULL, NULL));
      g_assert_cmpint (tree != NULL, ==, paths->len > 0);
      if (tree != NULL)
        check_totals (tree, paths);
      check_solvers (grid, paths);
      most_paths = MAX (most_paths, paths->len);
    }
  g_assert_cmpuint (most_paths, >, 15);
}

static void
test_saving (MazeBoardKind kind)
{
  MazeRandom random = { 6 };

  for (int round = 0; round < 60; round++)
    {
      g_autoptr (MazeDocument) document =
          maze_document_new (test_random_cells (&random, kind, 200));
      g_autoptr (MazePath) route = NULL;

      maze_find_shortest_path (document->grid, &route, NULL, NULL);
      if (route != NULL)
        g_ptr_array_add (document->properties->monsters, maze_path_ref (route));

      g_autofree char *text = test_document_to_text (document);
      g_autoptr (MazeDocument) opened = test_document_from_text (text);

      g_assert_true (g_str_has_prefix (text, "maze 2\n"));
      g_assert_true (maze_grid_equal (opened->grid, document->grid));
      if (route != NULL)
        assert_same_path (opened->properties->monsters->pdata[0], route);
    }
}

static void
test_bad_files (void)
{
  static const char *const cases[][2] = {
    { "board: cube\nsize: 1x2\n\nSR G\n", "Line 2: The board must be one of square, hex" },
    { "board: hex\n\nSR G\n", "Line 2: The size of this board is given by size:" },
    { "board: circle\nsize: 2x6\n\nS\n", "given by rings:" },
    { "board: hex\nsize: 1x2\ndiagonals: free\n\nSR G\n", "for squares alone" },
    { "board: hex\nsize: 1x2\n\nSR GR\n", "Line 5, column 5: No door “R”" },
    { "board: hex\nsize: 1x2\n\nSR 墙\n", "not “墙”" },
    { "board: hex\nsize: 1x2\n\nSR . G\n", "should have 2 cells, but it has 3" },
    { "board: hex\nsize: 2x2\n\nSR G\n", "cut off" },
    { "board: hex\nsize: 1x2\n\nSR G\n. .\n", "Line 6: There are more rows" },
    { "board: weave\nsize: 1x3\n\nSr .R G\n", "column 5: The way “R” clashes" },
    { "board: hex\nsize: 1x2\nmonster: 1,1 R\n\nS G\n", "Line 4: The monster’s route" },
    { "board: hex\nsize: 2000x2000\n\n", "at most 1500000 cells" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat ("maze 2\n", cases[i][0], NULL);
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
      g_autoptr (GError) error = NULL;

      g_assert_null (maze_read (bytes, NULL, &error));
      if (strstr (error->message, cases[i][1]) == NULL)
        g_error ("“%s” lacks “%s”", error->message, cases[i][1]);
    }
}

static void
assert_doors_agree (const MazeGrid *grid)
{
  FOR_EACH_CELL (cell, grid->board)
    for (MazeDirection move = 0; move < grid->board->n_moves; move++)
      {
        MazeIndex index = maze_grid_index (grid, cell);

        if (!maze_grid_is_door_open (grid, index, move))
          continue;
        g_assert_true (maze_grid_can_step (grid, index, move));
        g_assert_cmpuint (maze_grid_find_open_rival (grid, (MazeDoor){ cell, move }), ==, 0);
        if (grid->board->kind == MAZE_BOARD_WEAVE && move >= MAZE_N_SIDES)
          g_assert_cmpuint (
              maze_grid_count_ways (grid, maze_grid_follow (grid, index, move % MAZE_N_SIDES)), ==,
              2);
      }
}

static void
test_generators (MazeBoardKind kind)
{
  MazeRandom random = { 7 };

  for (guint round = 0; round < 20 * maze_n_generators; round++)
    {
      MazeRecipe recipe = test_recipe_for (test_random_board (&random, kind, 300), round);
      g_autoptr (MazeTrace) trace = maze_trace_new (1000000);
      g_autoptr (GError) error = NULL;

      recipe.generator = &maze_generators[round % maze_n_generators];
      recipe.ends = maze_random_below (&random, MAZE_N_ENDS);
      recipe.loops = round % 3 == 1 ? maze_random_below (&random, 200) : 0;
      recipe.braid = round % 3 == 2 ? 100 : 0;

      g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, &error);

      g_assert_cmpint (document != NULL, ==, recipe.generator->follows_shapes);
      if (document == NULL)
        continue;

      g_autoptr (MazeDocument) watched = maze_generate_traced (&recipe, trace, NULL, NULL);
      const MazeGrid *grid = document->grid;
      MazeFacts facts = maze_facts_measure (grid);

      g_assert_true (maze_grid_equal (watched->grid, grid));
      g_assert_cmpmem (trace->tiles, grid->n_indices, grid->tiles, grid->n_indices);
      g_assert_cmpuint (facts.open_tiles, ==, grid->board->n_cells);
      g_assert_cmpuint (facts.pieces, ==, 1);
      g_assert_true (grid->entrances->len == 1 && grid->exits->len == 1);
      assert_doors_agree (grid);
      if (recipe.braid == 0 && kind != MAZE_BOARD_WEAVE)
        g_assert_cmpuint (facts.loops, ==, MIN (recipe.loops, maze_recipe_get_max_loops (&recipe)));
      if (recipe.braid > 0 && grid->board->size.rows > 1)
        g_assert_cmpuint (facts.dead_ends, <=, kind == MAZE_BOARD_TRIANGLE ? 4 : 0);
      if (recipe.braid == 0 && recipe.loops == 0)
        {
          g_autoptr (GPtrArray) paths = test_brute_force_cell_paths (grid);

          g_assert_cmpuint (facts.loops, ==, 0);
          g_assert_cmpuint (paths->len, ==, 1);
        }
    }
}

static void
test_shapes (MazeBoardKind kind)
{
  MazeRecipe recipe = maze_recipe_for_board (kind, maze_recipe_default ());

  recipe.shape = maze_shape_of_text ("i!");
  recipe.entrances = 3;
  maze_recipe_make_room_for_shape (&recipe);

  g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);

  g_assert_cmpint (document != NULL, ==, kind == MAZE_BOARD_HEX || kind == MAZE_BOARD_TRIANGLE);
  if (document == NULL)
    return;

  MazeFacts facts = maze_facts_measure (document->grid);

  g_assert_true (facts.pieces == 1 && facts.loops == 0);
  g_assert_cmpuint (facts.open_tiles, <, document->grid->board->n_cells * 2 / 3);
  g_assert_cmpuint (document->grid->entrances->len, ==, 3);
  assert_doors_agree (document->grid);
}

/* The numbers of spanning trees are Kirchhoff's: a strip of six hexagons, a ring of six triangles,
 * a wheel with six spokes, a ladder of three rungs, and a cube. */
static void
test_wilson_is_uniform (MazeBoardKind kind)
{
  static const struct
  {
    MazeBoardSize size;
    guint n_trees;
  } tiny[] = {
    [MAZE_BOARD_HEX] = { { 1, 2, 3 }, 55 },     [MAZE_BOARD_TRIANGLE] = { { 1, 2, 3 }, 6 },
    [MAZE_BOARD_CIRCLE] = { { 1, 2 }, 320 },    [MAZE_BOARD_WEAVE] = { { 1, 2, 3 }, 15 },
    [MAZE_BOARD_LEVELS] = { { 2, 2, 2 }, 384 },
  };
  const double each = 25;
  guint n_trees = tiny[kind].n_trees;
  MazeRecipe recipe = test_recipe_for (maze_board_get (kind, tiny[kind].size, NULL), 0);
  g_autoptr (GHashTable) counts =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  GHashTableIter iter;
  gpointer count;
  double chi_square = 0;

  recipe.generator = maze_generator_find ("wilson");
  for (; (double) recipe.seed < each * n_trees; recipe.seed++)
    {
      g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);
      GBytes *key = g_bytes_new (document->grid->tiles, document->grid->n_indices);

      count = GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) + 1);
      g_hash_table_replace (counts, key, count);
    }
  g_assert_cmpuint (g_hash_table_size (counts), ==, n_trees);
  for (g_hash_table_iter_init (&iter, counts); g_hash_table_iter_next (&iter, NULL, &count);)
    chi_square += pow (GPOINTER_TO_UINT (count) - each, 2) / each;
  g_assert_cmpfloat (chi_square, <, n_trees + 4 * sqrt (2 * n_trees));
}

static void
test_seeds_are_pinned (MazeBoardKind kind)
{
  static const char *const pinned[] = {
    [MAZE_BOARD_HEX] = "6c4eb32a6155578c851d3ab8dcdddecc",
    [MAZE_BOARD_TRIANGLE] = "e01972489b613aa6effc8b9dc33a9a9b",
    [MAZE_BOARD_CIRCLE] = "7a25de77ae4e2582af5c9ec39d60cab9",
    [MAZE_BOARD_WEAVE] = "27de189a9125df8c130b894f0bda7a94",
    [MAZE_BOARD_LEVELS] = "f1d2c3e4a4668603b8599bb19dc4c672",
  };
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (guint i = 0; i < maze_n_generators; i++)
    {
      MazeRecipe recipe = maze_recipe_for_board (kind, maze_recipe_default ());

      recipe.generator = &maze_generators[i];
      recipe.seed = 2027;
      recipe.loops = i % 2 * 9;
      recipe.braid = i % 3 * 30;
      recipe.ends = i % MAZE_N_ENDS;
      recipe.exits = 1 + i % 2;

      g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);
      g_autofree char *text = document != NULL ? test_document_to_text (document) : g_strdup ("");

      g_checksum_update (checksum, (guchar *) text, -1);
    }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==, pinned[kind]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_add_for_each_board ("/cell-boards/links", test_links);
  test_add_for_each_board ("/cell-boards/pointing", test_pointing);
  test_add_for_each_board ("/cell-boards/visible", test_visible);
  test_add_for_each_board ("/cell-boards/distances", test_distances);
  test_add_for_each_board ("/cell-boards/against-brute-force", test_against_brute_force);
  test_add_for_each_board ("/cell-boards/saving", test_saving);
  test_add_for_each_board ("/cell-boards/generators", test_generators);
  test_add_for_each_board ("/cell-boards/shapes", test_shapes);
  test_add_for_each_board ("/cell-boards/wilson-is-uniform", test_wilson_is_uniform);
  test_add_for_each_board ("/cell-boards/seeds-are-pinned", test_seeds_are_pinned);
  g_test_add_func ("/cell-boards/rings-split", test_rings_split);
  g_test_add_func ("/cell-boards/bad-files", test_bad_files);
  return g_test_run ();
}
