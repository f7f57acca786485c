/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The record of a mouse, its picture, and the session that paces it. The rules themselves are
 * checked through the command line. */

#include "test-support.h"
#include "test-workspace.h"

#include "model/programs/maze-mouse-session.h"

#include <string.h>

#define SIDE 3
#define MAZE "#######\n#.....#\n#.###.#\n#..G#.#\n#.###.#\n#S....#\n#######\n"
#define ASK "ask() { echo \"$1\"; read -r reply; }; "
#define SPINNER ASK "while ask turnLeft; do :; done"

typedef struct
{
  MazeMouseMarks cells[SIDE][SIDE];
} Sheet;

static MazeArena *
make_arena (void)
{
  g_autoptr (MazeGrid) grid = test_grid_from_text (MAZE);

  return maze_arena_new (grid, FALSE, NULL);
}

static void
draw (MazeMouseRecord *record, const char *line)
{
  MazeMouseRequest request = maze_mouse_request_parse (line);

  g_assert_true (maze_mouse_verb_draws (request.verb));
  g_assert_true (maze_mouse_record_add_drawing (record, &request));
}

static void
mark_wall (Sheet *sheet, int x, int y, int side, gboolean is_set)
{
  if (x >= 0 && x < SIDE && y >= 0 && y < SIDE)
    sheet->cells[x][y].walls = (sheet->cells[x][y].walls & ~(1 << side)) | is_set << side;
}

/* Changes the sheet, and returns the command that does the same. */
static char *
scribble (Sheet *sheet, GRand *dice)
{
  int x = g_rand_int_range (dice, 0, SIDE);
  int y = g_rand_int_range (dice, 0, SIDE);
  int pick = g_rand_int_range (dice, 0, 4);
  int kind = g_rand_int_range (dice, 0, 10);
  MazeMouseMarks *cell = &sheet->cells[x][y];

  if (kind < 4)
    {
      mark_wall (sheet, x, y, pick, kind < 2);
      mark_wall (sheet, x + (pick == 1) - (pick == 3), y + (pick == 0) - (pick == 2), pick ^ 2,
                 kind < 2);
      return g_strdup_printf ("%sWall %d %d %c", kind < 2 ? "set" : "clear", x, y, "nesw"[pick]);
    }
  if (kind < 6)
    {
      cell->color = "rgbV"[pick];
      return g_strdup_printf ("setColor %d %d %c", x, y, cell->color);
    }
  if (kind < 8)
    {
      g_snprintf (cell->text, sizeof cell->text, "%.*s", pick, "a b");
      return g_strdup_printf ("setText %d %d %s", x, y, cell->text);
    }
  for (int i = 0; i < SIDE * SIDE; i++)
    if (kind == 8)
      sheet->cells[i / SIDE][i % SIDE].color = '\0';
    else
      *sheet->cells[i / SIDE][i % SIDE].text = '\0';
  return g_strdup (kind == 8 ? "clearAllColor" : "clearAllText");
}

static void
test_rewinding_equals_snapshots (void)
{
  g_autoptr (MazeArena) arena = make_arena ();
  g_autoptr (MazeMouseRecord) record = maze_mouse_record_new (arena);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  MazeSimulator state = maze_simulator_start (arena);
  Sheet sheets[200] = { 0 };

  for (guint step = 0; step < G_N_ELEMENTS (sheets); step++)
    {
      if (step > 0)
        {
          sheets[step] = sheets[step - 1];
          maze_mouse_record_add_move (record, &state);
        }
      for (int n = g_rand_int_range (dice, 0, 5); n > 0; n--)
        {
          g_autofree char *line = scribble (&sheets[step], dice);

          draw (record, line);
        }
      draw (record, "setWall 3 0 w");

      guint shown = g_rand_int_range (dice, 0, (int) step + 1);

      maze_mouse_record_seek (record, shown);
      for (int i = 0; i < SIDE * SIDE; i++)
        {
          MazeMouseMarks marks =
              maze_mouse_record_get_marks (record, (MazeSpot){ i / SIDE, i % SIDE });
          const MazeMouseMarks *expected = &sheets[shown].cells[i / SIDE][i % SIDE];

          g_assert_cmpint (marks.walls, ==, expected->walls);
          g_assert_cmpint (marks.color, ==, expected->color);
          g_assert_cmpstr (marks.text, ==, expected->text);
        }
    }
}

