/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/maze-illustration.h"

#include "core/maze-error.h"
#include "core/maze-numbers.h"
#include "export/maze-lettering.h"
#include "export/maze-png.h"
#include "render/maze-look.h"
#include "render/maze-numerals.h"

#include <glib/gi18n.h>
#include <math.h>

#define WHITE 0xffffff
#define MAX_SIDE 32000

/* With one pixel a tile, a maze is shrunk further to this many. */
#define MOST_SHRUNK_PIXELS 2000

/* What all the panels get together, across or down, on paper and in an SVG. */
#define PRINT_PIXELS 2400

/* The text, in pixels, and as a share of the panels' width. */
#define LEAST_EM 13
#define EM_SHARE (1 / 44.0)

/* In ems. */
#define LINE 1.5
#define CAPTION_HEIGHT 3.0
#define LEAST_WIDTH 26
#define LEAST_TABLE_WIDTH 50
#define LEAST_CELL 4.4
#define SMALL 0.9
#define SWATCH 1.25

/* In pixels. A panel has its caption at the top, and then its rulers around its view. */
typedef struct
{
  MazeView view;
  int room; /* for rulers */
  int em;
  int n_across;
  int panel_width;
  int panel_height;
  int caption_height;
  int legend_top;
  int table_top;
  int width;
  int height;
} Layout;

MazeIllustration *
maze_illustration_new (const MazePicture *picture, guint n_panels)
{
  MazeIllustration *self = g_new0 (MazeIllustration, 1);

  self->picture = picture;
  self->palette = maze_picture_get_palette (picture);
  self->palette.backdrop = WHITE;
  if (picture->theme != NULL)
    {
      /* Play mode shows no searches. */
      self->palette.visited = maze_color_mix (self->palette.paper, self->palette.path, 80);
      self->palette.previous_path = maze_color_mix (self->palette.paper, self->palette.path, 128);
      self->palette.abandoned = maze_color_mix (self->palette.paper, self->palette.wall, 40);
    }
  self->tile =
      picture->tile > 1 ? picture->tile : maze_picture_fit_tile (picture, MOST_SHRUNK_PIXELS, 1);

  /* A line of the grid is one pixel, however large the picture. */
  self->palette.grid_line = maze_color_mix (self->palette.grid_line, self->palette.wall,
                                            (guint) MIN (self->tile / 2, 64));
  self->n_panels = n_panels;
  self->table = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  for (guint i = 0; i < n_panels; i++)
    self->panels[i].renderer = maze_renderer_new ();
  return self;
}

void
maze_illustration_free (MazeIllustration *self)
{
  for (guint i = 0; i < self->n_panels; i++)
    {
      g_free (self->panels[i].caption);
      maze_renderer_free (self->panels[i].renderer);
    }
  for (guint i = 0; i < G_N_ELEMENTS (self->legend); i++)
    g_free (self->legend[i]);
  g_ptr_array_unref (self->table);
  g_free (self);
}

MazeScene *
maze_illustration_begin_panel (MazeIllustration *self, guint panel, char *caption)
{
  const MazePicture *picture = self->picture;

  g_free (self->panels[panel].caption);
  self->panels[panel].caption = caption;
  self->panels[panel].scene = (MazeScene){
    picture->document->grid, &self->palette,
    picture->wall_style,     picture->has_grid,
    .is_for_file = TRUE,     .counts_from_zero = picture->has_rulers && picture->origin == 0
  };
  return &self->panels[panel].scene;
}

static gboolean
has_legend (const MazeIllustration *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->legend); i++)
    if (self->legend[i] != NULL)
      return self->picture->has_captions;
  return FALSE;
}

static guint
count_rows (const MazeIllustration *self)
{
  return self->picture->has_captions ? self->table->len : 0;
}

/* Side by side as on the screen, unless that would make a strip too long for a page. */
static int
count_across (int n_panels, const MazeView *view)
{
  if (n_panels * view->width <= 3.3 * view->height)
    return n_panels;
  return n_panels == MAZE_MAX_PANELS && view->width < 2 * view->height ? 2
         : view->width < 1.6 * view->height                            ? n_panels
                                                                       : 1;
}

