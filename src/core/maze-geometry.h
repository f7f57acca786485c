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

/* Tiles from first up to, but not including, end. */
typedef struct
{
  MazePosition first;
  MazePosition end;
} MazeArea;

/* The least that holds both tiles. */
static inline MazeArea
maze_area_span (MazePosition a, MazePosition b)
{
  return (MazeArea){ { MIN (a.row, b.row), MIN (a.column, b.column) },
                     { MAX (a.row, b.row) + 1, MAX (a.column, b.column) + 1 } };
}

static inline int
maze_area_get_rows (MazeArea self)
{
  return self.end.row - self.first.row;
}

static inline int
maze_area_get_columns (MazeArea self)
{
  return self.end.column - self.first.column;
}

static inline gboolean
maze_area_is_empty (MazeArea self)
{
  return maze_area_get_rows (self) <= 0 || maze_area_get_columns (self) <= 0;
}

static inline MazeArea
maze_area_intersect (MazeArea a, MazeArea b)
{
  return (MazeArea){ { MAX (a.first.row, b.first.row), MAX (a.first.column, b.first.column) },
                     { MIN (a.end.row, b.end.row), MIN (a.end.column, b.end.column) } };
}

static inline MazeArea
maze_area_move_to (MazeArea self, MazePosition first)
{
  return (MazeArea){
    first, { first.row + maze_area_get_rows (self), first.column + maze_area_get_columns (self) }
  };
}

static inline gboolean
maze_area_is_near (const MazeArea *self, MazePosition position, int reach)
{
  return position.row >= self->first.row - reach && position.row < self->end.row + reach &&
         position.column >= self->first.column - reach &&
         position.column < self->end.column + reach;
}
