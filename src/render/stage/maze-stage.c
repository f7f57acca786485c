/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/stage/maze-stage.h"

#include "core/maze-doors.h"
#include "game/maze-steering.h"
#include "render/art/maze-art.h"
#include "render/cells/maze-ink.h"
#include "render/stage/maze-stage-figures.h"

#include <math.h>

#define MARGIN 12
#define N_CONFETTI 90

/* In pixels. */
#define LEAST_CUT 16
#define LEAST_TILE_FOR_RIM 4

static int
follow (double place, int n_tiles, int tile, int extent)
{
  if (n_tiles * tile + 2 * MARGIN <= extent)
    return (extent - n_tiles * tile) / 2;
  return (int) lround (
      CLAMP (extent / 2.0 - place * tile, extent - MARGIN - n_tiles * tile, MARGIN));
}

MazeView
maze_stage_get_view (const MazeStage *self, int width, int height, int least_tile)
{
  const MazeGrid *grid = maze_stage_get_grid (self);
  MazePosition extent = maze_grid_get_extent (grid);
  MazeView view = maze_view_fit (extent.row, extent.column, width, height, MARGIN, 4 * least_tile);
  int tile = least_tile * 3 / 2;

  /* A cell is two tiles wide, with next to nothing for its walls. */
  if (view.tile >= (maze_grid_is_square (grid) ? least_tile : least_tile * 2 / 3) ||
      self->walk != NULL)
    return view;
  return (MazeView){ width,
                     height,
                     extent.row,
                     extent.column,
                     tile,
                     follow (self->player.x, extent.column, tile, width),
                     follow (self->player.y, extent.row, tile, height) };
}

gboolean
maze_stage_needs_map (const MazeView *view)
{
  return view->columns * view->tile > view->width || view->rows * view->tile > view->height;
}

cairo_surface_t *
maze_stage_make_map (const MazeStage *self, int size)
{
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();

  return maze_renderer_make_thumbnail (
      renderer, &(MazeScene){ maze_stage_get_grid (self), self->palette, .is_thumbnail = TRUE },
      size);
}

static void
trace_rim_of_cell (const MazeGrid *grid, MazePosition cell, MazeInk *ink)
{
  MazeSide sides[MAZE_MAX_CELL_SIDES];
  guint n_sides = maze_board_get_outline (grid->board, cell, sides);

  for (const MazeSide *side = sides; side < sides + n_sides; side++)
    if (maze_grid_get (grid, maze_board_step (grid->board, cell, side->move)) == MAZE_TILE_OUTSIDE)
      maze_ink_add_side (ink, grid->board, side);
}

/* The walls of squares are tiles, so their outline is among what has been seen. */
static void
draw_rim_in_fog (const MazeStage *self, const MazeView *view, cairo_t *cr)
{
  const MazeGrid *grid = maze_stage_get_grid (self);
  MazeArea visible = maze_view_get_visible (view);
  g_autoptr (GArray) areas =
      maze_board_list_visible (grid->board, (MazeBox){ { visible.first.column, visible.first.row },
                                                       { visible.end.column, visible.end.row } });
  MazeInk ink = { cr };

  maze_stage_enter (cr, view, (MazePoint){ 0, 0 }, view->tile);
  maze_ink_begin_strokes (&ink, self->palette->wall, 0.3);
  for (guint i = 0; i < areas->len; i++)
    {
      MazeArea area = g_array_index (areas, MazeArea, i);

      for (MazePosition at = area.first; at.row < area.end.row; at.row++)
        for (at.column = area.first.column; at.column < area.end.column; at.column++)
          if (maze_grid_get (grid, at) != MAZE_TILE_OUTSIDE &&
              !self->game->seen[maze_grid_index (grid, at)])
            trace_rim_of_cell (grid, at, &ink);
    }
  maze_ink_end (&ink);
  cairo_restore (cr);
}

