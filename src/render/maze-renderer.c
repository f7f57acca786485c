/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/maze-renderer.h"

#include "render/art/maze-art.h"
#include "render/cells/maze-cell-screen.h"
#include "render/maze-monsters.h"
#include "render/maze-overlay.h"
#include "render/tiles/maze-pixels.h"
#include "render/tiles/maze-search-signs.h"
#include "render/tiles/maze-stamps.h"

#include <math.h>

/* In pixels. */
#define LEAST_STAMP 4
#define LEAST_END_RADIUS 7

/* More ends than this, at their least size, would hide the maze. */
#define MAX_ENLARGED_ENDS 100

struct _MazeRenderer
{
  MazeStamps *stamps;
  cairo_surface_t *picture;
  MazeCellScreen *cells; /* NULL until it is needed */
};

MazeRenderer *
maze_renderer_new (void)
{
  MazeRenderer *self = g_new0 (MazeRenderer, 1);

  self->stamps = maze_stamps_new ();
  return self;
}

void
maze_renderer_free (MazeRenderer *self)
{
  maze_stamps_free (self->stamps);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->cells, maze_cell_screen_free);
  g_free (self);
}

MazeView
maze_renderer_measure (const MazeGrid *grid, double tile)
{
  MazePosition extent = maze_grid_get_extent (grid);

  return (MazeView){ (int) ceil (extent.column * tile), (int) ceil (extent.row * tile), extent.row,
                     extent.column, tile };
}

static MazeColor *
begin_picture (MazeRenderer *self, const MazeView *view)
{
  if (self->picture != NULL && (cairo_image_surface_get_width (self->picture) != view->width ||
                                cairo_image_surface_get_height (self->picture) != view->height))
    g_clear_pointer (&self->picture, cairo_surface_destroy);
  if (self->picture == NULL)
    self->picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, view->width, view->height);

  cairo_surface_flush (self->picture);
  return (MazeColor *) (gpointer) cairo_image_surface_get_data (self->picture);
}

static void
fill_backdrop (MazeColor *pixels, const MazeView *view, MazeColor color)
{
  int right = view->x + (int) (view->columns * view->tile);
  int bottom = view->y + (int) (view->rows * view->tile);

  maze_pixels_fill (pixels, view, 0, 0, view->width, view->y, color);
  maze_pixels_fill (pixels, view, 0, view->y, view->x, bottom, color);
  maze_pixels_fill (pixels, view, right, view->y, view->width, bottom, color);
  maze_pixels_fill (pixels, view, 0, bottom, view->width, view->height, color);
}

static void
draw_tiles (MazeRenderer *self, MazeColor *pixels, const MazeScene *scene, const MazeView *view)
{
  int path_width = scene->is_thumbnail ? MAX (view->width, view->height) / 22
                                       : CLAMP ((int) view->tile, 2, LEAST_STAMP - 1);
  gboolean has_ribbons = view->tile >= LEAST_STAMP &&
                         (!scene->is_thumbnail || view->tile * MAZE_RIBBON_WIDTH >= path_width);
  MazeScene stamped = *scene;

  if (!has_ribbons)
    stamped.path = stamped.previous_path = NULL;
  if (view->tile >= LEAST_STAMP)
    maze_stamps_draw (self->stamps, pixels, view, &stamped);
  else
    maze_pixels_draw_tiles (pixels, view, scene);

  if (!has_ribbons && scene->previous_path != NULL)
    maze_pixels_draw_path (pixels, view, scene->previous_path, path_width,
                           scene->palette->previous_path);
  if (!has_ribbons && scene->path != NULL)
    maze_pixels_draw_path (pixels, view, scene->path, MAX (path_width, 1), scene->palette->path);
}

static void
enlarge_ends (const MazeScene *scene, const MazeView *view, cairo_t *cr)
{
  for (MazeTile kind = MAZE_TILE_ENTRANCE; kind <= MAZE_TILE_EXIT; kind++)
    {
      const GArray *ends = maze_grid_ends (scene->grid, kind);

      for (guint i = 0; i < ends->len && ends->len <= MAX_ENLARGED_ENDS; i++)
        {
          MazePosition end = maze_grid_position (scene->grid, g_array_index (ends, MazeIndex, i));

          maze_draw_end (cr, scene->palette, kind, view->x + (end.column + 0.5) * view->tile,
                         view->y + (end.row + 0.5) * view->tile, LEAST_END_RADIUS);
        }
    }
}

