/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-boards.h"
#include "test-support.h"
#include "test-workspace.h"

#include "core/boards/maze-boards.h"
#include "core/maze-doors.h"
#include "core/maze-facts.h"
#include "formats/maze-format.h"
#include "formats/maze-reader.h"
#include "model/document/maze-clipping.h"
#include "model/maze-captions.h"
#include "model/paths/maze-path-navigation.h"

static const MazeDrag wall = { MAZE_TILE_WALL };
static const MazeDrag carve = { MAZE_TILE_FLOOR };

static MazeWorkspace *
open_grid (MazeGrid *grid)
{
  MazeWorkspace *workspace = maze_workspace_new ();

  maze_model_load (workspace->model, maze_document_new (grid), NULL);
  return workspace;
}

static const MazeBoard *
get_small_board (MazeBoardKind kind)
{
  return maze_board_get (kind, (MazeBoardSize){ 2, 4, 5 }, NULL);
}

static MazeGrid *
get_grid (MazeWorkspace *workspace)
{
  return maze_model_get_grid (workspace->model);
}

static void
drag_through (MazeWorkspace *workspace, MazeDrag how, const MazePoint *points, guint n_points)
{
  maze_drag_state_begin_at_site (workspace->drag, &how,
                                 maze_site_find (get_grid (workspace), points[0]));
  for (guint i = 1; i < n_points; i++)
    maze_drag_state_move_to_site (workspace->drag,
                                  maze_site_find (get_grid (workspace), points[i]));
  maze_drag_state_end (workspace->drag);
}

static void
drag_between (MazeWorkspace *workspace, MazeDrag how, MazePosition from, MazePosition to)
{
  const MazeBoard *board = get_grid (workspace)->board;

  drag_through (
      workspace, how,
      (MazePoint[]){ maze_board_get_centre (board, from), maze_board_get_centre (board, to) }, 2);
}

static void
click_cell (MazeWorkspace *workspace, MazeDrag how, MazePosition cell)
{
  drag_between (workspace, how, cell, cell);
}

static guint
count_differences (const MazeGrid *a, const MazeGrid *b)
{
  guint count = 0;

  for (gsize i = 0; i < a->n_indices; i++)
    count += a->tiles[i] != b->tiles[i];
  return count;
}

