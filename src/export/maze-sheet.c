/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/maze-sheet.h"

#include "core/maze-error.h"
#include "core/maze-limits.h"
#include "formats/maze-file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

const MazePaper maze_papers[] = {
  { "a4", N_ ("A4"), 595.276, 841.89 },
  { "letter", N_ ("Letter"), 612, 792 },
};

const guint maze_n_papers = G_N_ELEMENTS (maze_papers);

static cairo_status_t
append (gpointer bytes, const guint8 *data, guint size)
{
  if (((GByteArray *) bytes)->len + size > MAZE_MAX_FILE_BYTES)
    return CAIRO_STATUS_WRITE_ERROR;
  g_byte_array_append (bytes, data, size);
  return CAIRO_STATUS_SUCCESS;
}

static MazeSheet *
wrap (cairo_surface_t *surface, GByteArray *bytes)
{
  MazeSheet *self = g_new (MazeSheet, 1);

  *self = (MazeSheet){ cairo_create (surface), bytes };
  cairo_surface_destroy (surface);
  return self;
}

MazeSheet *
maze_sheet_new_pdf (double width, double height, const char *title)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append, bytes, width, height);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Mazewright");
  if (title != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  return wrap (surface, bytes);
}

MazeSheet *
maze_sheet_new_svg (double width, double height)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (append, bytes, width, height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  return wrap (surface, bytes);
}

GBytes *
maze_sheet_finish (MazeSheet *self, GError **error)
{
  cairo_surface_t *surface = cairo_get_target (self->cr);
  cairo_status_t status = cairo_status (self->cr);

  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&self->bytes));
  if (status == CAIRO_STATUS_WRITE_ERROR)
    maze_fail_file_too_large (error);
  else if (status == CAIRO_STATUS_NO_MEMORY)
    maze_fail_out_of_memory (error);
  else
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID, cairo_status_to_string (status));
  return NULL;
}

void
maze_sheet_free (MazeSheet *self)
{
  cairo_destroy (self->cr);
  g_clear_pointer (&self->bytes, g_byte_array_unref);
  g_free (self);
}

cairo_t *
maze_sheet_begin_preview (double width, double height, int size)
{
  double scale = size / MAX (width, height);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (width * scale),
                                                         (int) (height * scale));
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  return cr;
}

cairo_surface_t *
maze_sheet_end_preview (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_surface_reference (cairo_get_target (cr));

  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}
