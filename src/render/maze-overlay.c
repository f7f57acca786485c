/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/maze-overlay.h"

#include "render/maze-look.h"

#include <math.h>

/* In pixels. */
#define LEAST_CUT 14
#define LEAST_MARKER_RADIUS 6

/* Cut to a little more than the view, or dashes would be worked out for miles. */
static void
trace_area (MazeArea area, const MazeView *view, cairo_t *cr)
{
  double left = CLAMP (floor (view->x + area.first.column * view->tile), -4, view->width + 4);
  double top = CLAMP (floor (view->y + area.first.row * view->tile), -4, view->height + 4);
  double right = CLAMP (ceil (view->x + area.end.column * view->tile), -4, view->width + 4);
  double bottom = CLAMP (ceil (view->y + area.end.row * view->tile), -4, view->height + 4);

  cairo_rectangle (cr, left, top, right - left, bottom - top);
}

static void
draw_sketch (const MazeScene *scene, const MazeView *view, cairo_t *cr)
{
  MazeColor color = maze_look_get_color (
      (MazeLook){ .tile = scene->sketch_tile, .ground = scene->sketch_ground }, scene);

  for (guint i = 0; i < scene->sketch->len; i++)
    trace_area (g_array_index (scene->sketch, MazeArea, i), view, cr);
  maze_set_faint_color (cr, maze_color_mix (color, scene->palette->path, 64), 0.75);
  cairo_fill (cr);
}

static void
draw_selection (const MazeScene *scene, const MazeView *view, cairo_t *cr)
{
  trace_area (*scene->selection, view, cr);
  maze_set_faint_color (cr, scene->palette->path, 0.16);
  cairo_fill_preserve (cr);
  maze_set_color (cr, scene->palette->paper);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  maze_set_color (cr, scene->palette->path);
  cairo_set_line_width (cr, 2);
  cairo_set_dash (cr, (double[]){ 6, 4 }, 2, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_cut (const MazeScene *scene, const MazeView *view, MazePosition at, cairo_t *cr)
{
  double size = MAX (view->tile * 0.7, LEAST_CUT);

  cairo_save (cr);
  cairo_translate (cr, view->x + (CLAMP (at.column, -1, view->columns) + 0.5) * view->tile,
                   view->y + (CLAMP (at.row, -1, view->rows) + 0.5) * view->tile);
  cairo_scale (cr, size, size);
  maze_draw_cut (cr, scene->palette);
  cairo_restore (cr);
}

void
maze_draw_overlay (const MazeScene *scene, const MazeView *view, cairo_t *cr)
{
  MazeArea visible = maze_view_get_visible (view);
  MazePosition last = { G_MININT / 2, 0 };

  cairo_new_path (cr);
  if (scene->sketch != NULL)
    draw_sketch (scene, view, cr);
  if (scene->selection != NULL)
    draw_selection (scene, view, cr);
  if (scene->wrong_tile != NULL)
    draw_cut (scene, view, *scene->wrong_tile, cr);

  /* They come in order along the way, so those that would hide each other are next to each other.
   */
  for (guint i = 0; scene->cuts != NULL && i < scene->cuts->len; i++)
    {
      MazePosition at = maze_grid_position (scene->grid, g_array_index (scene->cuts, MazeIndex, i));

      if (maze_area_is_near (&visible, at, 1) &&
          (ABS (at.row - last.row) + ABS (at.column - last.column)) * view->tile >= 3)
        draw_cut (scene, view, last = at, cr);
    }
}

void
maze_draw_marker (cairo_t *cr, const MazePalette *palette, MazePoint at, double tile)
{
  double radius = MAX (tile * 0.36, LEAST_MARKER_RADIUS);

  cairo_new_path (cr);
  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  maze_set_color (cr, palette->frontier);
  cairo_fill_preserve (cr);
  maze_set_color (cr, palette->wall);
  cairo_set_line_width (cr, radius / 4);
  cairo_stroke (cr);
}
