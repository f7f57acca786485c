/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-boards.h"
#include "test-support.h"
#include "test-workspace.h"

#include "core/boards/maze-cell-order.h"
#include "core/maze-limits.h"
#include "model/paths/maze-path-navigation.h"
#include "paths/count/maze-unrank-depth-first.h"
#include "paths/list/maze-depth-first.h"
#include "paths/maze-pager.h"

#include <string.h>

/* The search of a textbook, with no help from the board or the graph. */
typedef struct
{
  const MazeGrid *grid;
  MazeNeighbourOrder order;
  MazePosition start;
  guint8 is_on_path[256];
  guint8 moves[256];
  GPtrArray *paths;
} Plain;

static void
search_from (Plain *self, MazePosition at, guint steps) /* NOLINT(misc-no-recursion) */
{
  if (maze_grid_get (self->grid, at) == MAZE_TILE_EXIT)
    {
      g_ptr_array_add (self->paths, maze_path_new_take (self->grid->board, self->start,
                                                        g_memdup2 (self->moves, steps), steps));
      return;
    }

  self->is_on_path[maze_grid_index (self->grid, at)] = TRUE;
  for (guint turn = 0; turn < MAZE_MAX_MOVES; turn++)
    {
      MazePosition next = maze_position_step (at, self->moves[steps] = self->order.moves[turn]);
      MazeTile tile = maze_grid_get (self->grid, next);

      if ((tile == MAZE_TILE_FLOOR || tile == MAZE_TILE_EXIT) &&
          test_rule_allows (self->grid, at, next) &&
          !self->is_on_path[maze_grid_index (self->grid, next)])
        search_from (self, next, steps + 1);
    }
  self->is_on_path[maze_grid_index (self->grid, at)] = FALSE;
}

static GPtrArray *
search_plainly (const MazeGrid *grid, MazeNeighbourOrder order)
{
  Plain self = { grid, order,
                 .paths = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_path_unref) };

  for (guint i = 0; i < grid->entrances->len; i++)
    {
      self.start = maze_grid_position (grid, g_array_index (grid->entrances, MazeIndex, i));
      search_from (&self, self.start, 0);
    }
  return self.paths;
}

static MazeNeighbourOrder
shuffle_order (MazeRandom *random)
{
  MazeNeighbourOrder order = { { 0 } };

  for (guint i = 0; i < MAZE_MAX_MOVES; i++)
    {
      guint place = maze_random_next (random) % (i + 1);

      order.moves[i] = order.moves[place];
      order.moves[place] = i;
    }
  return order;
}

static MazePager *
new_pager (MazeGrid *grid, MazeNeighbourOrder order)
{
  g_autoptr (MazeDistanceTree) tree = NULL;

  g_assert_true (maze_distance_tree_find (grid, MAZE_REQUESTED_BYTES, &tree, NULL, NULL));
  if (tree == NULL)
    return NULL;

  MazePager *pager = maze_pager_new (tree, MAZE_REQUESTED_BYTES);

  maze_pager_set_order (pager, &order);
  return pager;
}

static void
assert_page (MazePager *pager, const GPtrArray *expected, guint first, guint size)
{
  g_auto (MazeBig) number = maze_big_new ();

  mpz_set_ui (number.value, first);

  g_autoptr (GPtrArray) page = maze_pager_get (pager, number.value, size, NULL, NULL);

  g_assert_cmpuint (page->len, ==, MIN (size, expected->len - MIN (first - 1, expected->len)));
  for (guint i = 0; i < page->len; i++)
    {
      g_autoptr (MazePath) path = maze_compact_path_expand (page->pdata[i]);

      g_assert_cmpint (test_compare_paths (path, expected->pdata[first - 1 + i]), ==, 0);
    }
}

static void
assert_unranks (const MazeDiagram *whole, MazeDepthFirst *search, const GPtrArray *expected,
                guint wanted)
{
  g_autoptr (MazeDiagram) diagram = maze_diagram_copy (whole);
  g_auto (MazeBig) number = maze_big_new ();
  g_auto (MazeStack) arcs = { 0 };

  mpz_set_ui (number.value, wanted);
  g_assert_true (maze_unrank_depth_first (diagram, maze_depth_first_get_arcs (search), number.value,
                                          &arcs, NULL, NULL));
  g_assert_cmpint (arcs.length > 0, ==, wanted <= expected->len);
  if (arcs.length == 0)
    return;

  g_autoptr (MazePath) path =
      maze_graph_build_path (whole->network->tree->graph, arcs.items, arcs.length);

  g_assert_cmpint (test_compare_paths (path, expected->pdata[wanted - 1]), ==, 0);
}