static Layout
lay_out (const MazeIllustration *self)
{
  const MazePicture *picture = self->picture;
  Layout at = { maze_renderer_measure (picture->document->grid, self->tile),
                maze_picture_get_ruler_room (picture, self->tile) };
  int n_panels = (int) self->n_panels;

  at.n_across = count_across (n_panels, &at.view);

  int n_down = n_panels / at.n_across;
  int extent = MAX (at.n_across * at.view.width, n_down * at.view.height * 3 / 4);

  at.em = MAX ((int) (extent * EM_SHARE * (n_panels > 1 ? 0.75 : 1)), LEAST_EM);

  double least = count_rows (self) > 0 ? LEAST_TABLE_WIDTH : picture->has_captions * LEAST_WIDTH;

  /* Several panels are named even so, as they could not be told apart. */
  at.caption_height = picture->has_captions || n_panels > 1 ? (int) (CAPTION_HEIGHT * at.em) : 0;
  at.panel_width =
      MAX (at.view.width + MAX (2 * at.room, at.em), (int) (least * at.em / at.n_across));
  at.panel_height = at.caption_height + at.room + at.view.height + at.em / 2;
  at.legend_top = at.em / 2 + n_down * at.panel_height;
  at.table_top = at.legend_top + has_legend (self) * 2 * at.em;
  at.width = at.n_across * at.panel_width;
  at.height = at.table_top + (int) ((count_rows (self) * LINE + (count_rows (self) > 0)) * at.em);
  return at;
}

void
maze_illustration_get_size (const MazeIllustration *self, int *width, int *height)
{
  Layout at = lay_out (self);

  *width = at.width;
  *height = at.height;
}

gboolean
maze_illustration_check_size (const MazeIllustration *self, gint64 max_pixels, GError **error)
{
  Layout at = lay_out (self);

  if ((gint64) at.width * at.height <= max_pixels && MAX (at.width, at.height) <= MAX_SIDE)
    return TRUE;

  g_autofree char *width = maze_format_count (at.width);
  g_autofree char *height = maze_format_count (at.height);

  g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
               _ ("%s × %s pixels is too large for this picture; choose fewer pixels a tile"),
               width, height);
  return FALSE;
}

char *
maze_illustration_describe_loss (const MazeIllustration *self)
{
  Layout at = lay_out (self);

  for (const MazePanel *panel = self->panels; panel < self->panels + self->n_panels; panel++)
    if (self->picture->has_numbers && panel->scene.g != NULL &&
        !maze_scene_shows_numerals (&panel->scene, &at.view))
      return g_strdup (_ ("The tiles are too small for numbers."));
  return NULL;
}

/* How many pixels the tiles get for each unit of cr. */
static int
choose_fineness (const MazeIllustration *self, const Layout *at, cairo_t *cr)
{
  if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE || self->tile < 1)
    return 1;

  double fineness = MIN (ceil ((double) PRINT_PIXELS / MAX (at->width, at->height)),
                         MAZE_MAX_TILE_PIXELS / self->tile);

  return MAX ((int) fineness, 1);
}

static void
draw_maze (const MazeIllustration *self, const MazePanel *panel, const Layout *at, cairo_t *cr)
{
  const MazePicture *picture = self->picture;
  int fineness = choose_fineness (self, at, cr);
  MazeScene scene = panel->scene;
  MazeView view = maze_renderer_measure (scene.grid, self->tile * fineness);

  if (!picture->has_numbers || !maze_scene_shows_numerals (&scene, &at->view))
    scene.g = scene.h = NULL;
  maze_picture_draw_rulers (picture, maze_picture_get_area (picture), self->tile,
                            maze_picture_get_ruler_size (picture, self->tile), cr);
  cairo_scale (cr, 1.0 / fineness, 1.0 / fineness);
  maze_renderer_draw (panel->renderer, &scene, &view, cr);
}

static void
draw_panel (const MazeIllustration *self, int number, const Layout *at, cairo_t *cr)
{
  const MazePanel *panel = &self->panels[number];
  int left = number % at->n_across * at->panel_width;
  int top = at->em / 2 + number / at->n_across * at->panel_height;
  int indent = (at->panel_width - at->view.width) / 2;
  MazeLettering style = { at->em, PANGO_ALIGN_CENTER, TRUE, .n_lines = 2 };
  double width = at->panel_width - at->em;

  if (at->caption_height > 0 && panel->caption != NULL)
    maze_write_text (
        cr, panel->caption, style, left + at->em / 2.0,
        top + (maze_measure_text (cr, panel->caption, style) < width) * LINE * at->em / 2, width);
  cairo_save (cr);
  cairo_translate (cr, left + indent, top + at->caption_height + at->room);
  draw_maze (self, panel, at, cr);
  cairo_restore (cr);
}