static void
test_text_and_log_are_cut_between_characters (void)
{
  g_autoptr (MazeArena) arena = make_arena ();
  g_autoptr (MazeMouseRecord) record = maze_mouse_record_new (arena);
  MazeMouseRequest request = maze_mouse_request_parse ("setText 1 2  鼠\xff 3456789\r");

  g_assert_cmpstr (request.text, ==, " ?? 345678");
  maze_mouse_record_add_log (record, "one\ntwo\n电脑鼠");
  test_assert_caption (maze_mouse_record_dup_log (record, 0, 15), "two\n电脑鼠");
  test_assert_caption (maze_mouse_record_dup_log (record, 0, 7), "脑鼠");
}

static MazeColor
get_pixel (MazeMousePicture *picture, int x, int y)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, picture->width, picture->height);
  cairo_t *cr = cairo_create (surface);

  maze_mouse_record_seek (picture->record, 0);
  maze_mouse_picture_draw (picture, cr);
  cairo_surface_flush (surface);

  MazeColor color = ((MazeColor *) cairo_image_surface_get_data (surface))[y * picture->width + x];

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return color & 0xffffff;
}

/* Cells are 40 pixels, inside a margin of 8. */
static void
test_picture (void)
{
  g_autoptr (MazeArena) arena = make_arena ();
  g_autoptr (MazeMouseRecord) record = maze_mouse_record_new (arena);
  const MazePalette *palette = &maze_palette_light;
  MazeMousePicture picture = { arena, record, 0, palette, 136, 136, 8 };
  MazeSpot cell;

  g_assert_cmphex (get_pixel (&picture, 28, 108), !=, palette->paper);
  g_assert_cmphex (get_pixel (&picture, 108, 28), ==, palette->paper);
  g_assert_cmphex (get_pixel (&picture, 68, 48), !=, palette->wall);
  draw (record, "setColor 2 2 r");
  draw (record, "setWall 1 2 s");
  g_assert_cmphex (get_pixel (&picture, 108, 28), !=, palette->paper);
  g_assert_cmphex (get_pixel (&picture, 68, 48), ==, palette->wall);

  g_assert_true (maze_mouse_picture_locate (&picture, 108, 68, &cell));
  g_assert_true (maze_spot_equal (cell, (MazeSpot){ 2, 1 }));
  picture.least_cell = 120;
  g_assert_true (maze_mouse_picture_locate (&picture, 108, 68, &cell));
  g_assert_true (maze_spot_equal (cell, arena->start));
}

static MazeMouseSession *
start_session (MazeWorkspace *workspace, const char *script)
{
  g_autoptr (MazeProgramChoice) program = maze_program_choice_new ();
  g_autofree char *command = g_strdup_printf ("sh -c '%s'", script);
  MazeMouseSession *session =
      maze_mouse_session_new (workspace->model, workspace->choices, program);

  g_object_set (program, "command", command, "folder", "/", NULL);
  maze_mouse_session_run (session);
  return session;
}

static guint
get_number (gpointer session, const char *property)
{
  guint number;

  g_object_get (session, property, &number, NULL);
  return number;
}

static void
await_text (gpointer session, const char *property, const char *pattern)
{
  for (;; g_main_context_iteration (NULL, TRUE))
    {
      g_autofree char *text = test_dup_text (session, property);

      if (g_pattern_match_simple (pattern, text))
        return;
    }
}