static void
check_unranking (MazeGrid *grid, MazeNeighbourOrder order, const GPtrArray *expected)
{
  g_autoptr (MazeDistanceTree) tree = NULL;

  maze_distance_tree_find (grid, MAZE_REQUESTED_BYTES, &tree, NULL, NULL);

  g_autoptr (MazeNetwork) network = maze_network_new (tree, MAZE_ANY_EXCESS, NULL, NULL);
  g_autoptr (MazeDiagram) diagram = maze_diagram_new (network, MAZE_REQUESTED_BYTES, NULL, NULL);
  g_autoptr (MazeDepthFirst) search = maze_depth_first_new (tree, &order);

  for (guint number = 1; number < expected->len; number += 1 + expected->len / 4)
    assert_unranks (diagram, search, expected, number);
  assert_unranks (diagram, search, expected, expected->len);
  assert_unranks (diagram, search, expected, expected->len + 1);
}

static void
test_equals_a_recursive_search (void)
{
  MazeRandom random = { 1 };

  for (int round = 0; round < 900; round++)
    {
      g_autoptr (MazeGrid) grid = round % 3 == 0 ? test_random_grid (&random, 5)
                                                 : test_random_grid_with_rule (&random, round % 3);
      MazeNeighbourOrder order = shuffle_order (&random);
      g_autoptr (GPtrArray) expected = search_plainly (grid, order);
      g_autoptr (MazePager) pager = new_pager (grid, order);

      g_assert_cmpint (pager != NULL, ==, expected->len > 0);
      if (pager == NULL)
        continue;

      for (guint first = 1, size = 1; first <= expected->len + 1; first += size++)
        assert_page (pager, expected, first, size);
      assert_page (pager, expected, 1 + expected->len / 2, 3);
      assert_page (pager, expected, expected->len + 2, 1);
      check_unranking (grid, order, expected);
    }
}

static gsize
find_turn (const char *letters, const MazePath *path, guint step)
{
  char letter =
      maze_board_get_letter (path->board, maze_path_get_position (path, step), path->moves[step]);

  return strchr (letters, g_ascii_toupper (letter)) - letters;
}

static int
compare_depth_first (gconstpointer first, gconstpointer second, gpointer order)
{
  const MazePath *a = *(MazePath *const *) first;
  const MazePath *b = *(MazePath *const *) second;
  guint step = 0;

  if (!maze_position_equal (a->start, b->start))
    return a->start.row != b->start.row ? a->start.row - b->start.row
                                        : a->start.column - b->start.column;
  while (step + 1 < a->steps && a->moves[step] == b->moves[step])
    step++;
  return (int) (find_turn (order, a, step) - find_turn (order, b, step));
}

static void
test_on_cells (MazeBoardKind kind)
{
  MazeRandom random = { kind };

  for (int round = 0; round < 60; round++)
    {
      g_autoptr (MazeGrid) grid = test_random_cells (&random, kind, 16);
      MazeNeighbourOrder order = shuffle_order (&random);
      g_autofree char *letters = maze_cell_order_format (&order, grid->board);
      g_autofree char *turns = g_strconcat (letters, "123456", NULL);
      g_autoptr (GPtrArray) expected = test_brute_force_cell_paths (grid);
      g_autoptr (MazePager) pager = new_pager (grid, order);

      if (pager == NULL)
        continue;
      g_ptr_array_sort_with_data (expected, compare_depth_first, turns);
      assert_page (pager, expected, 1, expected->len + 1);
      check_unranking (grid, order, expected);
    }
}

static void
test_goes_on_from_a_far_number (void)
{
  g_autoptr (MazeGrid) grid = test_grid_from_text ("S.....\n......\n......\n......\n.....G\n");
  g_autoptr (GPtrArray) expected = search_plainly (grid, MAZE_TEXTBOOK_ORDER);
  g_autoptr (MazePager) pager = new_pager (grid, MAZE_TEXTBOOK_ORDER);

  assert_page (pager, expected, 70000, 2000);
  assert_page (pager, expected, 60000, 20);
  assert_page (pager, expected, 1000000, 1);
  assert_page (pager, expected, expected->len, 2);
}

