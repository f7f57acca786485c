/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The four sides of a square, and then its corners. Paths are not in this order but in that of the
 * letters, where the diagonals come first: see maze_direction_get_rank().
 *
 * A board of cells gives these eight its own meanings, and keeps only which undoes which. */
typedef enum
{
  MAZE_DOWN,
  MAZE_LEFT,
  MAZE_RIGHT,
  MAZE_UP,
  MAZE_DOWN_LEFT,
  MAZE_DOWN_RIGHT,
  MAZE_UP_LEFT,
  MAZE_UP_RIGHT,
} MazeDirection;

/* For what is about the shape of a square, such as carving or drawing walls. What walks in a maze
 * asks its board how many moves there are. */
#define MAZE_N_SIDES 4

/* What an array with a place for each MazeDirection needs, and a field that holds one. */
#define MAZE_MAX_MOVES 8
#define MAZE_MOVE_BITS 3
#define MAZE_NO_MOVE MAZE_MAX_MOVES

/* The character of each MazeDirection. Diagonals are written as on a number pad. */
#define MAZE_SIDE_LETTERS "DLRU"
#define MAZE_DIRECTION_LETTERS MAZE_SIDE_LETTERS "1379"

/* Counted from 0; only text for people counts from 1. */
typedef struct
{
  int row;
  int column;
} MazePosition;

/* A place on a picture. Its first pixel, or tile, reaches from 0,0 to 1,1. */
typedef struct
{
  double x;
  double y;
} MazePoint;

static inline MazeDirection
maze_direction_opposite (MazeDirection direction)
{
  return direction ^ 3;
}

/* From 0 to 3, and the same for a direction and its opposite. */
static inline guint
maze_direction_get_axis (MazeDirection direction)
{
  return (direction >> 1 & 2) | ((direction ^ direction >> 1) & 1);
}

static inline gboolean
maze_direction_is_diagonal (MazeDirection direction)
{
  return direction >= MAZE_N_SIDES;
}

/* Of two paths that part, the one whose move has the lower rank comes first. */
static inline guint
maze_direction_get_rank (MazeDirection direction)
{
  return direction ^ MAZE_N_SIDES;
}

/* The two sides that a diagonal lies between: MAZE_DOWN or MAZE_UP, and MAZE_LEFT or MAZE_RIGHT. */
static inline MazeDirection
maze_diagonal_get_vertical (MazeDirection diagonal)
{
  return diagonal & 2 ? MAZE_UP : MAZE_DOWN;
}

static inline MazeDirection
maze_diagonal_get_horizontal (MazeDirection diagonal)
{
  return diagonal & 1 ? MAZE_RIGHT : MAZE_LEFT;
}

/* Of two sides at a right angle, in either order. */
static inline MazeDirection
maze_diagonal_between (MazeDirection a, MazeDirection b)
{
  return MAZE_DOWN_LEFT + 2 * (a == MAZE_UP || b == MAZE_UP) + (a == MAZE_RIGHT || b == MAZE_RIGHT);
}

/* For a side alone. */
static inline MazeDirection
maze_direction_turn_right (MazeDirection side)
{
  static const guint8 turned[] = { MAZE_LEFT, MAZE_UP, MAZE_DOWN, MAZE_RIGHT };

  return turned[side];
}

/* Geometry alone: whether a maze allows the move is for maze_grid_step() to say. */
static inline MazePosition
maze_position_step (MazePosition position, MazeDirection direction)
{
  static const MazePosition steps[] = { { 1, 0 },  { 0, -1 }, { 0, 1 },   { -1, 0 },
                                        { 1, -1 }, { 1, 1 },  { -1, -1 }, { -1, 1 } };

  return (MazePosition){ position.row + steps[direction].row,
                         position.column + steps[direction].column };
}

static inline gboolean
maze_position_equal (MazePosition a, MazePosition b)
{
  return a.row == b.row && a.column == b.column;
}

/* Finds the direction in which to lies next to from. Fails if it is none of the eight. */
static inline gboolean
maze_position_find_direction (MazePosition from, MazePosition to, MazeDirection *direction)
{
  for (MazeDirection way = 0; way < MAZE_MAX_MOVES; way++)
    if (maze_position_equal (maze_position_step (from, way), to))
      {
        *direction = way;
        return TRUE;
      }
  return FALSE;
}

/* The move that brings both the row and the column nearer to those of to. Fails if it is from. */
static inline gboolean
maze_direction_find_towards (MazePosition from, MazePosition to, MazeDirection *direction)
{
  MazePosition next = { from.row + (to.row > from.row) - (to.row < from.row),
                        from.column + (to.column > from.column) - (to.column < from.column) };

  for (*direction = 0; *direction < MAZE_MAX_MOVES; (*direction)++)
    if (maze_position_equal (maze_position_step (from, *direction), next))
      return TRUE;
  return FALSE;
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
