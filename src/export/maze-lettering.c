/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/maze-lettering.h"

#include "core/maze-error.h"
#include "core/maze-shorten.h"

#include <glib/gi18n.h>
#include <string.h>

/* More than fit in two lines of the smallest print. */
#define MAX_WRITTEN_CHARS 1000
#define MAX_FONT_CHARS 100

static void
keep_options_whole (PangoLayout *layout)
{
  const char *text = pango_layout_get_text (layout);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (const char *option = text; option != NULL;)
    {
      const char *space = strstr (option, " --");
      PangoAttribute *unbroken = pango_attr_allow_breaks_new (FALSE);

      unbroken->start_index = option - text;
      unbroken->end_index = space != NULL ? (gsize) (space - text) : strlen (text);
      pango_attr_list_insert (attributes, unbroken);
      option = space != NULL ? space + 1 : NULL;
    }
  pango_layout_set_attributes (layout, attributes);
}

static PangoLayout *
lay_out (cairo_t *cr, const char *text, MazeLettering style)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string (style.font != NULL ? style.font : "Sans");
  g_autofree char *valid = maze_shorten (text, MAX_WRITTEN_CHARS);

  /* Or letters would be spaced in whole points. */
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_font_description_set_absolute_size (font, style.size * PANGO_SCALE);
  if (style.is_bold)
    pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_height (layout, -MAX (style.n_lines, 1));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, style.alignment);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, valid, -1);
  if (style.has_options)
    keep_options_whole (layout);
  return layout;
}

double
maze_measure_text (cairo_t *cr, const char *text, MazeLettering style)
{
  g_autoptr (PangoLayout) layout = lay_out (cr, text, style);
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return (double) width / PANGO_SCALE;
}

double
maze_measure_text_height (cairo_t *cr, const char *text, MazeLettering style, double width)
{
  g_autoptr (PangoLayout) layout = lay_out (cr, text, style);
  int height;

  pango_layout_set_width (layout, (int) (width * PANGO_SCALE));
  pango_layout_get_size (layout, NULL, &height);
  return (double) height / PANGO_SCALE;
}

static void
show (cairo_t *cr, PangoLayout *layout, MazeLettering style, double x, double y)
{
  double grey = style.is_faint ? 0.4 : 0;

  cairo_set_source_rgb (cr, grey, grey, grey);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
maze_write_text (cairo_t *cr, const char *text, MazeLettering style, double x, double y,
                 double width)
{
  g_autoptr (PangoLayout) layout = lay_out (cr, text, style);

  pango_layout_set_width (layout, (int) (width * PANGO_SCALE));
  show (cr, layout, style, x, y);
}

void
maze_write_line (cairo_t *cr, const char *text, MazeLettering style, double x, double y)
{
  g_autoptr (PangoLayout) layout = lay_out (cr, text, style);
  PangoRectangle ink;

  pango_layout_get_extents (layout, &ink, NULL);
  show (cr, layout, style, x, y - (ink.y + ink.height / 2.0) / PANGO_SCALE);
}

/* The family that is used when one is asked for. */
static char *
resolve_family (const char *family)
{
  PangoFontMap *fonts = pango_cairo_font_map_get_default ();
  PangoContext *context = pango_font_map_create_context (fonts);
  g_autoptr (PangoFontDescription) wanted = pango_font_description_from_string ("12");

  pango_font_description_set_family (wanted, family);

  g_autoptr (PangoFont) font = pango_font_map_load_font (fonts, context, wanted);
  g_autoptr (PangoFontDescription) found = font != NULL ? pango_font_describe (font) : NULL;

  g_object_unref (context);
  return g_strdup (found != NULL ? pango_font_description_get_family (found) : "");
}

gboolean
maze_check_font (const char *font, GError **error)
{
  g_autofree char *name = maze_shorten (font, MAX_FONT_CHARS);
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string (name);
  const char *family = pango_font_description_get_family (description);
  g_autofree char *found = resolve_family (family != NULL ? family : "");
  g_autofree char *last_resort = resolve_family ("?");

  /* A family may go by other names, in Chinese for instance, which are in no list. */
  if (family != NULL &&
      (!g_str_equal (found, last_resort) || g_ascii_strcasecmp (family, found) == 0 ||
       g_ascii_strncasecmp (family, "sans", 4) == 0 ||
       pango_font_map_get_family (pango_cairo_font_map_get_default (), family) != NULL))
    return TRUE;
  g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID, _ ("This computer has no font “%s”"), name);
  return FALSE;
}