static void
test_the_program_keeps_to_the_step_on_show (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (MAZE);
  g_autoptr (MazeMouseSession) session = start_session (
      workspace, ASK "until ask wasReset; echo $reply >&2; [ $reply = true ]; do ask turnLeft; "
                     "done; ask ackReset; ask wasReset; echo $reply >&2");
  MazeTimeline *timeline = MAZE_TIMELINE (session);

  maze_timeline_go (timeline, MAZE_GO_NEXT);
  maze_timeline_go (timeline, MAZE_GO_NEXT);
  await_text (session, "log", "false\nfalse\nfalse\n");
  g_assert_cmpuint (get_number (session, "n-steps"), ==, 2);
  g_assert_cmpint (maze_mouse_session_get_state (session).pose.heading, ==, 4);

  maze_timeline_go (timeline, MAZE_GO_PREVIOUS);
  test_assert_caption (test_dup_text (session, "log"), "false\nfalse\n");
  g_assert_cmpint (maze_mouse_session_get_state (session).pose.heading, ==, 6);

  maze_mouse_session_reset (session);
  test_assert_caption (test_dup_text (session, "caption"), "Move 2 *ackReset");
  maze_timeline_go (timeline, MAZE_GO_LAST);
  test_settle ();
  test_assert_caption (test_dup_text (session, "log"), "false\nfalse\nfalse\ntrue\nfalse\n");
  test_assert_caption (test_dup_text (session, "caption"), "Move 4 of 4 *ended*");

  maze_timeline_play_or_pause (timeline);
  g_assert_cmpuint (get_number (session, "step"), ==, 0);
  maze_mouse_session_advance (session, 10);
  g_assert_cmpuint (get_number (session, "step"), ==, 4);
  g_assert_false (get_number (session, "playing"));
}

/* test_settle() returns only once the program is dead. */
static void
test_whatever_ends_it_kills_the_program (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (MAZE);

  for (int way = 0; way < 3; way++)
    {
      g_autoptr (MazeMouseSession) session = start_session (workspace, SPINNER);

      maze_timeline_seek (MAZE_TIMELINE (session), 3);
      await_text (session, "caption", "Move 3 *");
      if (way == 0)
        maze_mouse_session_stop (session);
      else if (way == 1)
        test_workspace_click (workspace, MAZE_TILE_WALL, 1, 2);
      else
        g_clear_object (&session);
      test_settle ();
      if (session != NULL)
        g_assert_cmpuint (get_number (session, "n-steps"), ==, way == 0 ? 3 : 0);
    }
}

static void
test_it_follows_the_maze (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (MAZE);
  g_autoptr (MazeMouseSession) session = start_session (workspace, "exit 4");

  test_settle ();
  test_assert_caption (test_dup_text (session, "caption"), "*status 4*");
  test_workspace_click (workspace, MAZE_TILE_WALL, 1, 1);
  test_assert_caption (test_dup_text (session, "obstacle"), "*2,2 is solid");
  g_assert_false (get_number (session, "can-run"));
  maze_model_undo (workspace->model);
  g_assert_true (get_number (session, "can-run"));

  test_workspace_click (workspace, MAZE_TILE_ENTRANCE, 1, 5);
  g_assert_cmpint (maze_mouse_session_get_state (session).pose.spot.x, ==, 1);
  g_object_set (session, "marked-ends", TRUE, NULL);
  g_assert_cmpint (maze_mouse_session_get_state (session).pose.spot.x, ==, 5);
  test_settle ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mouse/rewinding-equals-snapshots", test_rewinding_equals_snapshots);
  g_test_add_func ("/mouse/text-and-log-are-cut-between-characters",
                   test_text_and_log_are_cut_between_characters);
  g_test_add_func ("/mouse/picture", test_picture);
  g_test_add_func ("/mouse/the-program-keeps-to-the-step-on-show",
                   test_the_program_keeps_to_the_step_on_show);
  g_test_add_func ("/mouse/whatever-ends-it-kills-the-program",
                   test_whatever_ends_it_kills_the_program);
  g_test_add_func ("/mouse/it-follows-the-maze", test_it_follows_the_maze);
  return g_test_run ();
}
