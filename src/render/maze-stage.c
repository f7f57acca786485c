/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/maze-stage.h"

#include "core/boards/maze-cell-geometry.h"
#include "core/maze-doors.h"
#include "game/maze-monster.h"
#include "game/maze-steering.h"
#include "render/maze-art.h"
#include "render/maze-monsters.h"

#include <math.h>

#define MARGIN 12
#define N_CONFETTI 90

/* In pixels. */
#define LEAST_PLAYER 20
#define LEAST_CUT 16

/* A monster catches as soon as it moves, so its picture must not be long behind. */
#define MONSTER_SLIDE_MILLISECONDS 120.0

static const MazeGrid *
get_grid (const MazeStage *self)
{
  return self->game->round->document->grid;
}

static MazePoint
get_centre (const MazeStage *self, MazePosition position)
{
  return maze_board_get_centre (get_grid (self)->board, position);
}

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
  const MazeGrid *grid = get_grid (self);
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
      renderer, &(MazeScene){ get_grid (self), self->palette, .is_thumbnail = TRUE }, size);
}

/* Moves the origin to a point of the maze, and makes so many pixels one unit. The caller restores.
 */
static void
enter_point (cairo_t *cr, const MazeView *view, MazePoint point, double pixels)
{
  cairo_save (cr);
  cairo_translate (cr, view->x + point.x * view->tile, view->y + point.y * view->tile);
  cairo_scale (cr, pixels, pixels);
  cairo_new_path (cr);
}

/* In pixels. */
static double
get_figure_size (const MazeStage *self, const MazeView *view)
{
  return view->tile * (maze_grid_is_square (get_grid (self)) ? 1 : 1.35);
}

static void
trace_floor (const MazeBoard *board, MazePosition position, cairo_t *cr)
{
  MazeSide sides[MAZE_MAX_CELL_SIDES];

  if (board->kind == MAZE_BOARD_SQUARE)
    {
      cairo_rectangle (cr, position.column, position.row, 1, 1);
      return;
    }

  guint n_sides = maze_board_get_outline (board, position, sides);

  cairo_new_sub_path (cr);
  for (guint i = 0; i < n_sides; i++)
    {
      MazePoint half = maze_board_halve_side (board, &sides[i]);

      cairo_line_to (cr, sides[i].from.x, sides[i].from.y);
      cairo_line_to (cr, half.x, half.y);
    }
}

static void
draw_reach (const MazeStage *self, MazePosition monster, const MazeView *view, cairo_t *cr)
{
  const MazeGrid *grid = get_grid (self);

  enter_point (cr, view, (MazePoint){ 0, 0 }, view->tile);
  trace_floor (grid->board, monster, cr);
  for (MazeDirection move = 0; move < grid->board->n_moves; move++)
    if (maze_grid_can_step (grid, maze_grid_index (grid, monster), move))
      trace_floor (grid->board, maze_board_step (grid->board, monster, move), cr);
  maze_set_faint_color (cr, self->palette->monster, 0.25);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_monster (const MazeStage *self, const MazePath *route, const MazeView *view, cairo_t *cr)
{
  const MazeGame *game = self->game;
  const MazeBoard *board = get_grid (self)->board;
  gint64 tick = game->milliseconds / MAZE_TICK_MILLISECONDS;
  MazePosition at = maze_monster_get_position (route, tick);
  MazePosition from = maze_monster_get_position (route, MAX (tick - 1, 0));
  double lag =
      1 - (double) (game->milliseconds % MAZE_TICK_MILLISECONDS) / MONSTER_SLIDE_MILLISECONDS;
  MazeDirection back;
  gboolean slides = self->is_smooth && game->outcome == MAZE_OUTCOME_NONE && lag > 0 &&
                    maze_board_find_move (board, at, from, &back);

  draw_reach (self, at, view, cr);
  enter_point (cr, view,
               slides ? maze_move_get_point (board, at, back, lag) : get_centre (self, at),
               get_figure_size (self, view));
  self->palette->art->draw_monster (cr, self->palette);
  cairo_restore (cr);
}

/* In fog a monster shows as soon as its reach does, so that none catches unseen. */
static gboolean
is_in_sight (const MazeStage *self, MazePosition monster)
{
  const MazeGrid *grid = get_grid (self);
  MazeIndex index = maze_grid_index (grid, monster);
  gboolean is_seen = !self->has_fog || self->game->seen[index];

  for (MazeDirection move = 0; move < grid->board->n_moves && !is_seen; move++)
    is_seen = maze_grid_can_step (grid, index, move) &&
              self->game->seen[maze_grid_follow (grid, index, move)];
  return is_seen;
}

static void
draw_monsters (const MazeStage *self, const MazeView *view, cairo_t *cr)
{
  const MazeGame *game = self->game;
  const GPtrArray *monsters = game->round->document->properties->monsters;
  MazeArea visible = maze_view_get_visible (view);
  g_autoptr (GPtrArray) routes = g_ptr_array_new ();
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (MazePosition));

  for (guint i = 0; i < monsters->len; i++)
    {
      MazePosition at = maze_monster_get_position (monsters->pdata[i],
                                                   game->milliseconds / MAZE_TICK_MILLISECONDS);
      MazePoint point = get_centre (self, at);
      MazePosition tile = { (int) point.y, (int) point.x };

      if (maze_area_is_near (&visible, tile, 3) && is_in_sight (self, at))
        {
          g_ptr_array_add (routes, monsters->pdata[i]);
          g_array_append_val (tiles, tile);
        }
    }

  if (tiles->len > MAZE_MAX_DRAWN_MONSTERS)
    maze_draw_crowd (tiles, self->palette, view, cr);
  else
    for (guint i = 0; i < routes->len; i++)
      draw_monster (self, routes->pdata[i], view, cr);
}

