/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading, beside copying the bytes and counting their lines; and the sizes and times of exports.
 */

#include "test-drawing.h"
#include "test-support.h"

#include "export/maze-export.h"
#include "formats/maze-reader.h"
#include "formats/text/maze-tile-text.h"

#include <string.h>

#define N_ROUNDS 5

static GBytes *
write_maze (guint target, int side, int tile)
{
  g_autoptr (MazeDocument) document = test_generate ("kruskal", side, side, 1, 0);
  g_autoptr (MazePicture) picture = maze_picture_new (document);

  picture->tile = tile;
  return maze_export (picture, target, NULL, NULL, NULL, NULL);
}

static void
read_maze (GBytes *bytes)
{
  g_autoptr (MazeReading) reading = maze_read (bytes, NULL, NULL);

  g_assert_nonnull (reading);
}

static void
copy_and_count_lines (GBytes *bytes)
{
  gsize size = g_bytes_get_size (bytes);
  g_autofree char *copy = g_memdup2 (g_bytes_get_data (bytes, NULL), size);
  guint n_lines = 0;

  for (const char *at = copy; (at = memchr (at, '\n', copy + size - at)) != NULL; at++)
    n_lines++;
  g_assert_cmpuint (n_lines, >, 0);
}

static double
time_best (void (*work) (GBytes *bytes), GBytes *bytes)
{
  double best = G_MAXDOUBLE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (GTimer) timer = g_timer_new ();

      work (bytes);
      best = MIN (best, g_timer_elapsed (timer, NULL) * 1e3);
    }
  return best;
}

static void
measure_growth (guint target)
{
  g_autoptr (GBytes) small = write_maze (target, 1001, 2);
  g_autoptr (GBytes) large = write_maze (target, 4001, 2);

  if (large != NULL)
    {
      double time = time_best (read_maze, large);

      g_print ("%-10s 4001x4001 %6.0f ms, %4.1f times that of 1001x1001\n",
               maze_target_get_names (target).name, time, time / time_best (read_maze, small));
    }
}

/* With symbols that are not our own, so that the readers propose and the judge decides. */
static void
measure_foreign_grid (const char *symbols)
{
  g_autoptr (MazeDocument) document = test_generate ("kruskal", 4001, 4001, 1, 0);
  GString *text = g_string_new ("A title\n4001 4001\n");

  maze_tile_text_write (document->grid, symbols, text);

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);

  g_print ("A character grid of 4001x4001 in “%s”: %.0f ms\n", symbols + 1,
           time_best (read_maze, bytes));
}

static void
measure_photograph (void)
{
  g_autoptr (MazeDocument) document = test_generate ("kruskal", 41, 61, 1, 0);
  TestStyle style = { .pitch = 100,
                      .wall = 12,
                      .margin = 250,
                      .wall_colour = 0x303030,
                      .paper_colour = 0xf0e8d0,
                      .has_title = TRUE,
                      .tilt = 0.08,
                      .taper = 0.04,
                      .shade = 0.5,
                      .blur = 2,
                      .noise = 8,
                      .quality = 90 };
  g_autoptr (GBytes) bytes = test_draw_maze (document->grid, &style);
  g_autoptr (MazeReading) reading = maze_read (bytes, NULL, NULL);

  g_assert_true (reading != NULL && reading->doubt == NULL);
  g_assert_true (maze_grid_equal (reading->document->grid, document->grid));
  g_print ("A tilted photograph of 12 megapixels: %.0f ms\n", time_best (read_maze, bytes));
}

int
main (void)
{
  g_autoptr (GBytes) native = write_maze (maze_target_find ("maze"), 4001, 1);
  g_autoptr (GBytes) svg = write_maze (MAZE_TARGET_SVG, 201, 16);
  double ours = time_best (read_maze, native);
  double copying = time_best (copy_and_count_lines, native);

  g_print ("A .maze of 4001x4001: %.1f ms; copying and counting lines %.1f ms; %.1f times\n", ours,
           copying, ours / copying);
  measure_foreign_grid ("## SE");
  measure_foreign_grid ("11023");
  measure_photograph ();
  measure_growth (MAZE_TARGET_PNG);
  for (guint target = MAZE_TARGET_FIRST_WRITER; target < maze_count_targets (); target++)
    measure_growth (target);
  g_print ("SVG of 201x201: %zu kB\n", g_bytes_get_size (svg) / 1000);
  return 0;
}