static void
draw_legend (const MazeIllustration *self, const Layout *at, cairo_t *cr)
{
  MazeLettering style = { at->em * SMALL };
  int size = (int) (SWATCH * at->em);
  double widths[G_N_ELEMENTS (self->legend)] = { 0 };
  double x = (at->width + at->em) / 2.0;

  for (guint mark = 0; mark < G_N_ELEMENTS (widths); mark++)
    if (self->legend[mark] != NULL)
      {
        widths[mark] = size + LINE * at->em + maze_measure_text (cr, self->legend[mark], style);
        x -= widths[mark] / 2;
      }
  for (guint mark = 0; mark < G_N_ELEMENTS (widths); x += widths[mark++])
    if (self->legend[mark] != NULL)
      {
        cairo_save (cr);
        cairo_translate (cr, round (x), at->legend_top);
        maze_write_text (cr, self->legend[mark], style, size + 0.4 * at->em, 0, widths[mark]);
        cairo_rectangle (cr, 0, 0, size, size);
        cairo_clip (cr);
        maze_look_draw ((MazeLook){ .tile = MAZE_TILE_FLOOR, .tint = mark },
                        &(MazeScene){ .palette = &self->palette }, size, cr);
        cairo_restore (cr);
      }
}

static void
write_column (const MazeIllustration *self, const Layout *at, guint column, double left,
              double width, cairo_t *cr)
{
  for (guint row = 0; row < self->table->len; row++)
    maze_write_text (cr, ((char **) self->table->pdata[row])[column],
                     (MazeLettering){ at->em * SMALL,
                                      column > 0 ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT, row == 0 },
                     left, at->table_top + (row * LINE + (row > 0) * 0.3) * at->em, width);
}

/* The headings alone decide the widths, so that nothing shifts between frames. The first column
 * gets what is left. */
static void
draw_table (const MazeIllustration *self, const Layout *at, cairo_t *cr)
{
  char **headings = self->table->pdata[0];
  double left = at->em / 2.0;
  double right = at->width - left;

  for (guint column = g_strv_length (headings) - 1; column > 0; column--)
    {
      double heading = maze_measure_text (cr, headings[column],
                                          (MazeLettering){ at->em * SMALL, .is_bold = TRUE });
      double width = MAX (heading, LEAST_CELL * at->em) + at->em;

      right -= width;
      write_column (self, at, column, right, width, cr);
    }
  write_column (self, at, 0, left, right - left, cr);
  maze_set_color (cr, self->palette.wall);
  cairo_rectangle (cr, left, round (at->table_top + LINE * at->em), at->width - at->em,
                   ceil (at->em / 20.0));
  cairo_fill (cr);
}

void
maze_illustration_draw (const MazeIllustration *self, cairo_t *cr)
{
  Layout at = lay_out (self);

  maze_set_color (cr, WHITE);
  cairo_rectangle (cr, 0, 0, at.width, at.height);
  cairo_fill (cr);
  for (guint i = 0; i < self->n_panels; i++)
    draw_panel (self, (int) i, &at, cr);
  if (has_legend (self))
    draw_legend (self, &at, cr);
  if (count_rows (self) > 0)
    draw_table (self, &at, cr);
}

gboolean
maze_illustration_is_wide (const MazeIllustration *self)
{
  Layout at = lay_out (self);

  return at.width > 1.25 * at.height;
}

void
maze_illustration_draw_page (const MazeIllustration *self, double width, double height, cairo_t *cr)
{
  Layout at = lay_out (self);
  double scale = MIN (MAX (width - 2 * MAZE_PAGE_MARGIN, 1) / at.width,
                      MAX (height - 2 * MAZE_PAGE_MARGIN, 1) / at.height);

  cairo_save (cr);
  cairo_translate (cr, (width - at.width * scale) / 2, (height - at.height * scale) / 2);
  cairo_scale (cr, scale, scale);
  maze_illustration_draw (self, cr);
  cairo_restore (cr);
}

static GBytes *
write_png (const MazeIllustration *self, int width, int height, GError **error)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (surface);

  maze_illustration_draw (self, cr);

  gboolean is_drawn = cairo_status (cr) == CAIRO_STATUS_SUCCESS;

  cairo_destroy (cr);
  if (is_drawn)
    return maze_png_encode (surface, error);
  cairo_surface_destroy (surface);
  maze_fail_out_of_memory (error);
  return NULL;
}

GBytes *
maze_illustration_write (const MazeIllustration *self, MazeTarget target, const MazePaper *paper,
                         GError **error)
{
  Layout at = lay_out (self);
  g_autoptr (MazeSheet) sheet = NULL;

  if (target == MAZE_TARGET_PNG)
    return write_png (self, at.width, at.height, error);
  if (target == MAZE_TARGET_SVG)
    {
      sheet = maze_sheet_new_svg (at.width, at.height);
      maze_illustration_draw (self, sheet->cr);
    }
  else
    {
      MazePaper page = maze_paper_turn (paper, maze_illustration_is_wide (self));

      sheet =
          maze_sheet_new_pdf (page.width, page.height, self->picture->document->properties->title);
      maze_illustration_draw_page (self, page.width, page.height, sheet->cr);
    }
  return maze_sheet_finish (sheet, error);
}