/* The reader refuses rival doors, and a byte that is neither cell nor door would not come back. */
static void
assert_sound (MazeWorkspace *workspace)
{
  const MazeDocument *document = maze_model_get_document (workspace->model);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = maze_format_write (document);
  g_autoptr (MazeReading) reading = maze_read (bytes, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (maze_grid_equal (reading->document->grid, document->grid));
  g_assert_cmpuint (reading->document->properties->monsters->len, ==,
                    document->properties->monsters->len);
}

static void
try_side (MazeWorkspace *workspace, MazePosition cell, const MazeSide *side)
{
  g_autoptr (MazeGrid) open = maze_grid_ref (get_grid (workspace));
  MazePoint half = maze_board_halve_side (open->board, side);

  /* By a click, and by a drag from just inside the cell at one corner to the other. */
  for (guint n_points = 1; n_points <= 3; n_points += 2)
    {
      MazePoint centre = maze_board_get_centre (open->board, cell);
      MazePoint points[] = { n_points == 1 ? half : side->from, half, side->to };

      for (guint i = 0; i < n_points; i++)
        points[i] = (MazePoint){ 0.95 * points[i].x + 0.05 * centre.x,
                                 0.95 * points[i].y + 0.05 * centre.y };
      drag_through (workspace, wall, points, n_points);
      g_assert_false (maze_door_is_open (get_grid (workspace), (MazeDoor){ cell, side->move }));
      g_assert_cmpuint (count_differences (open, get_grid (workspace)), ==,
                        side->move != MAZE_NO_MOVE);
      drag_through (workspace, carve, points, n_points);
      g_assert_true (maze_grid_equal (open, get_grid (workspace)));
    }
}

static void
test_each_wall (MazeBoardKind kind)
{
  const MazeBoard *board = get_small_board (kind);
  g_autoptr (MazeWorkspace) workspace = open_grid (maze_grid_new_open_cells (board));

  for (MazePosition cell = { 0 }; cell.row < board->rows; cell.row++)
    for (cell.column = 0; maze_board_has_cell (board, cell); cell.column++)
      {
        MazeSide sides[MAZE_MAX_CELL_SIDES];
        guint n_sides = maze_board_get_outline (board, cell, sides);

        for (guint i = 0; i < n_sides; i++)
          try_side (workspace, cell, &sides[i]);
      }
  test_settle ();
}

static gpointer
get_key (const MazeGrid *grid, MazeSite site)
{
  MazeSide side;

  return GUINT_TO_POINTER (maze_site_get_side (site, grid->board, &side)
                               ? maze_grid_find_door (grid, (MazeDoor){ site.cell, side.move })
                               : maze_grid_index (grid, site.cell));
}

static void
test_keys_reach_all (MazeBoardKind kind)
{
  g_autoptr (MazeGrid) grid =
      maze_grid_new_open_cells (maze_board_get (kind, (MazeBoardSize){ 4, 7, 5 }, NULL));
  guint n_walls = 0;

  for (MazeIndex cell = 0; cell < grid->n_indices; cell++)
    n_walls += grid->tiles[cell] == MAZE_TILE_FLOOR ? maze_grid_count_ways (grid, cell) : 0;

  for (MazeSites kinds = MAZE_SITES_CELLS; kinds <= MAZE_SITES_ALL; kinds += MAZE_SITES_WALLS)
    {
      g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
      g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (MazeSite));
      MazeSite site = maze_site_of_cell (grid->board, (MazePosition){ 0, 0 });

      g_array_append_val (queue, site);
      for (guint i = 0; i < MAZE_N_SIDES * queue->len; i++)
        {
          site = maze_site_step (g_array_index (queue, MazeSite, i / MAZE_N_SIDES), grid,
                                 i % MAZE_N_SIDES, kinds);
          if (g_hash_table_add (seen, get_key (grid, site)))
            g_array_append_val (queue, site);
        }
      g_assert_cmpuint (g_hash_table_size (seen), ==,
                        grid->board->n_cells + (kinds == MAZE_SITES_ALL ? n_walls / 2 : 0));
    }
}

static void
hold_key (MazeWorkspace *workspace, MazeDrag how, MazeSite site, MazeSites kinds, int n_steps)
{
  maze_drag_state_begin_at_site (workspace->drag, &how, site);
  for (int i = 0; i < n_steps; i++)
    {
      site = maze_site_step (site, get_grid (workspace), MAZE_DOWN, kinds);
      maze_drag_state_move_to_site (workspace->drag, site);
    }
  maze_drag_state_end (workspace->drag);
}

static void
test_keys_drag (MazeBoardKind kind)
{
  const MazeBoard *board = get_small_board (kind);
  MazeSite first = maze_site_of_cell (board, (MazePosition){ 0, 0 });
  g_autoptr (MazeGrid) shut = maze_grid_new_cells (board);
  g_autoptr (MazeGrid) open = maze_grid_new_open_cells (board);
  g_autoptr (MazeWorkspace) carved = open_grid (maze_grid_ref (shut));
  g_autoptr (MazeWorkspace) built = open_grid (maze_grid_ref (open));

  hold_key (carved, carve, first, MAZE_SITES_CELLS, 2);
  g_assert_cmpuint (count_differences (shut, get_grid (carved)), ==, 2);
  hold_key (built, wall, maze_site_step (first, open, MAZE_RIGHT, MAZE_SITES_ALL), MAZE_SITES_WALLS,
            2);
  g_assert_cmpuint (count_differences (open, get_grid (built)), ==, 3);
  maze_model_undo (built->model);
  g_assert_true (maze_grid_equal (open, get_grid (built)));
  test_settle ();
}

