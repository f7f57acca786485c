/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-cell-screen.h"

#include "render/cells/maze-cell-changes.h"
#include "render/cells/maze-cell-numerals.h"
#include "render/cells/maze-cell-overlay.h"
#include "render/cells/maze-cell-specks.h"
#include "render/cells/maze-cells.h"

#include <string.h>

/* At one pixel a tile, walls hardly show, and past this many cells they are not worth the wait. */
#define MAX_CELLS_AT_ONE_PIXEL 60000

/* A board with more cells than this may take several frames to follow a zoom. Each frame then draws
 * squares of at most so many pixels and tiles a side, at least one, until it has taken so many
 * microseconds. */
#define MAX_PROMPT_CELLS 2000
#define CATCH_UP_PIXELS 48
#define CATCH_UP_TILES 300
#define CATCH_UP_TIME 4500

/* A picture that is stretched or shrunk more than this tells nothing. */
#define MAX_STRETCH 16

/* All that changes the whole picture. */
typedef struct
{
  const MazeBoard *board;
  MazePalette palette;
  MazeCellStyle style;
  MazeColor wall;
  double tile;
  guint flags;
} Setting;

struct _MazeCellScreen
{
  cairo_surface_t *picture;
  Setting setting; /* what it shows */
  MazeView view;
  cairo_region_t *rough;  /* where it is only stretched from another zoom */
  cairo_surface_t *spare; /* nullable: to stretch it into */
  MazeTrails trails;
  MazeCellChanges *changes;
  MazeRaster raster;
};

MazeCellScreen *
maze_cell_screen_new (void)
{
  MazeCellScreen *self = g_new0 (MazeCellScreen, 1);

  self->raster.view = &self->view;
  self->rough = cairo_region_create ();
  self->changes = maze_cell_changes_new ();
  return self;
}

void
maze_cell_screen_free (MazeCellScreen *self)
{
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->spare, cairo_surface_destroy);
  cairo_region_destroy (self->rough);
  maze_trails_clear (&self->trails);
  maze_cell_changes_free (self->changes);
  g_free (self);
}

/* Returns whether it is the one of the last picture. */
static gboolean
keep_setting (MazeCellScreen *self, const MazeCellPainter *painter, const MazeView *view)
{
  const MazeScene *scene = painter->scene;
  Setting setting;

  /* It is compared as bytes. Padding that differs would cost only time. */
  memset (&setting, 0, sizeof setting);
  setting.board = scene->grid->board;
  memcpy (&setting.palette, scene->palette, sizeof setting.palette);
  setting.style = *painter->style;
  setting.wall = maze_cell_get_wall_color (scene);
  setting.tile = view->tile;
  setting.flags = (scene->seen != NULL) | !!scene->path_crosses_walls << 1 |
                  !!scene->is_for_file << 2 | (scene->h != NULL) << 3;

  gboolean is_same = memcmp ((guint8 *) &setting, (guint8 *) &self->setting, sizeof setting) == 0;

  memcpy (&self->setting, &setting, sizeof setting);
  return is_same;
}

/* Moves the old picture to where view has the maze. Returns the part that it still covers. */
static cairo_rectangle_int_t
scroll (MazeCellScreen *self, const MazeView *view)
{
  int right = view->x - self->view.x;
  int down = view->y - self->view.y;
  cairo_rectangle_int_t kept = { MAX (right, 0), MAX (down, 0), MAX (view->width - ABS (right), 0),
                                 MAX (view->height - ABS (down), 0) };

  for (int i = 0; i < kept.height && kept.width > 0 && (right != 0 || down != 0); i++)
    {
      int row = down > 0 ? kept.y + kept.height - 1 - i : i;
      MazeColor *to = self->raster.pixels + (gsize) row * view->width + kept.x;

      memmove (to, to - (gssize) down * view->width - right, kept.width * sizeof *to);
    }
  return kept;
}

