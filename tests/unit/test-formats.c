/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-reading.h"
#include "test-support.h"

#include "core/maze-error.h"
#include "formats/maze-format.h"
#include "formats/maze-notation.h"
#include "formats/maze-reader.h"

#include <string.h>

static const char garden[] =
    "maze 1\nsize: 5x7\ntitle: 花园 <b>%s</b>\nrecipe: --seed 1\ntime-limit: 60\n"
    "monster: 4,4 RR\nmonster: 2,3\nx-later: kept: as it is\n\n"
    "######_\n#S....#\n#.#.#.#\n#.....G\n#######\n";

static const char marsh[] =
    "maze 2\nsize: 3x4\ndiagonals: octile\nground: 3,4 5\nmonster: 1,2 3L9\n\n"
    "S.9#\n.2..\n#37G\n";

static MazeDocument *
read_data (const char *data, gsize size, const MazeHints *symbols, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  g_autoptr (MazeReading) reading = maze_read (bytes, symbols, error);

  return reading != NULL ? g_steal_pointer (&reading->document) : NULL;
}

static void
assert_reads_as (const char *data, gsize size, const MazeHints *symbols, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MazeDocument) document = read_data (data, size, symbols, &error);

  g_assert_no_error (error);

  g_autofree char *text = test_document_to_text (document);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_every_key_survives (void)
{
  assert_reads_as (garden, strlen (garden), NULL, garden);
}

static void
test_write_then_read (void)
{
  MazeRandom random = { 6 };

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (MazeDocument) document = maze_document_new (test_random_grid (&random, 30));
      g_autofree char *text = test_document_to_text (document);
      g_autoptr (MazeGrid) read = test_grid_from_text (text);

      g_assert_true (maze_grid_equal (read, document->grid));
      g_assert_cmpuint (read->exits->len, ==, document->grid->exits->len);
    }
}

static void
test_ways_of_saving (void)
{
  static const char *const replacements[][2] = { { "\n", "\r\n" },
                                                 { "\n", "\r" },
                                                 { "\n", " \t\n" },
                                                 { "#\n", "#\n\n" },
                                                 { "S.", "s." },
                                                 { "RR", "rr" },
                                                 { "maze 1", "\xef\xbb\xbfmaze 1" },
                                                 { "maze 1", "\nMAZE 1" },
                                                 { "#######\n", "#######" } };
  static const char *const encodings[] = { "UTF-16", "UTF-16LE", "UTF-16BE" };

  for (guint i = 0; i < G_N_ELEMENTS (replacements); i++)
    {
      g_autoptr (GString) text = g_string_new (garden);

      g_assert_cmpuint (g_string_replace (text, replacements[i][0], replacements[i][1], 0), >, 0);
      assert_reads_as (text->str, text->len, NULL, garden);
    }
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize size;
      g_autofree char *data = g_convert (garden, -1, encodings[i], "UTF-8", NULL, &size, NULL);

      assert_reads_as (data, size, NULL, garden);
    }
}

static void
test_named_symbols (void)
{
  const char *text = "█A█ \n█  B\n";
  MazeHints symbols = { (char *) "█", (char *) "A", (char *) "B" };

  assert_reads_as (text, strlen (text), &symbols, "maze 1\nsize: 2x4\n\n#S#.\n#..G\n");
}