static void
drag_at_random (MazeWorkspace *workspace, MazeRandom *random)
{
  static const MazeTool tools[] = {
    MAZE_TILE_WALL,    MAZE_TILE_FLOOR,    MAZE_TILE_FLOOR,
    MAZE_TILE_FLOOR,   MAZE_TILE_ENTRANCE, MAZE_TILE_EXIT,
    MAZE_TOOL_MONSTER, MAZE_TOOL_GROUND,   MAZE_TOOL_MONSTER_ERASER
  };
  const MazeBoard *board = get_grid (workspace)->board;
  MazeDrag how = { tools[maze_random_below (random, G_N_ELEMENTS (tools))] };
  MazePoint points[3] = { 0 };

  how.figure = maze_random_below (random, MAZE_FIGURE_SOLUTION + 1);
  how.adds_end = maze_random_below (random, 5) == 0;
  how.erases = maze_random_below (random, 5) == 0;
  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      points[i].x = (double) maze_random_below (random, (guint64) 10 * board->width) / 10;
      points[i].y = (double) maze_random_below (random, (guint64) 10 * board->height) / 10;
    }
  drag_through (workspace, how, points, 1 + maze_random_below (random, G_N_ELEMENTS (points)));
}

static void
test_any_edit_is_sound_and_undone (MazeBoardKind kind)
{
  MazeRandom random = { kind };

  for (int round = 0; round < 12; round++)
    {
      g_autoptr (MazeGrid) first = test_random_cells (&random, kind, 60);
      g_autoptr (MazeWorkspace) workspace = open_grid (maze_grid_ref (first));

      for (int edit = 1; edit <= 40; edit++)
        {
          drag_at_random (workspace, &random);
          if (edit % 13 == 0)
            maze_drag_state_operate (
                workspace->drag, (MazeOperation){ maze_operate_reboard,
                                                  .board = test_random_board (&random, kind, 60),
                                                  .takes_any_board = TRUE });
          if (edit % 17 == 0)
            maze_drag_state_operate (
                workspace->drag,
                (MazeOperation){ maze_operate_fill_unreachable, .takes_any_board = TRUE });
          assert_sound (workspace);
        }
      while (maze_model_can_undo (workspace->model))
        maze_model_undo (workspace->model);
      g_assert_true (maze_grid_equal (first, get_grid (workspace)));
      test_settle ();
    }
}

static void
test_carving_joins_the_ends (MazeBoardKind kind)
{
  const MazeBoard *board = get_small_board (kind);
  MazePosition from = { 3, 4 };

  for (MazePosition to = { 0 }; to.row < 3; to.row++)
    for (to.column = 0; maze_board_has_cell (board, to); to.column++)
      {
        g_autoptr (MazeWorkspace) workspace = open_grid (maze_grid_new_cells (board));
        g_autoptr (MazePath) path = NULL;

        click_cell (workspace, (MazeDrag){ MAZE_TILE_ENTRANCE }, from);
        click_cell (workspace, (MazeDrag){ MAZE_TILE_EXIT }, to);
        drag_between (workspace, carve, from, to);
        g_assert_true (maze_find_shortest_path (get_grid (workspace), &path, NULL, NULL));
        g_assert_nonnull (path);
        test_settle ();
      }
}

static void
assert_ways (MazeWorkspace *workspace, MazePosition cell, const char *pattern)
{
  test_assert_caption (maze_caption_tile (get_grid (workspace), cell, 1), pattern);
}