/* Makes the old picture fit view, roughly. */
static void
stretch (MazeCellScreen *self, const MazeView *view, MazeColor backdrop)
{
  cairo_surface_t *old = self->picture;
  double scale = view->tile / self->view.tile;

  self->picture = self->spare != NULL
                      ? self->spare
                      : cairo_image_surface_create (CAIRO_FORMAT_RGB24, view->width, view->height);
  self->spare = old;

  cairo_t *cr = cairo_create (self->picture);

  maze_set_color (cr, backdrop);
  cairo_paint (cr);
  cairo_translate (cr, round (view->x - scale * self->view.x),
                   round (view->y - scale * self->view.y));
  cairo_rectangle (cr, 0, 0, floor (scale * view->width), floor (scale * view->height));
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, old, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  if (MAX (scale, 1 / scale) <= MAX_STRETCH)
    cairo_fill (cr);
  cairo_destroy (cr);
}

static void
enter_tiles (cairo_t *cr, const MazeView *view, cairo_rectangle_int_t clip)
{
  cairo_save (cr);
  cairo_rectangle (cr, clip.x, clip.y, clip.width, clip.height);
  cairo_clip (cr);
  cairo_translate (cr, view->x, view->y);
  cairo_scale (cr, view->tile, view->tile);
}

static MazeBox
get_box (const MazeView *view, cairo_rectangle_int_t clip)
{
  return (MazeBox){ maze_view_to_tiles (view, clip.x, clip.y),
                    maze_view_to_tiles (view, clip.x + clip.width, clip.y + clip.height) };
}

static void
repaint (MazeCellScreen *self, MazeCellPainter *painter, cairo_rectangle_int_t area)
{
  const MazeView *view = &self->view;
  gboolean has_shapes =
      view->tile > 1 ||
      (view->tile == 1 &&
       (painter->scene->is_for_file || painter->grid->board->n_cells <= MAX_CELLS_AT_ONE_PIXEL));

  for (int y = area.y; y < area.y + area.height; y += MAZE_RASTER_SIDE)
    for (int x = area.x; x < area.x + area.width; x += MAZE_RASTER_SIDE)
      {
        self->raster.clip =
            (cairo_rectangle_int_t){ x, y, MIN (MAZE_RASTER_SIDE, area.x + area.width - x),
                                     MIN (MAZE_RASTER_SIDE, area.y + area.height - y) };
        painter->box = get_box (view, self->raster.clip);
        enter_tiles (painter->ink.cr, view, self->raster.clip);
        if (has_shapes)
          maze_cells_draw_body (painter);
        else
          maze_cell_draw_specks (painter);
        if (painter->style->has_numerals)
          {
            cairo_identity_matrix (painter->ink.cr);
            maze_cell_draw_numerals (painter, view);
          }
        cairo_restore (painter->ink.cr);
      }
}

static void
catch_up (MazeCellScreen *self, MazeCellPainter *painter, gint64 deadline)
{
  int side = MIN (CATCH_UP_PIXELS, 1 + (int) (CATCH_UP_TILES * self->view.tile));

  while (!cairo_region_is_empty (self->rough))
    {
      cairo_rectangle_int_t area;

      cairo_region_get_rectangle (self->rough, 0, &area);
      area.width = MIN (area.width, side);
      area.height = MIN (area.height, side);
      repaint (self, painter, area);
      cairo_region_subtract_rectangle (self->rough, &area);
      if (g_get_monotonic_time () > deadline)
        break;
    }
}

