/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/maze-png.h"

#include "core/maze-error.h"
#include "formats/maze-format.h"
#include "formats/picture/maze-picture-file.h"

#include <glib/gi18n.h>

/* Cairo's own limit is a little more. */
#define MAX_SIDE 32000
#define STRIP_PIXELS 2000000
#define MAX_RECORDED_ENDS 10000

/* libpng reads no text longer than eight million bytes. */
#define MAX_RECORDED_GROUND 7000000

/* GdkPixbuf 2.42 leaks a PNG's texts if its writing is broken off, so a picture that is packed in
 * a moment is left to finish. */
#define MAX_UNINTERRUPTED_PIXELS 16000000

typedef struct
{
  GByteArray *bytes;
  MazeProgress *progress; /* nullable */
} Sink;

static gboolean
append (const char *data, gsize size, GError **error, gpointer user_data)
{
  Sink *sink = user_data;

  g_byte_array_append (sink->bytes, (const guint8 *) data, size);
  return maze_progress_report (sink->progress, 0, 0, error);
}

static void
copy_strip (cairo_surface_t *strip, GdkPixbuf *pixbuf, int top)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int n_rows = MIN (cairo_image_surface_get_height (strip), gdk_pixbuf_get_height (pixbuf) - top);
  gboolean has_alpha = gdk_pixbuf_get_has_alpha (pixbuf);
  const guint32 *from = (const guint32 *) (gpointer) cairo_image_surface_get_data (strip);

  for (int row = top; row < top + n_rows; row++)
    {
      guint8 *to = gdk_pixbuf_get_pixels (pixbuf) + (gsize) row * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++, from++)
        {
          guint alpha = *from >> 24;

          /* Cairo's channels are multiplied by alpha, and PNG's are not. */
          for (int shift = 16; shift >= 0; shift -= 8)
            *to++ = alpha % 255 == 0 ? *from >> shift : (*from >> shift & 0xff) * 255 / alpha;
          if (has_alpha)
            *to++ = alpha;
        }
    }
}

/* In strips, for the sake of memory and of Cancel. */
static gboolean
draw (const MazePicture *picture, GdkPixbuf *pixbuf, MazeProgress *progress, GError **error)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  int margin = maze_picture_get_margin (picture);
  int strip_height = MIN (STRIP_PIXELS / width, height);

  for (int top = 0; top < height; top += strip_height)
    {
      MazeArea whole = maze_picture_get_area (picture);
      MazeArea rows = { { (top - margin) / picture->tile, 0 },
                        { (top + strip_height - margin) / picture->tile + 1, whole.end.column } };

      if (!maze_progress_report (progress, top, 2 * (guint64) height, error))
        return FALSE;

      cairo_surface_t *strip =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, strip_height);
      cairo_t *cr = cairo_create (strip);

      maze_picture_draw_paper (picture, cr);
      cairo_translate (cr, margin, margin - top);
      if (!maze_area_is_empty (maze_area_intersect (rows, whole)))
        maze_picture_draw (picture, maze_area_intersect (rows, whole), picture->tile, 0, cr);
      maze_picture_draw_rulers (picture, whole, picture->tile,
                                maze_picture_get_ruler_size (picture, picture->tile), cr);

      gboolean is_drawn = cairo_status (cr) == CAIRO_STATUS_SUCCESS;

      cairo_destroy (cr);
      cairo_surface_flush (strip);
      if (is_drawn)
        copy_strip (strip, pixbuf, top);
      cairo_surface_destroy (strip);
      if (!is_drawn)
        return maze_fail_out_of_memory (error);
    }
  return TRUE;
}

static char *
list_ends (const MazeGrid *grid, const GArray *ends)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (ends->len, MAX_RECORDED_ENDS); i++)
    {
      MazePosition end = maze_grid_position (grid, g_array_index (ends, MazeIndex, i));

      g_string_append_printf (text, "%s%d,%d", i > 0 ? " " : "", end.row + 1, end.column + 1);
    }
  return g_string_free (text, FALSE);
}