static void
test_crossings (void)
{
  g_autoptr (MazeWorkspace) workspace =
      open_grid (maze_grid_new_cells (get_small_board (MAZE_BOARD_WEAVE)));
  MazePosition bridge = { 1, 2 };
  MazePosition above = { 0, 2 };
  g_autofree char *notice = NULL;

  drag_between (workspace, carve, (MazePosition){ 1, 0 }, (MazePosition){ 1, 4 });
  drag_between (workspace, carve, above, (MazePosition){ 3, 2 });
  assert_ways (workspace, bridge, "* Open: left, right.");
  assert_ways (workspace, above, "* Open: tunnel down.");

  /* A monster goes through it, and neither minds another drag along the tunnel. */
  drag_between (workspace, (MazeDrag){ MAZE_TOOL_MONSTER }, above, (MazePosition){ 3, 2 });
  drag_between (workspace, carve, above, (MazePosition){ 3, 2 });
  test_assert_caption (
      maze_path_to_letters (
          maze_model_get_document (workspace->model)->properties->monsters->pdata[0]),
      "dD");

  click_cell (workspace, carve, bridge);
  assert_ways (workspace, bridge, "* Open: down, up.");
  assert_ways (workspace, (MazePosition){ 1, 1 }, "* Open: left, tunnel right.");
  click_cell (workspace, wall, bridge);
  assert_ways (workspace, (MazePosition){ 1, 1 }, "* Open: left.");
  click_cell (workspace, wall, bridge);
  assert_ways (workspace, bridge, "*: Wall. Open: none.");

  g_signal_connect_swapped (workspace, "notice", G_CALLBACK (test_keep_sentence), &notice);
  click_cell (workspace, carve, above);
  g_assert_cmpstr (notice, ==, "A crossing needs a cell on each of its four sides.");
  test_settle ();
}

static void
test_stairs (void)
{
  g_autoptr (MazeWorkspace) workspace = open_grid (
      maze_grid_new_cells (maze_board_get (MAZE_BOARD_LEVELS, (MazeBoardSize){ 3, 2, 2 }, NULL)));
  MazePosition cell = { 2, 1 };

  click_cell (workspace, carve, cell);
  assert_ways (workspace, cell, "Level 2, row 1, column 2: Floor. Open: upstairs.");
  click_cell (workspace, (MazeDrag){ MAZE_TILE_FLOOR, .adds_end = TRUE }, cell);
  assert_ways (workspace, (MazePosition){ 0, 1 }, "Level 1, * Open: upstairs.");
  click_cell (workspace, (MazeDrag){ MAZE_TILE_FLOOR, .erases = TRUE }, cell);
  assert_ways (workspace, cell, "*: Floor. Open: none.");

  /* A drag to another level makes none. */
  drag_between (workspace, carve, (MazePosition){ 0, 1 }, (MazePosition){ 2, 0 });
  g_assert_cmpuint (maze_facts_measure (get_grid (workspace)).pieces, ==, 12);
  test_settle ();
}

/* By relaxing every move until nothing changes. G_MAXUINT8 if no walls would do. */
static guint
count_walls_in_the_way (const MazeGrid *grid)
{
  g_autofree guint8 *walls = g_malloc (grid->n_indices);
  guint least = G_MAXUINT8;

  for (MazeIndex cell = 0; cell < grid->n_indices; cell++)
    walls[cell] = grid->tiles[cell] == MAZE_TILE_ENTRANCE ? 0 : G_MAXUINT8;
  for (guint pass = 0; pass < grid->board->n_cells; pass++)
    for (MazeIndex cell = 0; cell < grid->n_indices; cell++)
      for (MazeDirection move = 0; walls[cell] < G_MAXUINT8 && move < grid->board->n_moves; move++)
        {
          MazeDoor door = { maze_grid_position (grid, cell), move };
          MazePosition next = maze_board_step (grid->board, door.cell, move);
          gboolean is_shut = !maze_door_is_open (grid, door);
          guint count = walls[cell] + is_shut + (maze_grid_get (grid, next) == MAZE_TILE_WALL);

          if (maze_grid_get (grid, next) == MAZE_TILE_OUTSIDE ||
              (is_shut && grid->board->kind == MAZE_BOARD_WEAVE &&
               (move >= MAZE_N_SIDES || maze_grid_find_open_rival (grid, door) != MAZE_NOWHERE)))
            continue;
          walls[maze_grid_index (grid, next)] = MIN (walls[maze_grid_index (grid, next)], count);
          if (maze_grid_get (grid, next) == MAZE_TILE_EXIT)
            least = MIN (least, count);
        }
  return least;
}