/* Keeps what it can of the old picture, as view would have it. Returns what must be drawn now. */
static cairo_region_t *
reuse_picture (MazeCellScreen *self, const MazeCellPainter *painter, const MazeView *view,
               gboolean is_hurried)
{
  const MazeBoard *board = painter->grid->board;
  cairo_rectangle_int_t whole = { 0, 0, view->width, view->height };
  gboolean fits =
      self->picture != NULL && view->width == self->view.width && view->height == self->view.height;
  gboolean is_stretched = fits && is_hurried && board == self->setting.board &&
                          board->n_cells > MAX_PROMPT_CELLS && view->tile != self->view.tile;
  gboolean is_kept = keep_setting (self, painter, view) && fits;
  cairo_region_t *stale = cairo_region_create_rectangle (&whole);
  cairo_region_t *changed = maze_cell_changes_find (self->changes, painter, view, !is_kept);

  if (!fits)
    {
      g_clear_pointer (&self->picture, cairo_surface_destroy);
      g_clear_pointer (&self->spare, cairo_surface_destroy);
      self->picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, view->width, view->height);
    }
  if (is_stretched)
    stretch (self, view, painter->scene->palette->backdrop);
  cairo_surface_flush (self->picture);
  self->raster.pixels = (MazeColor *) (gpointer) cairo_image_surface_get_data (self->picture);

  if (is_kept && self->raster.pixels != NULL)
    {
      cairo_rectangle_int_t kept = scroll (self, view);

      cairo_region_translate (self->rough, view->x - self->view.x, view->y - self->view.y);
      cairo_region_subtract_rectangle (stale, &kept);
      cairo_region_union (stale, changed);
    }
  else if (is_stretched)
    {
      cairo_region_union (self->rough, stale);
      cairo_region_subtract_rectangle (stale, &whole);
    }
  cairo_region_intersect_rectangle (self->rough, &whole);
  cairo_region_subtract (self->rough, stale);
  cairo_region_destroy (changed);
  self->view = *view;
  return stale;
}

static void
update_picture (MazeCellScreen *self, MazeCellPainter painter, const MazeView *view,
                gboolean is_hurried)
{
  gint64 deadline = is_hurried ? g_get_monotonic_time () + CATCH_UP_TIME : G_MAXINT64;
  MazeScene lasting = *painter.scene;
  cairo_region_t *stale = reuse_picture (self, &painter, view, is_hurried);

  /* It passes with its step, and is drawn on top. */
  lasting.lowering.index = MAZE_NOWHERE;
  painter.scene = &lasting;

  /* A picture that could not be made passes its error on when it is painted. */
  if (self->raster.pixels != NULL)
    {
      /* Or Cairo would take a new picture to be still clear under what it draws. */
      cairo_surface_mark_dirty (self->picture);
      painter.ink = (MazeInk){ cairo_create (self->picture), &self->raster };
      for (int i = 0; i < cairo_region_num_rectangles (stale); i++)
        {
          cairo_rectangle_int_t area;

          cairo_region_get_rectangle (stale, i, &area);
          repaint (self, &painter, area);
        }
      catch_up (self, &painter, deadline);
      cairo_destroy (painter.ink.cr);
      cairo_surface_mark_dirty (self->picture);
    }
  cairo_region_destroy (stale);
}

gboolean
maze_cell_screen_draw (MazeCellScreen *self, const MazeScene *scene, const MazeView *view,
                       gboolean is_hurried, cairo_t *cr)
{
  cairo_rectangle_int_t whole = { 0, 0, view->width, view->height };
  MazeCellStyle style = maze_cell_style_for_screen (scene, view);
  MazeCellPainter painter = { scene,         scene->grid, &style,
                              &self->trails, { cr },      get_box (view, whole) };

  maze_trails_update (&self->trails, scene);
  update_picture (self, painter, view, is_hurried);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, view->width, view->height);
  cairo_clip (cr);
  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  if (style.has_numerals && scene->lowering.index != MAZE_NOWHERE)
    maze_cell_draw_numeral (&painter, view, scene->lowering.index);
  enter_tiles (cr, view, whole);
  maze_cells_draw_marks (&painter);
  cairo_restore (cr);
  maze_cell_draw_overlay (&painter, view);
  cairo_restore (cr);
  return cairo_region_is_empty (self->rough);
}
