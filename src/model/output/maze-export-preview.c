/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/output/maze-export-preview.h"

#include "core/maze-numbers.h"
#include "export/maze-pages.h"
#include "formats/picture/maze-picture-file.h"
#include "formats/text/maze-text.h"
#include "model/maze-captions.h"
#include "model/output/maze-step-table.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#define SHOWN_LINES 30

/* Of a line. Even in Chinese, the cut then lies beyond the picture. */
#define SHOWN_BYTES 240

/* Bytes that are not text show as numbers. */
static char *
take_beginning (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  MazeLines lines = maze_lines_begin (bytes);
  GString *text = g_string_new (NULL);
  MazeLine line;

  for (gsize i = 0; *data < ' ' && i < MIN (size, 256); i++)
    g_string_append_printf (text, "%02x%c", data[i], i % 16 == 15 ? '\n' : ' ');
  while (*data >= ' ' && lines.n_read < SHOWN_LINES && maze_lines_next (&lines, &line))
    g_string_append_c (
        g_string_append_len (text, line.start, (gssize) MIN (line.length, SHOWN_BYTES)), '\n');

  g_autofree char *cut = g_string_free (text, FALSE);

  return g_utf8_make_valid (cut, -1);
}

static cairo_surface_t *
draw_text (GBytes *bytes, int size)
{
  cairo_t *cr = maze_sheet_begin_preview (400, 400, size);
  g_autofree char *text = take_beginning (bytes);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Monospace 11px");

  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_move_to (cr, 8, 8);
  pango_cairo_show_layout (cr, layout);
  return maze_sheet_end_preview (cr);
}

static cairo_surface_t *
preview_text (MazeExportPlan *self, int size, char **caption, GError **error)
{
  g_autoptr (GBytes) bytes = maze_export_plan_write (self, caption, NULL, error);

  if (bytes == NULL)
    return NULL;
  if (*caption == NULL)
    *caption = g_strdup (_ ("Nothing is lost in this format."));
  return draw_text (bytes, size);
}

static char *
describe_size (gint64 width, gint64 height)
{
  g_autofree char *across = maze_format_count (width);
  g_autofree char *down = maze_format_count (height);

  return g_strdup_printf (_ ("%s × %s pixels"), across, down);
}

static cairo_surface_t *
preview_steps (MazeReplay *replay, int size, char **caption, GError **error)
{
  const MazeShow *show = replay->show;
  g_autoptr (GBytes) bytes = maze_step_table_write (replay, SHOWN_LINES, NULL, error);
  guint n_rows = show->tour != NULL ? show->tour->len : 0;

  if (bytes == NULL)
    return NULL;
  for (guint i = 0; i < show->n_algorithms; i++)
    n_rows += maze_playback_get_n_steps (replay->playbacks[i]);
  *caption = g_strdup_printf (ngettext ("%u row", "%u rows", n_rows), n_rows);
  return draw_text (bytes, size);
}

/* Also goes to a frame in the middle, which shows more than the first or the last. */
static char *
describe_animation (MazeReplay *replay)
{
  g_autoptr (GArray) moments = maze_replay_list_moments (replay);
  double seconds = 0;

  for (guint i = 0; i < moments->len; i++)
    seconds += g_array_index (moments, MazeMoment, i).seconds;
  maze_replay_go (replay, g_array_index (moments, MazeMoment, moments->len / 2));
  return g_strdup_printf (ngettext ("%u frame in %.0f s", "%u frames in %.0f s", moments->len),
                          moments->len, seconds);
}

static cairo_surface_t *
preview_illustration (MazeExportPlan *self, MazeReplay *replay, int size, char **caption)
{
  const MazeIllustration *illustration = replay->illustration;
  g_autofree char *loss = maze_illustration_describe_loss (illustration);
  g_autofree char *pace = self->type == MAZE_EXPORT_GIF ? describe_animation (replay) : NULL;
  g_autofree char *pixels = NULL;
  cairo_t *cr;
  int width;
  int height;

  maze_illustration_get_size (illustration, &width, &height);
  if (self->type == MAZE_EXPORT_PDF)
    {
      MazePaper page = maze_paper_turn (self->paper, maze_illustration_is_wide (illustration));

      cr = maze_sheet_begin_preview (page.width, page.height, size);
      pixels = g_strdup_printf (ngettext ("%u page", "%u pages", 1), 1);
      maze_illustration_draw_page (illustration, page.width, page.height, cr);
    }
  else
    {
      cr = maze_sheet_begin_preview (width, height, size);
      pixels = describe_size (width, height);
      maze_illustration_draw (illustration, cr);
    }
  *caption = g_strjoin (MAZE_SEPARATOR, pixels, pace != NULL ? pace : loss,
                        pace != NULL ? loss : NULL, NULL);
  return maze_sheet_end_preview (cr);
}

static cairo_surface_t *
preview_show (MazeExportPlan *self, int size, char **caption, MazeProgress *progress,
              GError **error)
{
  g_autoptr (MazeReplay) replay = maze_export_plan_replay (self, progress, error);

  if (replay == NULL)
    return NULL;
  return self->type == MAZE_EXPORT_STEPS ? preview_steps (replay, size, caption, error)
                                         : preview_illustration (self, replay, size, caption);
}

static cairo_surface_t *
preview_page (MazeExportPlan *self, int size, char **caption)
{
  MazePages pages = maze_pages_plan_either_way (self->picture->document->grid, self->paper->width,
                                                self->paper->height);
  cairo_t *cr = maze_sheet_begin_preview (pages.width, pages.height, size);
  guint n_pages = maze_pages_count (&pages);

  *caption = g_strdup_printf (ngettext ("%u page", "%u pages", n_pages), n_pages);
  maze_pages_draw (&pages, self->picture, 0, cr);
  return maze_sheet_end_preview (cr);
}

cairo_surface_t *
maze_export_plan_make_preview (gpointer data, int size, char **caption, MazeProgress *progress,
                               GError **error)
{
  MazeExportPlan *self = data;
  gint64 width;
  gint64 height;

  if (self->type >= MAZE_EXPORT_FIRST_WRITER)
    return preview_text (self, size, caption, error);
  if (self->show != NULL)
    return preview_show (self, size, caption, progress, error);
  if (!maze_picture_solve (self->picture, progress, error))
    return NULL;
  if (self->type == MAZE_EXPORT_PDF)
    return preview_page (self, size, caption);

  maze_picture_get_size (self->picture, &width, &height);
  if (self->type == MAZE_EXPORT_PNG && !maze_picture_check_size (width, height, error))
    return NULL;
  *caption = describe_size (width, height);
  return maze_picture_make_preview (self->picture, size);
}