static char *
list_ground (const MazeGrid *grid)
{
  GString *text = g_string_new (NULL);

  for (MazePosition at = { 0 }; at.row < grid->rows; at.row++)
    for (at.column = 0; at.column < grid->columns; at.column++)
      g_string_append_c (text, maze_tile_is_open (maze_grid_get (grid, at))
                                   ? '0' + maze_grid_get_ground (grid, maze_grid_index (grid, at))
                                   : '1');
  return g_string_free (text, FALSE);
}

/* Without the title and the like, so that it is ASCII. */
static char *
write_cells (const MazeDocument *document)
{
  g_autoptr (MazeDocument) bare = maze_document_new (maze_grid_ref (document->grid));
  g_autoptr (GBytes) text = maze_format_write (bare);

  return g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
}

/* Takes value. */
static void
record (GPtrArray *keys, GPtrArray *values, const char *key, char *value)
{
  g_ptr_array_add (keys, (gpointer) key);
  g_ptr_array_add (values, value);
}

/* What it takes to read the picture back as the same maze. */
static void
record_maze (const MazePicture *picture, GPtrArray *keys, GPtrArray *values)
{
  const MazeGrid *grid = picture->document->grid;
  MazeDiagonals diagonals = maze_grid_get_diagonals (grid);

  record (keys, values, MAZE_PNG_LAYOUT_KEY,
          g_strdup_printf ("tile %d margin %d size %dx%d shaped %d", picture->tile,
                           maze_picture_get_margin (picture), grid->rows, grid->columns,
                           maze_grid_is_shaped (grid)));
  record (keys, values, MAZE_PNG_ENTRANCES_KEY, list_ends (grid, grid->entrances));
  record (keys, values, MAZE_PNG_EXITS_KEY, list_ends (grid, grid->exits));
  if (diagonals != MAZE_DIAGONALS_NONE)
    record (keys, values, MAZE_PNG_DIAGONALS_KEY, g_strdup (maze_diagonal_rules[diagonals].name));
  if (grid->rows * grid->columns <= MAX_RECORDED_GROUND && maze_grid_has_ground (grid))
    record (keys, values, MAZE_PNG_GROUND_KEY, list_ground (grid));
}

static cairo_status_t
append_for_cairo (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
maze_png_encode (cairo_surface_t *surface, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_status_t status = cairo_surface_write_to_png_stream (surface, append_for_cairo, bytes);

  cairo_surface_destroy (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));

  maze_fail_out_of_memory (error);
  return NULL;
}

GBytes *
maze_png_write (const MazePicture *picture, MazeProgress *progress, GError **error)
{
  gint64 width;
  gint64 height;

  if (picture->fit > 0)
    return maze_png_encode (maze_picture_make_preview (picture, picture->fit), error);
  maze_picture_get_size (picture, &width, &height);
  if (!maze_picture_check_size (width, height, error))
    return NULL;

  g_autoptr (GdkPixbuf) pixbuf = MAX (width, height) <= MAX_SIDE
                                     ? gdk_pixbuf_new (GDK_COLORSPACE_RGB, picture->is_transparent,
                                                       8, (int) width, (int) height)
                                     : NULL;

  if (MAX (width, height) > MAX_SIDE)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
                 _ ("A side of a picture can have at most %d pixels"), MAX_SIDE);
  else if (pixbuf == NULL)
    maze_fail_out_of_memory (error);
  if (pixbuf == NULL || !draw (picture, pixbuf, progress, error))
    return NULL;

  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) values = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  if (!maze_grid_is_square (picture->document->grid))
    record (keys, values, MAZE_PNG_CELLS_KEY, write_cells (picture->document));
  else if (picture->theme == NULL)
    record_maze (picture, keys, values);

  Sink sink = { bytes, width * height > MAX_UNINTERRUPTED_PIXELS ? progress : NULL };

  if (!gdk_pixbuf_save_to_callbackv (pixbuf, append, &sink, "png", (char **) keys->pdata,
                                     (char **) values->pdata, error) ||
      !maze_progress_report (progress, 0, 0, error))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}
