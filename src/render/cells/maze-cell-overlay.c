/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-cell-overlay.h"

#include "render/art/maze-art.h"
#include "render/art/maze-mouse-art.h"
#include "render/cells/maze-cell-floors.h"
#include "render/cells/maze-cell-paths.h"
#include "render/maze-monsters.h"
#include "render/maze-overlay.h"

/* In pixels. */
#define LEAST_FIGURE 14
#define LEAST_MOUSE 22
#define LEAST_SKETCH_LINE 3

/* In tiles. */
#define FIGURE_SIZE 1.3
#define CUT_SIZE 0.7

static void
draw_figure (MazeCellPainter *self, const MazeView *view, MazePoint point, double size,
             void (*draw) (cairo_t *cr, const MazePalette *palette))
{
  MazePoint at = maze_view_to_pixels (view, point);
  double pixels = MAX (view->tile * size, LEAST_FIGURE);
  cairo_t *cr = self->ink.cr;

  if (!maze_box_is_near (&self->box, point, pixels / view->tile))
    return;
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, pixels, pixels);
  cairo_new_path (cr);
  draw (cr, self->scene->palette);
  cairo_restore (cr);
}

static void
draw_monsters (MazeCellPainter *self, const MazeView *view)
{
  const MazeScene *scene = self->scene;
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (MazePoint));
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (MazePosition));

  for (guint i = 0; i < scene->monsters->len; i++)
    {
      const MazePath *route = scene->monsters->pdata[i];
      MazePoint at = maze_board_get_centre (self->grid->board, route->start);

      if (maze_box_is_near (&self->box, at, 1 + LEAST_FIGURE / view->tile))
        {
          g_array_append_val (points, at);
          g_array_append_vals (tiles, &(MazePosition){ (int) at.y, (int) at.x }, 1);
        }
    }
  if (!scene->is_for_file && tiles->len > MAZE_MAX_DRAWN_MONSTERS)
    maze_draw_crowd (tiles, scene->palette, view, self->ink.cr);
  else
    for (guint i = 0; i < points->len; i++)
      draw_figure (self, view, g_array_index (points, MazePoint, i), FIGURE_SIZE,
                   scene->palette->art->draw_monster);
}

static void
draw_mouse (MazeCellPainter *self, const MazeView *view)
{
  const MazeScene *scene = self->scene;
  MazeRay ray = maze_cell_face (
      self->grid->board, maze_grid_position (self->grid, scene->mouse.index), scene->mouse.heading);
  MazePoint at = maze_view_to_pixels (view, ray.at);

  maze_draw_mouse (self->ink.cr, scene->palette, at.x, at.y,
                   MAX (view->tile * FIGURE_SIZE, LEAST_MOUSE), atan2 (ray.way.y, ray.way.x));
}

/* The side that a door is in, the way of a tunnel, or the two ends of a staircase. */
static void
add_door (MazeCellPainter *self, MazeDoor door)
{
  const MazeBoard *board = self->grid->board;
  MazePoint from = maze_board_get_centre (board, door.cell);
  MazePoint to = maze_board_get_centre (board, maze_board_step (board, door.cell, door.move));
  MazeSide side;

  if (!maze_box_is_near (&self->box, from, 3) && !maze_box_is_near (&self->box, to, 3))
    return;
  if (maze_side_find (board, door, &side))
    maze_ink_add_side (&self->ink, board, &side);
  else if (!board->type->has_levels)
    maze_ink_add_line (&self->ink, maze_point_mix (from, to, 0.2), maze_point_mix (from, to, 0.8));
  else
    for (int end = 0; end < 2; end++)
      {
        cairo_new_sub_path (self->ink.cr);
        cairo_arc (self->ink.cr, end ? to.x : from.x, end ? to.y : from.y, 0.55, 0, 2 * G_PI);
      }
}

static void
add_sketched (MazeCellPainter *self, MazePosition at, gboolean wants_doors)
{
  const MazeBoard *board = self->grid->board;
  MazePoint corners[MAZE_MAX_FLOOR_CORNERS];
  MazeDoor door;

  if (!maze_board_has_cell (board, at))
    {
      if (wants_doors &&
          maze_grid_identify_door (self->grid, maze_grid_index (self->grid, at), &door))
        add_door (self, door);
    }
  else if (!wants_doors && maze_box_is_near (&self->box, maze_board_get_centre (board, at), 2))
    maze_ink_add_polygon (
        &self->ink, corners,
        maze_cell_flatten (board, at, maze_ink_get_tolerance (&self->ink), corners));
}

