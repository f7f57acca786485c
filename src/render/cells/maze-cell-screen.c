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
  MazeTrails trails;
  MazeCellChanges *changes;
  MazeRaster raster;
};

MazeCellScreen *
maze_cell_screen_new (void)
{
  MazeCellScreen *self = g_new0 (MazeCellScreen, 1);

  self->changes = maze_cell_changes_new ();
  return self;
}

void
maze_cell_screen_free (MazeCellScreen *self)
{
  g_clear_pointer (&self->picture, cairo_surface_destroy);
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
update_picture (MazeCellScreen *self, MazeCellPainter painter, const MazeView *view)
{
  gboolean is_resized =
      self->picture == NULL || view->width != self->view.width || view->height != self->view.height;
  gboolean is_kept = keep_setting (self, &painter, view) && !is_resized;
  MazeScene lasting = *painter.scene;

  /* It passes with its step, and is drawn on top. */
  lasting.lowering.index = MAZE_NOWHERE;
  painter.scene = &lasting;
  if (is_resized)
    {
      g_clear_pointer (&self->picture, cairo_surface_destroy);
      self->picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, view->width, view->height);
    }
  cairo_surface_flush (self->picture);
  self->raster.view = &self->view;
  self->raster.pixels = (MazeColor *) (gpointer) cairo_image_surface_get_data (self->picture);

  /* A picture that could not be made passes its error on when it is painted. */
  if (self->raster.pixels == NULL)
    {
      self->view = *view;
      return;
    }

  cairo_region_t *stale =
      cairo_region_create_rectangle (&(cairo_rectangle_int_t){ 0, 0, view->width, view->height });
  cairo_region_t *changed = maze_cell_changes_find (self->changes, &painter, view, !is_kept);

  if (is_kept)
    {
      cairo_rectangle_int_t kept = scroll (self, view);

      cairo_region_subtract_rectangle (stale, &kept);
      cairo_region_union (stale, changed);
    }
  self->view = *view;

  /* Or Cairo would take a new picture to be still clear under what it draws. */
  cairo_surface_mark_dirty (self->picture);
  painter.ink = (MazeInk){ cairo_create (self->picture), &self->raster };
  for (int i = 0; i < cairo_region_num_rectangles (stale); i++)
    {
      cairo_rectangle_int_t area;

      cairo_region_get_rectangle (stale, i, &area);
      repaint (self, &painter, area);
    }
  cairo_destroy (painter.ink.cr);
  cairo_region_destroy (changed);
  cairo_region_destroy (stale);
  cairo_surface_mark_dirty (self->picture);
}

void
maze_cell_screen_draw (MazeCellScreen *self, const MazeScene *scene, const MazeView *view,
                       cairo_t *cr)
{
  cairo_rectangle_int_t whole = { 0, 0, view->width, view->height };
  MazeCellStyle style = maze_cell_style_for_screen (scene, view);
  MazeCellPainter painter = { scene,         scene->grid, &style,
                              &self->trails, { cr },      get_box (view, whole) };

  maze_trails_update (&self->trails, scene);
  update_picture (self, painter, view);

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
}