/* Going east first, the trail cuts the room off from the exit, and the room has more walks than
 * could ever be tried. Trimming does not help, as each of its tiles is on some path. */
static void
test_does_not_stall_in_a_sealed_room (void)
{
  g_autoptr (MazeGrid) grid = maze_grid_new_room (30, 30);
  g_auto (MazeBig) one = maze_big_new ();

  maze_grid_set (grid, maze_grid_index (grid, (MazePosition){ 2, 1 }), MAZE_TILE_ENTRANCE);
  maze_grid_set (grid, maze_grid_index (grid, (MazePosition){ 1, 1 }), MAZE_TILE_EXIT);
  mpz_set_ui (one.value, 1);

  g_autoptr (MazePager) pager = new_pager (grid, MAZE_TEXTBOOK_ORDER);
  g_autoptr (GPtrArray) page = maze_pager_get (pager, one.value, 200, NULL, NULL);

  g_assert_cmpuint (page->len, ==, 200);
  for (guint i = 0; i < page->len; i++)
    {
      g_autoptr (MazePath) path = maze_compact_path_expand (page->pdata[i]);

      test_assert_is_path (grid, path);
    }
}

static void
test_spellings_of_an_order (void)
{
  static const char *const clockwise[] = { "ESWN",
                                           "rdlu",
                                           "东南西北",
                                           "東南西北",
                                           "右下左上",
                                           "E, S, W, N",
                                           "东、南、西、北",
                                           "ＥＳＷＮ",
                                           "右→下→左→上",
                                           "R3D1L7U9",
                                           "E SE S SW W NW N NE",
                                           "东，东南，南，西南，西，西北，北，东北",
                                           "右 右下 下 左下 左 左上 上 右上" };
  static const char *const wrong[] = { "",      "ESW",        "ESWW",   "ESWNE",    "ESWX",
                                       "ES WN", "E SE S W N", "东南西", "E\xffSWN", "1379" };
  MazeNeighbourOrder order;

  for (guint i = 0; i < G_N_ELEMENTS (clockwise); i++)
    {
      memset (&order, 0, sizeof order);
      g_assert_true (maze_neighbour_order_parse (&order, clockwise[i]));
      g_assert_cmpmem (&order, sizeof order, &MAZE_TEXTBOOK_ORDER, sizeof order);
    }
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_false (maze_neighbour_order_parse (&order, wrong[i]));
}

static void
test_workspace_follows_the_order (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new ("S..\n...\nG..\n");

  g_object_set (workspace->choices, "mode", "auto", "path-order", "depth-first", NULL);
  test_settle ();
  test_assert_shows_path (workspace, "RRDDLL");
  maze_path_selection_step (workspace->selection, 1);
  test_settle ();
  test_assert_shows_path (workspace, "RRDDLULD");
  maze_navigation_go_to_last (workspace->selection);
  test_settle ();
  test_assert_shows_path (workspace, "DD");

  g_object_set (workspace->choices, "order", "右左下上", NULL);
  g_object_set (workspace->choices, "order", "no order", NULL);
  test_settle ();
  test_assert_shows_path (workspace, "RRDLLD");
  test_workspace_click (workspace, MAZE_TILE_WALL, 1, 2);
  g_object_set (workspace->choices, "mode", "auto", NULL);
  test_settle ();
  test_assert_shows_path (workspace, "RDLD");

  maze_workspace_go_to_shortest (workspace);
  test_settle ();
  test_assert_shows_path (workspace, "DD");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/depth-first/equals-a-recursive-search", test_equals_a_recursive_search);
  test_add_for_each_board ("/depth-first/on-cells", test_on_cells);
  g_test_add_func ("/depth-first/goes-on-from-a-far-number", test_goes_on_from_a_far_number);
  g_test_add_func ("/depth-first/does-not-stall", test_does_not_stall_in_a_sealed_room);
  g_test_add_func ("/depth-first/spellings-of-an-order", test_spellings_of_an_order);
  g_test_add_func ("/depth-first/workspace-follows-the-order", test_workspace_follows_the_order);
  return g_test_run ();
}