static MazeGrid *
shut_half (MazeGrid *grid, MazeRandom *random)
{
  MazeDoor door;

  for (MazeIndex index = 0; index < grid->n_indices; index++)
    if (maze_grid_identify_door (grid, index, &door) && maze_random_below (random, 2) == 0)
      grid->tiles[index] = MAZE_TILE_WALL;
  return grid;
}

static void
test_repair (MazeBoardKind kind)
{
  MazeRandom random = { kind };
  guint n_mended = 0;

  for (int round = 0; round < 150; round++)
    {
      g_autoptr (MazeWorkspace) workspace =
          open_grid (shut_half (test_random_cells (&random, kind, 40), &random));
      g_autoptr (MazeGrid) before = maze_grid_ref (get_grid (workspace));
      g_autoptr (MazePath) path = NULL;
      guint least = count_walls_in_the_way (before);

      maze_drag_state_operate (
          workspace->drag, (MazeOperation){ maze_operate_remove_walls, .takes_any_board = TRUE });
      g_assert_cmpuint (count_differences (before, get_grid (workspace)), ==, least % G_MAXUINT8);
      g_assert_true (maze_find_shortest_path (get_grid (workspace), &path, NULL, NULL));
      g_assert_cmpint (path != NULL, ==, least < G_MAXUINT8);
      assert_sound (workspace);
      n_mended += least % G_MAXUINT8 > 1;
      test_settle ();
    }
  g_assert_cmpuint (n_mended, >, 0);
}

static void
test_growing_keeps_the_maze (MazeBoardKind kind)
{
  const MazeBoard *board = get_small_board (kind);
  MazeRecipe recipe = test_recipe_for (board, 1);
  g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);
  g_autoptr (MazeWorkspace) workspace = open_grid (maze_grid_ref (document->grid));
  MazeOperation operation = { maze_operate_reboard, .takes_any_board = TRUE };

  operation.board = maze_board_get (kind, (MazeBoardSize){ 3, 7, 6 }, NULL);
  maze_drag_state_operate (workspace->drag, operation);
  g_assert_true (get_grid (workspace)->board == operation.board);
  operation.board = board;
  maze_drag_state_operate (workspace->drag, operation);
  g_assert_true (maze_grid_equal (document->grid, get_grid (workspace)));
  test_settle ();
}

static void
assert_shown_path_is_right (MazeWorkspace *workspace)
{
  const MazePath *path = maze_scene_source_get (workspace->scene).path;
  const MazeGrid *grid = get_grid (workspace);

  g_assert_nonnull (path);
  g_assert_cmpuint (maze_path_count_open_tiles (path, grid), ==, path->steps + 1);
  g_assert_cmpint (maze_grid_get (grid, maze_path_get_position (path, path->steps)), ==,
                   MAZE_TILE_EXIT);
}

