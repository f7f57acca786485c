/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/book/maze-book-pictures.h"

#include "core/maze-error.h"
#include "export/book/maze-puzzle-drawing.h"
#include "export/maze-file-set.h"

#include <cairo-svg.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <math.h>

#define POINTS_PER_INCH 72.0
#define MAX_MEGAPIXELS 150
#define MAX_SIDE 32000

/* In points, so that nothing touches the edge. */
#define BORDER 4

typedef struct
{
  const MazeBookPlan *plan;
  MazeFrame frame;
  MazePoint size;
  guint dpi;
} Format;

static void
draw (const Format *self, const MazePuzzle *puzzle, gboolean is_answer, cairo_t *cr)
{
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  if (is_answer)
    maze_puzzle_draw_answer (puzzle, self->frame, self->plan->wall, self->plan->book->font, cr);
  else
    maze_puzzle_draw (puzzle, self->frame, self->plan->wall, self->plan->book->font, cr);
}

static GBytes *
write_svg (const Format *self, const MazePuzzle *puzzle, gboolean is_answer, GError **error)
{
  g_autoptr (MazeSheet) sheet = maze_sheet_new_svg (self->size.x, self->size.y);

  cairo_svg_surface_set_document_unit (cairo_get_target (sheet->cr), CAIRO_SVG_UNIT_PT);
  draw (self, puzzle, is_answer, sheet->cr);
  return maze_sheet_finish (sheet, error);
}

static int
count_pixels (const Format *self, double points)
{
  return (int) lround (points * self->dpi / POINTS_PER_INCH);
}

/* Through GdkPixbuf, since Cairo records no resolution. */
static GBytes *
encode (cairo_surface_t *surface, guint dpi, GError **error)
{
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);
  guint8 *pixels = cairo_image_surface_get_data (surface);
  g_autofree char *resolution = g_strdup_printf ("%u", dpi);
  char *png;
  gsize size;

  /* In place, from four bytes a pixel to three. All of it is grey. */
  for (gsize i = 0; i < (gsize) width * height; i++)
    memset (pixels + 3 * i, pixels[4 * i + 1], 3);

  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_data (pixels, GDK_COLORSPACE_RGB, FALSE, 8,
                                                           width, height, 3 * width, NULL, NULL);

  return gdk_pixbuf_save_to_buffer (pixbuf, &png, &size, "png", error, "x-dpi", resolution, "y-dpi",
                                    resolution, "compression", "3", NULL)
             ? g_bytes_new_take (png, size)
             : NULL;
}

static GBytes *
write_png (const Format *self, const MazePuzzle *puzzle, gboolean is_answer, GError **error)
{
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, count_pixels (self, self->size.x), count_pixels (self, self->size.y));
  cairo_t *cr = cairo_create (surface);
  cairo_font_options_t *options = cairo_font_options_create ();
  GBytes *bytes = NULL;

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
  cairo_scale (cr, self->dpi / POINTS_PER_INCH, self->dpi / POINTS_PER_INCH);
  draw (self, puzzle, is_answer, cr);
  cairo_surface_flush (surface);
  if (cairo_status (cr) == CAIRO_STATUS_SUCCESS)
    bytes = encode (surface, self->dpi, error);
  else
    maze_fail_out_of_memory (error);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return bytes;
}

static gboolean
check_size (const Format *self, GError **error)
{
  int width = count_pixels (self, self->size.x);
  int height = count_pixels (self, self->size.y);

  if (MAX (width, height) <= MAX_SIDE && (double) width * height <= MAX_MEGAPIXELS * 1e6)
    return TRUE;
  g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
               _ ("Pictures of %d × %d pixels are too large; choose a lower resolution"), width,
               height);
  return FALSE;
}

gboolean
maze_book_write_pictures (const MazeBookPlan *plan, guint dpi, GFile *folder,
                          MazeProgress *progress, GError **error)
{
  MazeFrame frame = maze_book_get_puzzle_frame (plan->book, 0, 0);
  Format format = { plan,
                    { BORDER, BORDER, frame.width, frame.height },
                    { frame.width + 2 * BORDER, frame.height + 2 * BORDER },
                    dpi };
  guint count = plan->puzzles->len;
  int n_digits = MAX (g_snprintf (NULL, 0, "%u", count), 2);
  g_autoptr (MazeFileSet) files = maze_file_set_new ();

  if (!check_size (&format, error) || !maze_file_set_make_folder (files, folder, error))
    return FALSE;
  for (guint i = 0; i < 2 * count; i++)
    {
      const MazePuzzle *puzzle = plan->puzzles->pdata[i / 2];
      gboolean is_answer = i % 2 == 1;
      g_autofree char *stem =
          g_strdup_printf ("%s-%0*u", is_answer ? "answer" : "puzzle", n_digits, i / 2 + 1);

      if (!maze_progress_report (progress, i, 2 * (guint64) count, error) ||
          !maze_file_set_put (files, folder, stem, dpi > 0 ? ".png" : ".svg",
                              (dpi > 0 ? write_png : write_svg) (&format, puzzle, is_answer, error),
                              error))
        return FALSE;
    }
  maze_file_set_keep (files);
  return TRUE;
}
