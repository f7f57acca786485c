/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-reading.h"
#include "test-support.h"

#include "export/maze-export.h"
#include "formats/maze-reader.h"
#include "formats/write/maze-writer.h"
#include "generate/maze-generator.h"

#include <string.h>

#define MOUSE_SIDE 33

static gboolean
has_same_walls (const MazeGrid *a, const MazeGrid *b)
{
  gboolean is_same = a->rows == b->rows && a->columns == b->columns;

  for (gsize i = 0; is_same && i < a->n_indices; i++)
    is_same = maze_tile_is_open (a->tiles[i]) == maze_tile_is_open (b->tiles[i]);
  return is_same;
}

/* Half of them are on the lattice, and some of those have the size and the frame of a contest's. */
static MazeDocument *
pick_document (MazeRandom *random)
{
  MazeRecipe recipe = maze_recipe_default ();
  guint kind = maze_random_below (random, 4);

  if (kind >= 2)
    return maze_document_new (test_random_grid (random, 14));
  recipe.seed = maze_random_next (random);
  recipe.rows = kind == 0 ? MOUSE_SIDE : 5 + 2 * (int) maze_random_below (random, 9);
  recipe.columns = kind == 0 ? MOUSE_SIDE : 5 + 2 * (int) maze_random_below (random, 9);
  recipe.loops = maze_random_below (random, 9);
  recipe.ends = maze_random_below (random, MAZE_N_ENDS);
  return maze_generate (&recipe, NULL, NULL);
}

static gboolean
is_in_frame (const MazeGrid *grid, MazePosition at)
{
  return at.row == 0 || at.column == 0 || at.row == grid->rows - 1 ||
         at.column == grid->columns - 1;
}

static gboolean
wall_up_frame (MazeGrid *grid)
{
  gboolean had_gaps = FALSE;

  for (MazePosition at = { 0 }; at.row < grid->rows; at.row++)
    for (at.column = 0; at.column < grid->columns; at.column++)
      if (is_in_frame (grid, at) && maze_tile_is_open (maze_grid_get (grid, at)))
        {
          maze_grid_set (grid, maze_grid_index (grid, at), MAZE_TILE_WALL);
          had_gaps = TRUE;
        }
  return had_gaps;
}

static void
test_round_trip (gconstpointer data)
{
  const MazeWriter *writer = data;
  MazeRandom random = { 61 };
  guint n_written = 0;

  for (int round = 0; round < 600; round++)
    {
      g_autoptr (MazeDocument) document = pick_document (&random);
      g_autoptr (GError) error = NULL;
      g_autofree char *loss = NULL;
      g_autoptr (GBytes) bytes = maze_writer_write (writer, document, &loss, &error);

      if (bytes == NULL)
        {
          g_assert_true (writer->has_cells);
          continue;
        }

      gboolean had_gaps = writer->is_enclosed && wall_up_frame (document->grid);

      g_assert_cmpint (loss != NULL && strstr (loss, "were closed") != NULL, ==, had_gaps);

      g_autoptr (MazeReading) reading = maze_read (bytes, NULL, &error);
      g_autofree char *text = test_document_to_text (document);

      /* With no frame, walls may look like a way between the corners. Then the reader asks. */
      if (reading != NULL && reading->doubt != NULL && !maze_grid_is_lattice (document->grid))
        {
          maze_reading_free (reading);
          reading = maze_read (bytes, &(MazeHints){ .wall = (char *) "1" }, &error);
        }
      if (reading == NULL || reading->doubt != NULL ||
          !has_same_walls (document->grid, reading->document->grid))
        g_error ("These walls did not come back:\n%s", text);
      if (loss == NULL && document->grid->entrances->len + document->grid->exits->len > 0)
        g_assert_true (maze_grid_equal (document->grid, reading->document->grid));
      n_written++;
    }
  g_assert_cmpuint (n_written, >, 50);
}

static void
test_loss_is_told (void)
{
  g_autoptr (MazeDocument) document = test_document_from_text (
      "maze 1\ntitle: T\ntime-limit: 5\nmonster: 2,3 R\n\n######_\n#S...G#\n#######\n");
  g_autofree char *loss = NULL;
  g_autoptr (GBytes) bytes =
      maze_writer_write (&maze_writers[maze_target_find ("movingai") - MAZE_TARGET_FIRST_WRITER],
                         document, &loss, NULL);

  g_assert_nonnull (bytes);
  g_assert_cmpstr (loss, ==,
                   "Lost in this format: where the entrances and exits are, the shape, the "
                   "monsters, the time limit, the title.");
}

static void
assert_written (const char *maze, const char *format, const char *expected,
                const char *expected_loss)
{
  g_autoptr (MazeDocument) document = test_document_from_text (maze);
  g_autofree char *loss = NULL;
  g_autoptr (GBytes) bytes = maze_writer_write (
      &maze_writers[maze_target_find (format) - MAZE_TARGET_FIRST_WRITER], document, &loss, NULL);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), expected,
                   strlen (expected));
  g_assert_cmpstr (loss, ==, expected_loss);
}

