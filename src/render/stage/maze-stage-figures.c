/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/stage/maze-stage-figures.h"

#include "game/maze-monster.h"
#include "game/maze-steering.h"
#include "render/art/maze-art.h"
#include "render/cells/maze-cell-floors.h"
#include "render/maze-monsters.h"

#include <math.h>

/* In pixels. */
#define LEAST_PLAYER 20

/* A monster catches as soon as it moves, so its picture must not be long behind. */
#define MONSTER_SLIDE_MILLISECONDS 120.0

/* In pixels. */
static double
get_figure_size (const MazeStage *self, const MazeView *view)
{
  return view->tile * (maze_grid_is_square (maze_stage_get_grid (self)) ? 1 : 1.35);
}

static void
trace_floor (const MazeBoard *board, MazePosition position, cairo_t *cr)
{
  MazePoint corners[MAZE_MAX_FLOOR_CORNERS];

  if (board->kind == MAZE_BOARD_SQUARE)
    {
      cairo_rectangle (cr, position.column, position.row, 1, 1);
      return;
    }

  guint n_corners = maze_cell_flatten (board, position, 0.02, corners);

  cairo_new_sub_path (cr);
  for (guint i = 0; i < n_corners; i++)
    cairo_line_to (cr, corners[i].x, corners[i].y);
}

static void
draw_reach (const MazeStage *self, MazePosition monster, const MazeView *view, cairo_t *cr)
{
  const MazeGrid *grid = maze_stage_get_grid (self);

  maze_stage_enter (cr, view, (MazePoint){ 0, 0 }, view->tile);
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
  const MazeBoard *board = maze_stage_get_grid (self)->board;
  gint64 tick = game->milliseconds / MAZE_TICK_MILLISECONDS;
  MazePosition at = maze_monster_get_position (route, tick);
  MazePosition from = maze_monster_get_position (route, MAX (tick - 1, 0));
  double lag =
      1 - (double) (game->milliseconds % MAZE_TICK_MILLISECONDS) / MONSTER_SLIDE_MILLISECONDS;
  MazeDirection back;
  gboolean slides = self->is_smooth && game->outcome == MAZE_OUTCOME_NONE && lag > 0 &&
                    maze_board_find_move (board, at, from, &back);

  draw_reach (self, at, view, cr);
  maze_stage_enter (cr, view,
                    slides ? maze_move_get_point (board, at, back, lag)
                           : maze_stage_get_centre (self, at),
                    get_figure_size (self, view));
  self->palette->art->draw_monster (cr, self->palette);
  cairo_restore (cr);
}

/* In fog a monster shows as soon as its reach does, so that none catches unseen. */
static gboolean
is_in_sight (const MazeStage *self, MazePosition monster)
{
  const MazeGrid *grid = maze_stage_get_grid (self);
  MazeIndex index = maze_grid_index (grid, monster);
  gboolean is_seen = !self->has_fog || self->game->seen[index];

  for (MazeDirection move = 0; move < grid->board->n_moves && !is_seen; move++)
    is_seen = maze_grid_can_step (grid, index, move) &&
              self->game->seen[maze_grid_follow (grid, index, move)];
  return is_seen;
}

void
maze_stage_draw_monsters (const MazeStage *self, const MazeView *view, cairo_t *cr)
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
      MazePoint point = maze_stage_get_centre (self, at);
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

/* By the last move that went across the screen at all. */
static gboolean
faces_left (const MazeStage *self)
{
  const GByteArray *moves = self->game->moves;
  MazePosition to = self->game->position;

  for (guint i = moves->len; i-- > 0;)
    {
      MazePosition from = maze_board_step (maze_stage_get_grid (self)->board, to,
                                           maze_direction_opposite (moves->data[i]));
      double across = maze_stage_get_centre (self, to).x - maze_stage_get_centre (self, from).x;

      if (fabs (across) > 0.1)
        return across < 0;
      to = from;
    }
  return maze_stage_get_centre (self, to).x >
         maze_grid_get_extent (maze_stage_get_grid (self)).column / 2.0;
}

void
maze_stage_draw_player (const MazeStage *self, const MazeView *view, cairo_t *cr)
{
  maze_stage_enter (cr, view, self->player, MAX (get_figure_size (self, view), LEAST_PLAYER));
  cairo_scale (cr, faces_left (self) ? -1 : 1, 1);
  self->palette->art->draw_player (cr, self->palette);
  cairo_restore (cr);
}
