/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/maze-steering.h"

#include "core/boards/maze-cell-geometry.h"

#include <math.h>

/* In radians: the most that a way may be off a key, and what is less than any true difference. */
#define WIDEST_MISS (0.39 * G_PI)
#define HAIR 0.001

static double
get_angle (MazePoint from, MazePoint to)
{
  return atan2 (to.y - from.y, to.x - from.x);
}

static double
measure_miss (double a, double b)
{
  return fabs (remainder (a - b, 2 * G_PI));
}

/* Towards the gap in the wall, which is what the player sees, and tells two ways out of a ring
 * further apart than the cells behind them do. */
static double
get_bearing (const MazeBoard *board, MazePosition cell, MazeDirection move)
{
  MazeSide sides[MAZE_MAX_CELL_SIDES];
  guint n_sides = maze_board_get_outline (board, cell, sides);
  MazePoint centre = maze_board_get_centre (board, cell);

  for (guint i = 0; i < n_sides; i++)
    if (sides[i].move == move)
      return get_angle (centre, maze_board_halve_side (board, &sides[i]));
  return get_angle (centre, maze_board_get_centre (board, maze_board_step (board, cell, move)));
}

static gboolean
find_nearest_way (const MazeGame *game, const MazeBoard *board, MazeKey key, MazeDirection *move)
{
  MazePosition arrow = maze_position_step ((MazePosition){ 0, 0 }, key);
  double wanted = atan2 (arrow.row, arrow.column);
  double behind = game->moves->len > 0
                      ? get_bearing (board, game->position, maze_direction_opposite (game->facing))
                      : G_PI;
  double least = WIDEST_MISS;

  for (MazeDirection way = 0; way < board->n_moves; way++)
    if (maze_game_can_move (game, way) && !maze_move_takes_stairs (board, way))
      {
        double bearing = get_bearing (board, game->position, way);

        /* Of two that are as near, the one that leads on. */
        double miss = measure_miss (bearing, wanted) - HAIR * measure_miss (bearing, behind);

        if (miss < least)
          {
            least = miss;
            *move = way;
          }
      }
  return least < WIDEST_MISS;
}

gboolean
maze_steer (const MazeGame *game, MazeKey key, MazeDirection *move)
{
  const MazeBoard *board = game->round->document->grid->board;

  if (key >= MAZE_N_KEYS)
    return FALSE;
  if (key >= MAZE_KEY_UPSTAIRS)
    {
      *move = key == MAZE_KEY_UPSTAIRS ? MAZE_UPSTAIRS : MAZE_DOWNSTAIRS;
      if (!maze_game_can_move (game, *move))
        *move = maze_direction_opposite (*move);
      return maze_move_takes_stairs (board, *move) && maze_game_can_move (game, *move);
    }
  if (board->kind != MAZE_BOARD_SQUARE)
    return find_nearest_way (game, board, key, move);
  *move = key;
  return maze_game_can_move (game, *move);
}

MazePoint
maze_move_get_point (const MazeBoard *board, MazePosition from, MazeDirection move, double share)
{
  MazePosition to = maze_board_step (board, from, move);
  MazePoint a = maze_board_get_centre (board, from);
  MazePoint b = maze_board_get_centre (board, to);

  if (maze_move_takes_stairs (board, move))
    return share < 0.5 ? a : b;
  if (board->kind != MAZE_BOARD_CIRCLE || to.row != from.row)
    return (MazePoint){ a.x + share * (b.x - a.x), a.y + share * (b.y - a.y) };

  MazePoint middle = maze_board_get_middle (board);
  double radius = hypot (a.x - middle.x, a.y - middle.y);
  double angle = get_angle (middle, a);

  angle += share * remainder (get_angle (middle, b) - angle, 2 * G_PI);
  return (MazePoint){ middle.x + radius * cos (angle), middle.y + radius * sin (angle) };
}