static void
test_micromouse_frames (void)
{
#define CLOSED "The gaps in the frame were closed, as micromouse programs require."
#define LOST " Lost in this format: where the entrances and exits are."
  assert_written ("#####\nS...#\n###.#\n#...#\n#G###\n", "micromouse",
                  "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n", CLOSED);
  assert_written ("#G###\nS...#\n###.#\n#...G\n#####\n", "micromouse",
                  "o---o---o\n| S     |\no---o   o\n|     G |\no---o---o\n", CLOSED LOST);
  assert_written ("#######\nS.....G\n#######\n", "num", "0 0 1 0 1 1\n1 0 1 0 1 0\n2 0 1 1 1 0 \n",
                  CLOSED LOST);
}

static void
test_png_reads_back (void)
{
  MazeRandom random = { 62 };

  for (int round = 0; round < 300; round++)
    {
      g_autoptr (MazeDocument) document = pick_document (&random);
      g_autoptr (MazePicture) picture = maze_picture_new (document);

      picture->tile = 1 + (int) maze_random_below (&random, 12);
      picture->wall_style = maze_random_below (&random, 2) ? MAZE_WALLS_LINES : MAZE_WALLS_BLOCKS;
      picture->thickness = 0.1 * (1 + maze_random_below (&random, 10));
      picture->wants_solution = (gboolean) maze_random_below (&random, 2);
      picture->is_black_on_white = (gboolean) maze_random_below (&random, 2);
      picture->is_transparent = (gboolean) maze_random_below (&random, 2);

      g_autoptr (GBytes) bytes = maze_export (picture, MAZE_TARGET_PNG, NULL, NULL, NULL, NULL);
      g_autoptr (MazeReading) reading = maze_read (bytes, NULL, NULL);
      g_autofree char *text = test_document_to_text (document);

      if (reading == NULL || !has_same_walls (document->grid, reading->document->grid))
        g_error ("At %d pixels, style %d, thickness %g, these walls did not come back:\n%s",
                 picture->tile, picture->wall_style, picture->thickness, text);
    }
}

static void
mutate (GByteArray *data, MazeRandom *random)
{
  static const char *const words[] = {
    "\n", " ", ",",  "0",  "-1",   "99999", "{",  "]", "\"",
    "+",  "|", "墙", "１", "\xff", "\r",    "/*", "S", "maze 1\n"
  };
  guint place = maze_random_below (random, data->len);
  guint length = 1 + maze_random_below (random, MIN (data->len - place, 40));
  const char *word = words[maze_random_below (random, G_N_ELEMENTS (words))];

  switch (maze_random_below (random, 4))
    {
    case 0:
      data->data[place] = (guint8) maze_random_next (random);
      break;
    case 1:
      g_byte_array_remove_range (data, place, length - (length == data->len));
      break;
    case 2:
      g_byte_array_set_size (data, place + 1);
      break;
    default:
      g_array_insert_vals ((GArray *) data, place, word, strlen (word));
    }
}

static void
test_damage_never_crashes (void)
{
  MazeRandom random = { 63 };
  guint n_read = 0;

  for (guint round = 0; round < 400; round++)
    {
      g_autoptr (MazeDocument) document = pick_document (&random);
      g_autoptr (MazePicture) picture = maze_picture_new (document);
      guint target = round % maze_count_targets ();

      picture->tile = 2;

      g_autoptr (GBytes) bytes = maze_export (picture, target, maze_papers, NULL, NULL, NULL);

      /* Even a small drawing is read as a picture of millions of pixels. */
      guint n_tries = target == maze_target_find ("svg") ? 1 : 40;

      for (guint i = 0; i < n_tries && bytes != NULL; i++)
        {
          g_autoptr (GByteArray) data = g_bytes_unref_to_array (g_bytes_ref (bytes));

          for (guint n = 0; n <= i % 3; n++)
            mutate (data, &random);
          n_read += test_check_reading (data->data, data->len, i);
        }
    }
  g_assert_cmpuint (n_read, >, 500);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < maze_n_writers; i++)
    {
      g_autofree char *path = g_strconcat ("/writers/round-trip/", maze_writers[i].name, NULL);

      if (!maze_writers[i].is_for_others)
        g_test_add_data_func (path, &maze_writers[i], test_round_trip);
    }
  g_test_add_func ("/writers/loss-is-told", test_loss_is_told);
  g_test_add_func ("/writers/micromouse-frames", test_micromouse_frames);
  g_test_add_func ("/writers/png-reads-back", test_png_reads_back);
  g_test_add_func ("/writers/damage-never-crashes", test_damage_never_crashes);
  return g_test_run ();
}
