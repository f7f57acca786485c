/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* In the alphabetical order of their letters, which is the order of paths. */
typedef enum
{
  MAZE_DOWN,
  MAZE_LEFT,
  MAZE_RIGHT,
  MAZE_UP,
} MazeDirection;

#define MAZE_N_DIRECTIONS 4
#define MAZE_DIRECTION_LETTERS "DLRU"

/* Counted from 0; only text for people counts from 1. */
typedef struct
{
  int row;
  int column;
} MazePosition;

static inline MazeDirection
maze_direction_opposite (MazeDirection direction)
{
  return MAZE_UP - direction;
}

static inline MazePosition
maze_position_step (MazePosition position, MazeDirection direction)
{
  static const MazePosition steps[] = { { 1, 0 }, { 0, -1 }, { 0, 1 }, { -1, 0 } };

  return (MazePosition){ position.row + steps[direction].row,
                         position.column + steps[direction].column };
}

static inline gboolean
maze_position_equal (MazePosition a, MazePosition b)
{
  return a.row == b.row && a.column == b.column;
}