static void
draw_marker (const MazeScene *scene, const MazeView *view, cairo_t *cr)
{
  double steps = CLAMP (scene->marker, 0, scene->path->steps);
  MazePosition from = maze_path_get_position (scene->path, (guint) floor (steps));
  MazePosition to = maze_path_get_position (scene->path, (guint) ceil (steps));
  double share = steps - floor (steps);
  MazePoint at = { from.column + share * (to.column - from.column) + 0.5,
                   from.row + share * (to.row - from.row) + 0.5 };

  maze_draw_marker (cr, scene->palette, maze_view_to_pixels (view, at), view->tile);
}

static void
draw_squares (MazeRenderer *self, const MazeScene *scene, const MazeView *view, cairo_t *cr)
{
  MazeColor *pixels = begin_picture (self, view);

  /* A picture that could not be made passes its error on to cr. */
  if (pixels == NULL)
    {
      cairo_set_source_surface (cr, self->picture, 0, 0);
      return;
    }

  fill_backdrop (pixels, view, scene->palette->backdrop);
  draw_tiles (self, pixels, scene, view);
  cairo_surface_mark_dirty (self->picture);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, view->width, view->height);
  cairo_clip (cr);
  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  if (view->tile < 2 * LEAST_END_RADIUS && !scene->is_thumbnail)
    enlarge_ends (scene, view, cr);
  if (scene->monsters != NULL)
    maze_draw_monsters (scene, view, cr);
  maze_draw_search_signs (scene, view, cr);
  maze_draw_overlay (scene, view, cr);
  if (scene->shows_marker && scene->path != NULL)
    draw_marker (scene, view, cr);
  cairo_restore (cr);
}

static gboolean
draw (MazeRenderer *self, const MazeScene *scene, const MazeView *view, gboolean is_hurried,
      cairo_t *cr)
{
  MazePosition extent = maze_grid_get_extent (scene->grid);

  g_return_val_if_fail (view->rows == extent.row && view->columns == extent.column, TRUE);

  if (maze_grid_is_square (scene->grid))
    {
      draw_squares (self, scene, view, cr);
      return TRUE;
    }
  if (self->cells == NULL)
    self->cells = maze_cell_screen_new ();
  return maze_cell_screen_draw (self->cells, scene, view, is_hurried, cr);
}

void
maze_renderer_draw (MazeRenderer *self, const MazeScene *scene, const MazeView *view, cairo_t *cr)
{
  draw (self, scene, view, FALSE, cr);
}

gboolean
maze_renderer_draw_frame (MazeRenderer *self, const MazeScene *scene, const MazeView *view,
                          cairo_t *cr)
{
  return draw (self, scene, view, TRUE, cr);
}

cairo_surface_t *
maze_renderer_make_thumbnail (MazeRenderer *self, const MazeScene *scene, int size)
{
  const MazeGrid *grid = scene->grid;
  MazePalette palette = *scene->palette;
  MazeScene framed = *scene;

  /* Cells have a margin, which would be a grey frame. */
  palette.backdrop = palette.paper;
  if (!maze_grid_is_square (grid))
    framed.palette = &palette;

  /* Drawn larger and shrunk, since a tile is seldom a whole number of pixels here. */
  MazeView view = maze_view_fit_grid (grid, 3 * size, 3 * size, 0, MAZE_MAX_TILE_PIXELS);
  cairo_surface_t *thumbnail = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cairo_t *cr = cairo_create (thumbnail);

  view.x = view.y = 0;
  view.width = (int) ceil (view.columns * view.tile);
  view.height = (int) ceil (view.rows * view.tile);

  double scale = (double) size / MAX (view.width, view.height);

  cairo_translate (cr, round ((size - view.width * scale) / 2),
                   round ((size - view.height * scale) / 2));
  cairo_scale (cr, scale, scale);
  maze_renderer_draw (self, &framed, &view, cr);
  cairo_destroy (cr);
  cairo_surface_flush (thumbnail);
  return thumbnail;
}
