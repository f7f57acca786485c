/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-support.h"

#include "edit/maze-stroke.h"
#include "solve/maze-solver.h"

#include <string.h>

static MazeChange *
drag (MazeDocument *document, MazeTool tile, gboolean adds_end, MazePosition from, MazePosition to)
{
  MazeStroke *stroke = maze_stroke_new (document, tile, NULL, adds_end);

  maze_stroke_move_to (stroke, from);
  maze_stroke_move_to (stroke, to);
  return maze_stroke_finish (stroke);
}

static void
assert_drag_gives (const char *before, MazeTile tile, gboolean adds_end, MazePosition from,
                   MazePosition to, const char *after)
{
  g_autoptr (MazeDocument) document = test_document_from_text (before);
  g_autoptr (MazeDocument) expected = test_document_from_text (after);
  g_autoptr (MazeChange) change = drag (document, tile, adds_end, from, to);
  g_autofree char *text = test_document_to_text (document);
  g_autofree char *expected_text = test_document_to_text (expected);

  g_assert_cmpstr (text, ==, expected_text);
  g_assert_cmpint (change == NULL, ==, g_str_equal (before, after));
}

static void
test_fast_drag_can_be_walked (void)
{
  MazeRandom random = { 8 };

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (MazeDocument) document = maze_document_new (maze_grid_new (30, 30));
      MazePosition from = { (int) maze_random_below (&random, 30), round % 30 };
      MazePosition to = { round / 30, (int) maze_random_below (&random, 30) };

      if (maze_position_equal (from, to))
        continue;

      maze_change_free (drag (document, MAZE_TILE_FLOOR, FALSE, from, to));
      maze_change_free (drag (document, MAZE_TILE_ENTRANCE, FALSE, from, from));
      maze_change_free (drag (document, MAZE_TILE_EXIT, FALSE, to, to));

      g_autoptr (GPtrArray) paths = test_brute_force_paths (document->grid);

      g_assert_cmpuint (paths->len, ==, 1);
      g_assert_cmpint (((MazePath *) paths->pdata[0])->steps, ==,
                       ABS (to.row - from.row) + ABS (to.column - from.column));
    }
}

static void
test_ends_move_or_add (void)
{
  const MazePosition left = { 1, 1 };
  const MazePosition right = { 1, 3 };

  assert_drag_gives ("#####\nS.#.#\n#####\n", MAZE_TILE_ENTRANCE, FALSE, left, right,
                     "#####\n#.#S#\n#####\n");
  assert_drag_gives ("#####\nS.#.#\n#####\n", MAZE_TILE_ENTRANCE, TRUE, left, right,
                     "#####\nS.#S#\n#####\n");
  assert_drag_gives ("G....\n....G\n", MAZE_TILE_EXIT, FALSE, right, right, "G....\n...G.\n");
  assert_drag_gives (".....\n.S.G.\n", MAZE_TILE_EXIT, FALSE, right, left, ".....\n.G...\n");
  assert_drag_gives (".....\n.S.G.\n", MAZE_TILE_EXIT, FALSE, right, right, ".....\n.S.G.\n");
}

static void
test_painting_beyond_the_edge (void)
{
  assert_drag_gives ("...\n...\n", MAZE_TILE_WALL, FALSE, (MazePosition){ 1, -9 },
                     (MazePosition){ 1, 99 }, "...\n###\n");
  assert_drag_gives ("S..\n", MAZE_TILE_ENTRANCE, FALSE, (MazePosition){ -1, 0 },
                     (MazePosition){ 5, 5 }, "S..\n");
}

static void
test_properties_follow_edits (void)
{
  const MazePosition third = { 0, 2 };

  assert_drag_gives (
      "maze 1\nrecipe: --seed 1\ntitle: T\nmonster: 1,1 RRR\nmonster: 1,3 R\n\n....\n",
      MAZE_TILE_WALL, FALSE, third, third, "maze 1\ntitle: T\nmonster: 1,1 R\n\n..#.\n");
}

static void
test_snapshots_do_not_change (void)
{
  g_autoptr (MazeDocument) document = test_document_from_text ("S.G\n");
  g_autoptr (MazeDocument) snapshot = maze_document_copy (document);
  g_autoptr (MazeChange) change =
      drag (document, MAZE_TILE_WALL, FALSE, (MazePosition){ 0, 0 }, (MazePosition){ 0, 2 });

  g_assert_nonnull (change);
  g_assert_cmpuint (document->grid->entrances->len, ==, 0);
  g_assert_cmpuint (snapshot->grid->entrances->len, ==, 1);
  g_assert_cmpint (maze_grid_get (snapshot->grid, (MazePosition){ 0, 1 }), ==, MAZE_TILE_FLOOR);
}

