/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-path.h"

/* A monster is its route. All monsters move at once, at each tick. */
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

static inline gboolean
maze_monster_catches (MazePosition monster, MazePosition player)
{
  return ABS (monster.row - player.row) + ABS (monster.column - player.column) <= 1;
}