static void
add_sketch (MazeCellPainter *self, gboolean wants_doors)
{
  const GArray *sketch = self->scene->sketch;

  for (guint i = 0; i < sketch->len; i++)
    {
      MazeArea area = maze_area_intersect (g_array_index (sketch, MazeArea, i),
                                           maze_grid_get_area (self->grid));

      for (MazePosition at = area.first; at.row < area.end.row; at.row++)
        for (at.column = area.first.column; at.column < area.end.column; at.column++)
          add_sketched (self, at, wants_doors);
    }
  maze_ink_end (&self->ink);
}

static void
draw_sketch (MazeCellPainter *self, const MazeView *view)
{
  const MazeScene *scene = self->scene;
  const MazePalette *palette = scene->palette;
  MazeColor floor = maze_look_get_color ((MazeLook){ .tile = scene->sketch_tile }, scene);
  MazeColor door = scene->sketch_tile == MAZE_TILE_WALL ? palette->wall : palette->paper;
  cairo_t *cr = self->ink.cr;

  cairo_save (cr);
  cairo_translate (cr, view->x, view->y);
  cairo_scale (cr, view->tile, view->tile);
  maze_ink_begin_fills (&self->ink, floor);
  maze_set_faint_color (cr, maze_color_mix (floor, palette->path, 64), 0.75);
  add_sketch (self, FALSE);
  maze_ink_begin_strokes (
      &self->ink, door,
      MAX (self->style->rim + self->style->inset, LEAST_SKETCH_LINE / view->tile));
  maze_set_faint_color (cr, maze_color_mix (door, palette->path, 80), 0.88);
  add_sketch (self, TRUE);
  cairo_restore (cr);
}

/* The mark for missing stairs makes way for an end in their cell. */
static MazePoint
place_stairs_cut (const MazeGrid *grid, MazePosition cell)
{
  MazePoint at = maze_board_get_centre (grid->board, cell);
  MazeTile tile = maze_grid_get (grid, cell);

  return tile == MAZE_TILE_ENTRANCE || tile == MAZE_TILE_EXIT
             ? (MazePoint){ at.x + CUT_SIZE, at.y - CUT_SIZE }
             : at;
}

static void
draw_cut (MazeCellPainter *self, const MazeView *view, MazeIndex index)
{
  const MazeBoard *board = self->grid->board;
  MazeDoor door = { maze_grid_position (self->grid, index), MAZE_NO_MOVE };
  MazeSide side;

  if (!maze_board_has_cell (board, door.cell) &&
      !maze_grid_identify_door (self->grid, index, &door))
    return;

  MazePoint at = maze_board_get_centre (board, door.cell);

  if (maze_side_find (board, door, &side))
    at = maze_board_halve_side (board, &side);
  else if (door.move != MAZE_NO_MOVE)
    {
      MazePosition beyond = maze_board_step (board, door.cell, door.move);

      if (board->type->has_levels)
        {
          draw_figure (self, view, place_stairs_cut (self->grid, beyond), CUT_SIZE, maze_draw_cut);
          at = place_stairs_cut (self->grid, door.cell);
        }
      else
        at = maze_point_mix (at, maze_board_get_centre (board, beyond), 0.5);
    }
  draw_figure (self, view, at, CUT_SIZE, maze_draw_cut);
}

/* A step that leaves the board is marked on the last cell before it. */
static void
draw_wrong_tile (MazeCellPainter *self, const MazeView *view)
{
  const MazePath *path = self->scene->path;
  MazePosition at = *self->scene->wrong_tile;

  for (guint step = path != NULL ? path->steps + 1 : 0;
       step > 0 && !maze_board_has_cell (self->grid->board, at); step--)
    at = maze_path_get_position (path, step - 1);
  if (maze_board_has_cell (self->grid->board, at))
    draw_cut (self, view, maze_grid_index (self->grid, at));
}

void
maze_cell_draw_overlay (MazeCellPainter *self, const MazeView *view)
{
  const MazeScene *scene = self->scene;

  if (scene->monsters != NULL)
    draw_monsters (self, view);
  if (scene->mouse.index != 0)
    draw_mouse (self, view);
  if (scene->sketch != NULL)
    draw_sketch (self, view);
  if (scene->wrong_tile != NULL)
    draw_wrong_tile (self, view);
  for (guint i = 0; scene->cuts != NULL && i < scene->cuts->len; i++)
    draw_cut (self, view, g_array_index (scene->cuts, MazeIndex, i));
  if (scene->shows_marker && scene->path != NULL)
    maze_draw_marker (self->ink.cr, scene->palette,
                      maze_view_to_pixels (view, maze_cell_follow_path (self, scene->marker)),
                      view->tile * FIGURE_SIZE);
}