/* A monster on each tile of a room, which goes one to the right. */
static MazeDocument *
new_crowded_room (int side)
{
  MazeDocument *document = maze_document_new (maze_grid_new_room (side, side));

  for (MazePosition at = { 1, 1 }; at.row < side - 1; at.row++)
    for (at.column = 1; at.column < side - 2; at.column++)
      g_ptr_array_add (document->properties->monsters,
                       maze_path_new_from_letters (maze_square_boards, at, "R"));
  return document;
}

static void
test_wall_through_a_crowd (void)
{
  g_autoptr (MazeDocument) document = new_crowded_room (40);
  g_autofree char *before = test_document_to_text (document);
  g_autoptr (MazeChange) change =
      drag (document, MAZE_TILE_WALL, FALSE, (MazePosition){ 0, 9 }, (MazePosition){ 39, 9 });
  const GPtrArray *monsters = document->properties->monsters;

  g_assert_cmpuint (monsters->len, ==, (guint64) 38 * 36);
  for (guint i = 0; i < monsters->len; i++)
    {
      const MazePath *route = monsters->pdata[i];

      g_assert_cmpint (route->start.row, ==, 1 + i / 36);
      g_assert_cmpint (route->start.column, ==, 1 + i % 36 + (i % 36 >= 8));
      g_assert_cmpuint (route->steps, ==, route->start.column != 8);
    }
  maze_change_swap (change, document);

  g_autofree char *after = test_document_to_text (document);

  g_assert_cmpstr (after, ==, before);
}

static void
test_fullest_maze_opens_again (void)
{
  g_autoptr (MazeDocument) document = new_crowded_room (320);
  MazeProperties *properties = document->properties;

  g_ptr_array_set_size (properties->monsters, MAZE_MAX_MONSTERS - 1);
  properties->title = g_strdup ("Full");
  properties->time_limit = 5;
  for (int column = 1; column <= 2; column++)
    {
      MazePosition at = { 318, column };
      g_autoptr (MazeChange) change = drag (document, MAZE_TOOL_MONSTER, FALSE, at, at);

      g_assert_cmpint (change != NULL, ==, column == 1);
    }

  g_autofree char *text = test_document_to_text (document);
  g_autoptr (MazeDocument) opened = test_document_from_text (text);

  g_assert_cmpuint (opened->properties->monsters->len, ==, MAZE_MAX_MONSTERS);
}

static void
test_painting_over_many_ends (void)
{
  g_autoptr (MazeDocument) document = maze_document_new (maze_grid_new (3, 400));

  for (int column = 0; column < 400; column++)
    maze_grid_row (document->grid, 1)[column] = MAZE_TILE_ENTRANCE + column % 2;
  maze_grid_find_ends (document->grid);

  g_autoptr (MazeChange) change =
      drag (document, MAZE_TILE_FLOOR, FALSE, (MazePosition){ 1, 0 }, (MazePosition){ 1, 299 });

  for (guint round = 0; round < 3; round++, maze_change_swap (change, document))
    {
      const GArray *exits = document->grid->exits;

      g_assert_cmpuint (exits->len, ==, round % 2 ? 200 : 50);
      g_assert_cmpuint (document->grid->entrances->len, ==, exits->len);
      g_assert_cmpint (
          maze_grid_position (document->grid, g_array_index (exits, MazeIndex, 0)).column, ==,
          round % 2 ? 1 : 301);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/fast-drag-can-be-walked", test_fast_drag_can_be_walked);
  g_test_add_func ("/edit/ends-move-or-add", test_ends_move_or_add);
  g_test_add_func ("/edit/painting-beyond-the-edge", test_painting_beyond_the_edge);
  g_test_add_func ("/edit/properties-follow-edits", test_properties_follow_edits);
  g_test_add_func ("/edit/snapshots-do-not-change", test_snapshots_do_not_change);
  g_test_add_func ("/edit/wall-through-a-crowd", test_wall_through_a_crowd);
  g_test_add_func ("/edit/fullest-maze-opens-again", test_fullest_maze_opens_again);
  g_test_add_func ("/edit/painting-over-many-ends", test_painting_over_many_ends);
  return g_test_run ();
}