static void
test_versions (void)
{
  static const char *const cases[][2] = {
    { "maze 2\ndiagonals: none\nground: 1,1 1\n\nS.G\n", "maze 1\nsize: 1x3\n\nS.G\n" },
    { "maze 2\n\nS5G\n", "maze 2\nsize: 1x3\n\nS5G\n" },
    { "Maze 2\r\nDiagonals： FREE\r\nground: １，３　７\r\nmonster: 1,2 1\r\ns ５ g\r\n9 . #\r\n",
      "maze 2\nsize: 2x3\ndiagonals: free\nground: 1,3 7\nmonster: 1,2 1\n\nS5G\n9.#\n" },
    { "maze 1\ndiagonals: free\nground: x\n\nS.G\n",
      "maze 1\nsize: 1x3\ndiagonals: free\nground: x\n\nS.G\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads_as (cases[i][0], strlen (cases[i][0]), NULL, cases[i][1]);
}

static void
test_unknown_keys_do_not_come_to_life (void)
{
  g_autoptr (MazeDocument) document =
      test_document_from_text ("maze 1\nDiagonals: some\nx: y\nground: 1,1 5\n\nS.G\n");

  maze_grid_set_diagonals (document->grid, MAZE_DIAGONALS_OCTILE);

  g_autofree char *text = test_document_to_text (document);

  g_assert_cmpstr (text, ==, "maze 2\nsize: 1x3\ndiagonals: octile\nx: y\n\nS.G\n");
}

static void
test_errors_name_line_and_cause (void)
{
  static const char *const cases[][2] = {
    { "", "*empty" },
    { "\xef\xbb\xbf", "*not a maze*" },
    { "maze 1\n", "Line 1: *ends before its tiles*" },
    { "maze 3\n\n#\n", "Line 1: *version 3*newer*" },

    { "maze 1\nsize: big\n\n#\n", "Line 2: The size*" },
    { "maze 1\nsize: 99999999999x5\n\n#\n", "Line 2: *at most 10001*" },
    { "maze 1\nsize: 1x1\nsize: 1x1\n\n#\n", "Line 3: *twice*" },
    { "maze 1\ntime-limit: -4\n\n#\n", "Line 2: *time limit*" },

    { "maze 1\nmonster: 1,1 RX\n\n...\n", "Line 2: A monster*" },
    { "maze 1\nmonster: 1,1 RR\n\n..#\n", "Line 2: *wall*1,3" },
    { "maze 1\nmonster: 99999999999,1 D\n\n..#\n", "Line 2: *edge*" },
    { "maze 1\nmonster: 1,1 3\n\n..\n..\n", "Line 2: *diagonals forbids*2,2" },
    { "maze 2\ndiagonals: octile\nmonster: 1,1 3\n\n.#\n..\n", "Line 3: *diagonals forbids*2,2" },
    { "maze 2\ndiagonals: yes\n\n#\n", "Line 2: *none, free or octile" },
    { "maze 2\ndiagonals: free\ndiagonals: none\n\n#\n", "Line 3: *twice*" },
    { "maze 2\nground: 1,1\n\nS\n", "Line 2: Ground must be a position and its cost*" },
    { "maze 2\nground: 5\n\nS\n", "Line 2: Ground must be a position and its cost*" },
    { "maze 2\nground: 1,1 0\n\nS\n", "Line 2: *from 1 to 9" },
    { "maze 2\nground: 1,1 10\n\nS\n", "Line 2: *from 1 to 9" },
    { "maze 2\nground: 1,1 2.5\n\nS\n", "Line 2: *from 1 to 9" },
    { "maze 2\nground: 1,2 5\n\nS#\n", "Line 2: *no open tile at 1,2*" },
    { "maze 2\nground: 9,9 5\n\nS#\n", "Line 2: *no open tile at 9,9*" },
    { "maze 2\nground: 1,1 5\nground: 1,1 6\n\nS\n", "Line 3: *already has ground 5" },
    { "maze 2\nsize: 1x3\n\nS1G\n", "Line 4, column 2: “1” is not a cost*" },
    { "maze 1\nsize: 1x3\n\nS5G\n", "Line 4, column 2: “5” is not a tile*" },
    { "maze 1\nsize: 1x2\n\n##\n##\n", "Line 5: *more rows*" },
    { "maze 1\n\n###\n#?#\n", "Line 4, column 2: “?” is not a tile*" },
    { "maze 1\n\n###\n#\xe8#\n", "Line 4, column 2: “è” is not a tile*" },
    { "maze 1\n\n###\n\n##\n", "Line 5: *is 2*is 3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_data (cases[i][0], strlen (cases[i][0]), NULL, &error));
      if (!g_pattern_match_simple (cases[i][1], error->message))
        g_test_fail_printf ("“%s” does not match “%s”", error->message, cases[i][1]);
    }
}

static void
test_every_cut_is_noticed (void)
{
  for (gsize size = strlen ("maze 1"); size < strlen (garden) - 1; size++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_data (garden, size, NULL, &error));
      g_assert_true (g_str_has_prefix (error->message, "Line "));
    }
}

static void
test_limits (void)
{
  g_autofree char *wide = g_strnfill (10002, '#');
  g_autoptr (GString) tall = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  while (tall->len < (gsize) 2 * 10002)
    g_string_append (tall, "#\n");

  g_autoptr (MazeDocument) widest = read_data (wide, 10001, NULL, NULL);
  g_autoptr (MazeDocument) tallest = read_data (tall->str, tall->len - 2, NULL, NULL);

  g_assert_cmpint (widest->grid->columns, ==, 10001);
  g_assert_cmpint (tallest->grid->rows, ==, 10001);
  g_assert_null (read_data (wide, 10002, NULL, &error));
  g_assert_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE);
  g_clear_error (&error);
  g_assert_null (read_data (tall->str, tall->len, NULL, &error));
  g_assert_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE);
}

static void
test_damage_never_crashes (void)
{
  MazeRandom random = { 7 };

  for (guint round = 0; round < 20000; round++)
    {
      const char *whole = maze_random_below (&random, 3) > 0 ? garden : marsh;
      g_autofree char *data = g_strdup (whole);

      for (guint i = 0; i <= round % 3; i++)
        data[maze_random_below (&random, strlen (whole))] = (char) maze_random_below (&random, 256);
      test_check_reading ((const guint8 *) data, strlen (whole), round);
    }
}

static void
test_notations (void)
{
  static const char *const expected[][2] = {
    { "moves", "1,1 RDL" },
    { "tiles", "(1,1) (1,2) (2,2) (2,1)" },
    { "triples", "(1,1,1) (1,2,2) (2,2,3) (2,1,0)" },
    { "grid", "Sv#\nG<." },
  };
  g_autoptr (MazeGrid) grid = test_grid_from_text ("S.#\nG..\n");
  g_autoptr (MazePath) path =
      maze_path_new_from_letters (maze_square_boards, (MazePosition){ 0, 0 }, "RDL");

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      maze_notation_find (expected[i][0])->write (path, grid, 1, text);
      g_assert_cmpstr (text->str, ==, expected[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/every-key-survives", test_every_key_survives);
  g_test_add_func ("/formats/write-then-read", test_write_then_read);
  g_test_add_func ("/formats/ways-of-saving", test_ways_of_saving);
  g_test_add_func ("/formats/named-symbols", test_named_symbols);
  g_test_add_func ("/formats/versions", test_versions);
  g_test_add_func ("/formats/unknown-keys-do-not-come-to-life",
                   test_unknown_keys_do_not_come_to_life);
  g_test_add_func ("/formats/errors-name-line-and-cause", test_errors_name_line_and_cause);
  g_test_add_func ("/formats/every-cut-is-noticed", test_every_cut_is_noticed);
  g_test_add_func ("/formats/limits", test_limits);
  g_test_add_func ("/formats/damage-never-crashes", test_damage_never_crashes);
  g_test_add_func ("/formats/notations", test_notations);
  return g_test_run ();
}
