/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/maze-export.h"

#include "core/maze-error.h"
#include "export/maze-pages.h"
#include "export/maze-png.h"

#include <glib/gi18n.h>
#include <string.h>

/* An SVG file takes up to ten bytes a tile, and Cairo many times that to make it. */
#define MAX_SVG_SIDE 3000
#define SVG_STRIP_ROWS 256

static const MazeTargetNames pictures[] = {
  [MAZE_TARGET_PNG] = { "png", N_ ("PNG picture"), ".png" },
  [MAZE_TARGET_SVG] = { "svg", N_ ("SVG drawing"), ".svg" },
  [MAZE_TARGET_PDF] = { "pdf", N_ ("PDF document"), ".pdf" },
};

guint
maze_count_targets (void)
{
  return MAZE_TARGET_FIRST_WRITER + maze_n_writers;
}

MazeTargetNames
maze_target_get_names (guint target)
{
  if (target < MAZE_TARGET_FIRST_WRITER)
    return pictures[target];

  const MazeWriter *writer = &maze_writers[target - MAZE_TARGET_FIRST_WRITER];

  return (MazeTargetNames){ writer->name, writer->title, writer->extension };
}

guint
maze_target_find (const char *name)
{
  guint target = 0;

  while (target < maze_count_targets () && !g_str_equal (maze_target_get_names (target).name, name))
    target++;
  return target;
}

guint
maze_target_find_for_file (const char *file_name)
{
  const char *extension = strrchr (file_name, '.');

  for (guint target = 0; target < maze_count_targets () && extension != NULL; target++)
    if (g_ascii_strcasecmp (maze_target_get_names (target).extension, extension) == 0)
      return target;
  return maze_target_find (g_strcmp0 (extension, ".h") == 0 ? "c-array" : "");
}

static GBytes *
write_svg (const MazePicture *picture, MazeProgress *progress, GError **error)
{
  MazeArea whole = maze_picture_get_area (picture);
  int margin = maze_picture_get_margin (picture);
  gint64 width;
  gint64 height;

  if (whole.end.row * whole.end.column > MAX_SVG_SIDE * MAX_SVG_SIDE)
    {
      g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
                   _ ("An SVG drawing can have at most %d million tiles; try PNG or PDF"),
                   MAX_SVG_SIDE * MAX_SVG_SIDE / 1000000);
      return NULL;
    }
  maze_picture_get_size (picture, &width, &height);

  g_autoptr (MazeSheet) sheet = maze_sheet_new_svg ((double) width, (double) height);

  maze_picture_draw_paper (picture, sheet->cr);
  cairo_translate (sheet->cr, margin, margin);

  /* Strips overlap, so they leave no seam; and readers of XML refuse one endless attribute. */
  for (int row = 0; row < whole.end.row; row += SVG_STRIP_ROWS)
    {
      MazeArea strip = { { row, 0 }, { row + SVG_STRIP_ROWS, whole.end.column } };

      if (!maze_progress_report (progress, row, whole.end.row, error))
        return NULL;
      maze_picture_draw (picture, maze_area_intersect (strip, whole), picture->tile, picture->tile,
                         sheet->cr);
    }
  maze_picture_draw_rulers (picture, whole, picture->tile,
                            maze_picture_get_ruler_size (picture, picture->tile), sheet->cr);
  return maze_sheet_finish (sheet, error);
}

static GBytes *
write_pdf (const MazePicture *picture, const MazePaper *paper, MazeProgress *progress,
           GError **error)
{
  MazePages pages =
      maze_pages_plan_either_way (picture->document->grid, paper->width, paper->height);
  g_autoptr (MazeSheet) sheet =
      maze_sheet_new_pdf (pages.width, pages.height, picture->document->properties->title);

  for (int page = 0; page < maze_pages_count (&pages); page++)
    {
      if (!maze_progress_report (progress, page, maze_pages_count (&pages), error))
        return NULL;
      maze_pages_draw (&pages, picture, page, sheet->cr);
      cairo_show_page (sheet->cr);
    }
  return maze_sheet_finish (sheet, error);
}

GBytes *
maze_export (MazePicture *picture, guint target, const MazePaper *paper, char **loss,
             MazeProgress *progress, GError **error)
{
  if (target >= MAZE_TARGET_FIRST_WRITER)
    return maze_writer_write (&maze_writers[target - MAZE_TARGET_FIRST_WRITER], picture->document,
                              loss, error);
  if (!maze_picture_solve (picture, progress, error))
    return NULL;
  if (loss != NULL && picture->wants_solution && picture->path == NULL)
    *loss = g_strdup (_ ("There is no path to draw."));
  if (target == MAZE_TARGET_PDF)
    return write_pdf (picture, paper, progress, error);
  return (target == MAZE_TARGET_PNG ? maze_png_write : write_svg) (picture, progress, error);
}
