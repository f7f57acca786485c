/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/tiles/maze-search-signs.h"

#include "render/art/maze-art.h"
#include "render/art/maze-mouse-art.h"
#include "render/maze-numerals.h"

#include <math.h>

/* In pixels. */
#define LEAST_TILE_FOR_ARROWS 16
#define LEAST_MOUSE 22

/* At the tile's edge, clear of its number. */
static void
trace_arrowhead (cairo_t *cr, MazeDirection move, double x, double y, double tile)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, tile, tile);
  maze_art_face (cr, move);
  cairo_move_to (cr, 0.49, 0);
  cairo_line_to (cr, 0.31, 0.15);
  cairo_line_to (cr, 0.31, -0.15);
  cairo_close_path (cr);
  cairo_restore (cr);
}

static void
draw_next_moves (const MazeScene *scene, const MazeView *view, cairo_t *cr)
{
  MazeArea area = maze_view_get_visible (view);

  cairo_new_path (cr);
  for (MazePosition at = area.first; at.row < area.end.row; at.row++)
    for (at.column = area.first.column; at.column < area.end.column; at.column++)
      {
        guint next = scene->next_moves[maze_grid_index (scene->grid, at)];

        if (next != 0)
          trace_arrowhead (cr, next - 1, view->x + (at.column + 0.5) * view->tile,
                           view->y + (at.row + 0.5) * view->tile, view->tile);
      }
  maze_set_color (cr, scene->palette->wall);
  cairo_fill (cr);
}

static void
draw_mouse (const MazeScene *scene, const MazeView *view, cairo_t *cr)
{
  MazePosition at = maze_grid_position (scene->grid, scene->mouse.index);
  MazePosition way = maze_position_step ((MazePosition){ 0, 0 }, scene->mouse.heading);

  maze_draw_mouse (cr, scene->palette, view->x + (at.column + 0.5) * view->tile,
                   view->y + (at.row + 0.5) * view->tile,
                   MAX (view->tile * maze_scene_get_cell_size (scene), LEAST_MOUSE),
                   atan2 (way.row, way.column));
}

void
maze_draw_search_signs (const MazeScene *scene, const MazeView *view, cairo_t *cr)
{
  maze_draw_numerals (scene, view, cr);

  /* Beside a path, they would seem to point along it. */
  if (scene->next_moves != NULL && scene->path == NULL && view->tile >= LEAST_TILE_FOR_ARROWS)
    draw_next_moves (scene, view, cr);
  if (scene->mouse.index != 0)
    draw_mouse (scene, view, cr);
}