static void
draw_walk (const MazeStage *self, const MazeView *view, cairo_t *cr)
{
  const MazeBoard *board = maze_stage_get_grid (self)->board;
  MazePosition position = self->walk->start;
  int n_pieces = board->kind == MAZE_BOARD_CIRCLE ? 4 : 1;
  double aside = board->kind == MAZE_BOARD_SQUARE ? 0.34 : 0.4;

  /* Off the middle, so that the shortest way shows beside it. */
  maze_stage_enter (cr, view, (MazePoint){ aside, aside }, view->tile);
  cairo_move_to (cr, maze_stage_get_centre (self, position).x,
                 maze_stage_get_centre (self, position).y);
  for (guint step = 0; step < self->walk->steps; step++)
    {
      MazeDirection move = self->walk->moves[step];

      if (maze_move_takes_stairs (board, move))
        cairo_new_sub_path (cr);
      for (int piece = 1; piece <= n_pieces; piece++)
        {
          MazePoint point = maze_move_get_point (board, position, move, (double) piece / n_pieces);

          cairo_line_to (cr, point.x, point.y);
        }
      position = maze_board_step (board, position, move);
    }
  maze_set_color (cr, self->palette->frontier);
  cairo_set_line_width (cr, MAX (0.16, 2 / view->tile));
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_cuts (const MazeStage *self, const MazeView *view, cairo_t *cr)
{
  const MazeGrid *grid = maze_stage_get_grid (self);
  const GArray *cuts = self->game->round->cuts;

  for (guint i = 0; i < cuts->len; i++)
    {
      MazeIndex wall = g_array_index (cuts, MazeIndex, i);
      MazeDoor door;

      maze_stage_enter (cr, view,
                        !maze_grid_is_square (grid) && maze_grid_identify_door (grid, wall, &door)
                            ? maze_move_get_point (grid->board, door.cell, door.move, 0.5)
                            : maze_stage_get_centre (self, maze_grid_position (grid, wall)),
                        MAX (view->tile, LEAST_CUT));
      maze_draw_cut (cr, self->palette);
      cairo_restore (cr);
    }
}

static void
draw_map (const MazeStage *self, const MazeView *view, cairo_t *cr)
{
  const MazeGrid *grid = maze_stage_get_grid (self);
  double size = cairo_image_surface_get_width (self->map);
  double scale = size / MAX (view->rows, view->columns);
  double width = round (view->columns * scale);
  double height = round (view->rows * scale);
  MazeArea visible = maze_view_get_visible (view);

  /* In the corner that the player is not near. */
  gboolean is_left = view->x + self->player.x * view->tile > view->width - 2 * size &&
                     view->y + self->player.y * view->tile < 2 * size;

  cairo_save (cr);
  cairo_translate (cr, is_left ? MARGIN : view->width - MARGIN - width, MARGIN);
  maze_art_paint_box (cr, self->palette->wall, -2, -2, width + 4, height + 4);
  maze_art_paint_box (cr, self->palette->backdrop, 0, 0, width, height);
  if (!self->has_fog)
    {
      cairo_set_source_surface (cr, self->map, -round ((size - width) / 2),
                                -round ((size - height) / 2));
      cairo_paint (cr);
    }
  for (guint i = 0; i < MIN (grid->exits->len, 20); i++)
    {
      MazePoint exit = maze_stage_get_centre (
          self, maze_grid_position (grid, g_array_index (grid->exits, MazeIndex, i)));

      maze_draw_end (cr, self->palette, MAZE_TILE_EXIT, exit.x * scale, exit.y * scale, size / 24);
    }

  maze_set_color (cr, self->palette->path);
  cairo_set_line_width (cr, 1.5);
  cairo_rectangle (cr, visible.first.column * scale, visible.first.row * scale,
                   (visible.end.column - visible.first.column) * scale,
                   (visible.end.row - visible.first.row) * scale);
  cairo_stroke (cr);
  maze_art_paint_disc (cr, self->palette->path, self->player.x * scale, self->player.y * scale,
                       size / 36);
  cairo_restore (cr);
}

static void
draw_confetti (const MazeStage *self, const MazeView *view, cairo_t *cr)
{
  const MazeColor colors[] = { self->palette->entrance, self->palette->exit, self->palette->path,
                               self->palette->frontier };
  double t = self->celebration;
  MazeRandom random = { 1 };

  for (guint i = 0; i < N_CONFETTI; i++)
    {
      double across = maze_random_below (&random, 1000) / 1000.0 - 0.5;
      double up = 1.6 + maze_random_below (&random, 1000) / 600.0;
      double size = view->height / 70.0;

      cairo_save (cr);
      cairo_translate (cr, view->width * (0.5 + 1.3 * across * t),
                       view->height * (0.85 - up * t + 3.4 * t * t));
      cairo_rotate (cr, 40 * across * t);
      maze_art_paint_box (cr, colors[i % G_N_ELEMENTS (colors)], -size / 2, -size / 4, size,
                          size / 2);
      cairo_restore (cr);
    }
}

void
maze_stage_draw (const MazeStage *self, MazeRenderer *renderer, const MazeView *view, cairo_t *cr)
{
  const MazeGame *game = self->game;
  MazeScene scene = {
    .grid = maze_stage_get_grid (self),
    .palette = self->palette,
    .wall_style = self->palette->art->draw_wall != NULL || game->round->is_lattice
                      ? MAZE_WALLS_LINES
                      : MAZE_WALLS_BLOCKS,
    .prints = self->walk == NULL ? game->prints : NULL,
    .seen = self->has_fog ? game->seen : NULL,
    .path = self->shows_solution ? game->round->shortest : self->hint,
  };

  maze_renderer_draw (renderer, &scene, view, cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  if (self->has_fog && !maze_grid_is_square (scene.grid) && view->tile >= LEAST_TILE_FOR_RIM)
    draw_rim_in_fog (self, view, cr);
  if (self->walk != NULL)
    draw_walk (self, view, cr);
  if (self->shows_solution)
    draw_cuts (self, view, cr);
  maze_stage_draw_monsters (self, view, cr);
  maze_stage_draw_player (self, view, cr);

  if (self->map != NULL && maze_stage_needs_map (view))
    draw_map (self, view, cr);
  if (self->celebration > 0 && self->celebration < 1)
    draw_confetti (self, view, cr);
}