static void
test_watch_solve_list_and_copy (MazeBoardKind kind)
{
  g_autoptr (MazeWorkspace) workspace = maze_workspace_new ();
  MazeRecipe recipe = test_recipe_for (get_small_board (kind), 3);

  recipe.loops = 3;
  maze_choices_set_recipe (workspace->choices, &recipe);
  maze_workspace_generate (workspace, TRUE);
  test_settle ();

  MazeGrid *grid = get_grid (workspace);
  g_autoptr (GPtrArray) paths = test_brute_force_cell_paths (grid);

  g_assert_true (maze_scene_source_get (workspace->scene).grid->board == grid->board);
  g_assert_false (maze_grid_equal (maze_scene_source_get (workspace->scene).grid, grid));

  for (const MazeSolver *solver = maze_solvers; solver < maze_solvers + maze_n_solvers; solver++)
    if (!solver->needs_squares)
      {
        g_object_set (workspace->choices, "solver", solver->name, NULL);
        maze_workspace_solve (workspace);
        test_settle ();
        maze_playback_seek (workspace->playback, G_MAXINT);
        assert_shown_path_is_right (workspace);
      }

  g_object_set (workspace->choices, "mode", "auto", NULL);
  test_settle ();
  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);
      g_autofree char *moves = maze_path_to_letters (paths->pdata[i]);

      maze_navigation_go_to_typed_number (workspace->selection, number);
      test_settle ();
      test_assert_shows_path (workspace, moves);
    }

  MazeProduct copy = maze_clipping_copy (grid, maze_drag_state_get_scope (workspace->drag));
  g_autoptr (GBytes) text = copy.make (copy.data, NULL, NULL);
  g_autoptr (MazeReading) pasted = maze_read (text, NULL, NULL);

  copy.free_data (copy.data);
  g_assert_true (maze_grid_equal (pasted->document->grid, grid));
}

static void
count_refusal (guint *count, const char *sentence)
{
  g_assert_cmpstr (sentence, ==, maze_explain_need_for_squares ());
  (*count)++;
}

static void
test_what_needs_tiles_is_refused (void)
{
  g_autoptr (MazeWorkspace) workspace = maze_workspace_new ();
  MazeChoices *choices = workspace->choices;
  guint n_refusals = 0;

  g_object_set (choices, "tool", "ground", "figure", "line", "generator", "eller", NULL);
  g_object_set (choices, "board", "hex", NULL);
  maze_workspace_generate (workspace, FALSE);
  test_settle ();
  g_assert_cmpint (get_grid (workspace)->board->kind, ==, MAZE_BOARD_HEX);

  g_autoptr (MazeGrid) before = maze_grid_ref (get_grid (workspace));

  g_signal_connect_swapped (workspace, "notice", G_CALLBACK (count_refusal), &n_refusals);
  g_object_set (choices, "tool", "ground", "figure", "select", "mirror-down", TRUE, NULL);
  maze_drag_state_operate (workspace->drag,
                           (MazeOperation){ maze_operate_invert, maze_grid_get_area (before) });
  maze_drag_state_operate (workspace->drag, maze_clipping_paste ("##\n", (MazePosition){ 0, 0 }));
  test_settle ();
  g_assert_cmpuint (n_refusals, ==, 5);
  g_assert_cmpint (choices->tool, ==, MAZE_TILE_WALL);
  g_assert_cmpint (choices->figure, ==, MAZE_FIGURE_FREEHAND);
  g_assert_true (maze_grid_equal (before, get_grid (workspace)));

  maze_model_undo (workspace->model);
  g_object_set (choices, "tool", "ground", NULL);
  g_assert_cmpint (choices->tool, ==, MAZE_TOOL_GROUND);
  test_settle ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_add_for_each_board ("/board-editing/each-wall", test_each_wall);
  test_add_for_each_board ("/board-editing/keys-reach-all", test_keys_reach_all);
  test_add_for_each_board ("/board-editing/keys-drag", test_keys_drag);
  test_add_for_each_board ("/board-editing/sound-and-undone", test_any_edit_is_sound_and_undone);
  test_add_for_each_board ("/board-editing/carving", test_carving_joins_the_ends);
  test_add_for_each_board ("/board-editing/repair", test_repair);
  test_add_for_each_board ("/board-editing/growing", test_growing_keeps_the_maze);
  test_add_for_each_board ("/board-editing/workshop", test_watch_solve_list_and_copy);
  g_test_add_func ("/board-editing/crossings", test_crossings);
  g_test_add_func ("/board-editing/stairs", test_stairs);
  g_test_add_func ("/board-editing/needs-tiles", test_what_needs_tiles_is_refused);
  return g_test_run ();
}
