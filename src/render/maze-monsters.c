/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/maze-monsters.h"

#include "render/art/maze-art.h"

#include <math.h>
#include <string.h>

/* In pixels. */
#define LEAST_MONSTER 14
#define LEAST_MARK 2

/* As shares of a tile. */
#define ROUTE_WIDTH 0.24
#define MARK_WIDTH 0.7

#define ROUTE_ALPHA 0.45

/* Of all routes in sight together. Cairo strokes more than this too slowly. */
#define MAX_STROKED_STEPS 4000

/* Where the colour of monsters goes, as a byte for each pixel of a view. */
typedef struct
{
  const MazeView *view;
  cairo_surface_t *surface;
  guint8 *pixels; /* NULL if there was no room for them */
  gsize stride;
} Mask;

static Mask
mask_begin (const MazeView *view)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_A8, view->width, view->height);

  cairo_surface_flush (surface);
  return (Mask){ view, surface, cairo_image_surface_get_data (surface),
                 cairo_image_surface_get_stride (surface) };
}

static void
mask_fill (const Mask *self, int left, int top, int right, int bottom, guint8 alpha)
{
  left = MAX (left, 0);
  right = MIN (right, self->view->width);
  bottom = MIN (bottom, self->view->height);
  for (int y = MAX (top, 0); y < bottom && left < right && self->pixels != NULL; y++)
    memset (self->pixels + y * self->stride + left, alpha, right - left);
}

/* Covers the line between the middles of two tiles, as wide as a share of one. */
static void
mask_cover (const Mask *self, MazePosition a, MazePosition b, double share, guint8 alpha)
{
  const MazeView *view = self->view;
  int width = MAX ((int) (view->tile * share), LEAST_MARK);
  double inset = (view->tile - width) / 2;
  int left = view->x + (int) (MIN (a.column, b.column) * view->tile + inset);
  int top = view->y + (int) (MIN (a.row, b.row) * view->tile + inset);
  int right = view->x + (int) (MAX (a.column, b.column) * view->tile + inset) + width;
  int bottom = view->y + (int) (MAX (a.row, b.row) * view->tile + inset) + width;
  int slope = (b.row - a.row) * (b.column - a.column);

  if (slope == 0)
    mask_fill (self, left, top, right, bottom, alpha);
  for (int y = top; slope != 0 && y < bottom; y++)
    {
      int x = slope > 0 ? left + y - top : right - 1 - (y - top);

      mask_fill (self, MAX (x - width * 3 / 4, left), y, MIN (x + width * 3 / 4 + 1, right), y + 1,
                 alpha);
    }
}

static void
mask_finish (const Mask *self, const MazePalette *palette, cairo_t *cr)
{
  cairo_surface_mark_dirty (self->surface);
  maze_set_color (cr, palette->monster);
  cairo_mask_surface (cr, self->surface, 0, 0);
  cairo_surface_destroy (self->surface);
}

void
maze_draw_crowd (const GArray *tiles, const MazePalette *palette, const MazeView *view, cairo_t *cr)
{
  Mask mask = mask_begin (view);

  for (guint i = 0; i < tiles->len; i++)
    {
      MazePosition tile = g_array_index (tiles, MazePosition, i);

      mask_cover (&mask, tile, tile, MARK_WIDTH, 0xff);
    }
  mask_finish (&mask, palette, cr);
}

static void
mark_routes (const GPtrArray *routes, const MazePalette *palette, const MazeView *view, cairo_t *cr)
{
  Mask mask = mask_begin (view);

  for (guint i = 0; i < routes->len; i++)
    {
      const MazePath *route = routes->pdata[i];
      MazePosition at = route->start;

      for (guint step = 0; step < route->steps; step++)
        {
          MazePosition from = at;

          at = maze_position_step (at, route->moves[step]);
          mask_cover (&mask, from, at, ROUTE_WIDTH, (guint8) (0xff * ROUTE_ALPHA));
        }
    }
  mask_finish (&mask, palette, cr);
}

static void
stroke_route (const MazePath *route, const MazePalette *palette, const MazeView *view, cairo_t *cr)
{
  MazePosition at = route->start;

  cairo_new_path (cr);
  for (guint step = 0; step <= route->steps; step++)
    {
      cairo_line_to (cr, view->x + (at.column + 0.5) * view->tile,
                     view->y + (at.row + 0.5) * view->tile);
      if (step < route->steps)
        at = maze_position_step (at, route->moves[step]);
    }
  maze_set_faint_color (cr, palette->monster, ROUTE_ALPHA);
  cairo_set_line_width (cr, MAX (view->tile * ROUTE_WIDTH, LEAST_MARK));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
draw_monster (MazePosition at, const MazePalette *palette, const MazeView *view, cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, view->x + (at.column + 0.5) * view->tile,
                   view->y + (at.row + 0.5) * view->tile);
  cairo_scale (cr, MAX (view->tile, LEAST_MONSTER), MAX (view->tile, LEAST_MONSTER));
  palette->art->draw_monster (cr, palette);
  cairo_restore (cr);
}

void
maze_draw_monsters (const MazeScene *scene, const MazeView *view, cairo_t *cr)
{
  MazeArea visible = maze_view_get_visible (view);
  int reach = (int) ceil (LEAST_MONSTER / view->tile);
  g_autoptr (GPtrArray) routes = g_ptr_array_new ();
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (MazePosition));
  guint64 n_steps = 0;

  for (guint i = 0; i < scene->monsters->len; i++)
    {
      MazePath *route = scene->monsters->pdata[i];

      if (maze_area_is_near (&visible, route->start, reach))
        g_array_append_val (starts, route->start);
      if (route->steps > 0 &&
          maze_area_is_near (&visible, route->start, reach + (int) route->steps))
        {
          g_ptr_array_add (routes, route);
          n_steps += route->steps;
        }
    }

  cairo_save (cr);
  if (!scene->is_for_file && (routes->len > MAZE_MAX_DRAWN_MONSTERS || n_steps > MAX_STROKED_STEPS))
    mark_routes (routes, scene->palette, view, cr);
  else
    for (guint i = 0; i < routes->len; i++)
      stroke_route (routes->pdata[i], scene->palette, view, cr);

  if (!scene->is_for_file && starts->len > MAZE_MAX_DRAWN_MONSTERS)
    maze_draw_crowd (starts, scene->palette, view, cr);
  else
    for (guint i = 0; i < starts->len; i++)
      draw_monster (g_array_index (starts, MazePosition, i), scene->palette, view, cr);
  cairo_restore (cr);
}