static void
draw_walk (const MazeStage *self, const MazeView *view, cairo_t *cr)
{
  const MazeBoard *board = get_grid (self)->board;
  MazePosition position = self->walk->start;
  int n_pieces = board->kind == MAZE_BOARD_CIRCLE ? 4 : 1;
  double aside = board->kind == MAZE_BOARD_SQUARE ? 0.34 : 0.4;

  /* Off the middle, so that the shortest way shows beside it. */
  enter_point (cr, view, (MazePoint){ aside, aside }, view->tile);
  cairo_move_to (cr, get_centre (self, position).x, get_centre (self, position).y);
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
  const MazeGrid *grid = get_grid (self);
  const GArray *cuts = self->game->round->cuts;

  for (guint i = 0; i < cuts->len; i++)
    {
      MazeIndex wall = g_array_index (cuts, MazeIndex, i);
      MazeDoor door;

      enter_point (cr, view,
                   !maze_grid_is_square (grid) && maze_grid_identify_door (grid, wall, &door)
                       ? maze_move_get_point (grid->board, door.cell, door.move, 0.5)
                       : get_centre (self, maze_grid_position (grid, wall)),
                   MAX (view->tile, LEAST_CUT));
      maze_draw_cut (cr, self->palette);
      cairo_restore (cr);
    }
}

/* By the last move that went across the screen at all. */
static gboolean
faces_left (const MazeStage *self)
{
  const GByteArray *moves = self->game->moves;
  MazePosition to = self->game->position;

  for (guint i = moves->len; i-- > 0;)
    {
      MazePosition from =
          maze_board_step (get_grid (self)->board, to, maze_direction_opposite (moves->data[i]));
      double across = get_centre (self, to).x - get_centre (self, from).x;

      if (fabs (across) > 0.1)
        return across < 0;
      to = from;
    }
  return get_centre (self, to).x > maze_grid_get_extent (get_grid (self)).column / 2.0;
}

static void
draw_player (const MazeStage *self, const MazeView *view, cairo_t *cr)
{
  enter_point (cr, view, self->player, MAX (get_figure_size (self, view), LEAST_PLAYER));
  cairo_scale (cr, faces_left (self) ? -1 : 1, 1);
  self->palette->art->draw_player (cr, self->palette);
  cairo_restore (cr);
}

static void
draw_map (const MazeStage *self, const MazeView *view, cairo_t *cr)
{
  const MazeGrid *grid = get_grid (self);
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
      MazePoint exit =
          get_centre (self, maze_grid_position (grid, g_array_index (grid->exits, MazeIndex, i)));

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
    .grid = get_grid (self),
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
  if (self->walk != NULL)
    draw_walk (self, view, cr);
  if (self->shows_solution)
    draw_cuts (self, view, cr);
  draw_monsters (self, view, cr);
  draw_player (self, view, cr);

  if (self->map != NULL && maze_stage_needs_map (view))
    draw_map (self, view, cr);
  if (self->celebration > 0 && self->celebration < 1)
    draw_confetti (self, view, cr);
}
