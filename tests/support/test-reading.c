/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-reading.h"

#include "formats/maze-format.h"
#include "formats/maze-reader.h"

static void
assert_can_be_shown (const char *text)
{
  g_assert_true (text == NULL || g_utf8_validate (text, -1, NULL));
}

gboolean
test_check_reading (const guint8 *data, gsize size, guint choice)
{
  const MazeHints hints[] = {
    { NULL },
    { NULL },
    { .swaps = TRUE, .threshold = 90 },
    { .crop = { { 1, 2 }, { 30, 33 } }, .rows = 7, .columns = 9, .from = { 2, 2 } },
    { (char *) "1,#", (char *) "2", (char *) "出" },
  };
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (MazeReading) reading =
      maze_read (bytes, &hints[choice % G_N_ELEMENTS (hints)], &error);

  if (reading == NULL)
    {
      assert_can_be_shown (error->message);
      return FALSE;
    }

  g_autofree char *notes = maze_reading_join_notes (reading, 1);
  g_autoptr (GBytes) saved = maze_format_write (reading->document);
  g_autoptr (MazeReading) again = maze_read (saved, NULL, &error);

  g_assert_no_error (error);
  assert_can_be_shown (notes);
  assert_can_be_shown (reading->doubt);
  for (guint i = 0; i < reading->symbols->len; i++)
    assert_can_be_shown (g_array_index (reading->symbols, MazeSymbol, i).text);

  g_autoptr (GBytes) saved_again = maze_format_write (again->document);

  g_assert_true (g_bytes_equal (saved, saved_again));
  g_assert_cmpuint (again->document->grid->entrances->len, ==,
                    reading->document->grid->entrances->len);
  g_assert_cmpuint (again->document->grid->exits->len, ==, reading->document->grid->exits->len);
  return TRUE;
}
