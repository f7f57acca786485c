/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-path.h"
#include "core/maze-step.h"

/* A monster is its route. All monsters move at once, at each tick, on any ground. */
#define MAZE_TICK_MILLISECONDS 500

/* After how many ticks it is back as it began. */
static inline guint
maze_monster_get_period (const MazePath *route)
{
  gboolean is_round =
      maze_position_equal (route->start, maze_path_get_position (route, route->steps));

  return MAX (is_round ? route->steps : 2 * route->steps, 1);
}

static inline MazePosition
maze_monster_get_position (const MazePath *route, guint64 tick)
{
  guint period = maze_monster_get_period (route);
  guint phase = tick % period;

  return maze_path_get_position (route, phase <= route->steps ? phase : period - phase);
}

/* On its own tile, and on those that the maze's rule would let it step to. */
static inline gboolean
maze_monster_catches (const MazeGrid *grid, MazePosition monster, MazePosition player)
{
  MazeDirection move;

  if (maze_grid_is_square (grid) &&
      (ABS (monster.row - player.row) > 1 || ABS (monster.column - player.column) > 1))
    return FALSE;
  return maze_position_equal (monster, player) ||
         (maze_board_find_move (grid->board, monster, player, &move) &&
          maze_grid_can_step (grid, maze_grid_index (grid, monster), move));
}
