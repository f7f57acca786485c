/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/boards/maze-cell-geometry.h"

#include <math.h>

/* A cubic Bézier curve. */
typedef struct
{
  MazePoint from;
  MazePoint handles[2];
  MazePoint to;
} MazeCurve;

/* A point, and a way from it that is one unit long. */
typedef struct
{
  MazePoint at;
  MazePoint way;
} MazeRay;

static inline MazePoint
maze_point_add (MazePoint point, MazePoint way, double times)
{
  return (MazePoint){ point.x + times * way.x, point.y + times * way.y };
}

static inline MazePoint
maze_point_mix (MazePoint a, MazePoint b, double share)
{
  return (MazePoint){ a.x + share * (b.x - a.x), a.y + share * (b.y - a.y) };
}

static inline MazePoint
maze_point_aim (MazePoint from, MazePoint to)
{
  double length = MAX (maze_point_distance (from, to), 1e-9);

  return (MazePoint){ (to.x - from.x) / length, (to.y - from.y) / length };
}

static inline MazePoint
maze_point_turn_right (MazePoint way)
{
  return (MazePoint){ -way.y, way.x };
}

static inline gboolean
maze_box_is_near (const MazeBox *self, MazePoint point, double reach)
{
  return point.x > self->first.x - reach && point.x < self->end.x + reach &&
         point.y > self->first.y - reach && point.y < self->end.y + reach;
}

/* Leaves each end along its ray. Where a circle's arc can do so, this is that arc. */
MazeCurve maze_curve_join (MazeRay from, MazeRay to);

/* The arc that leaves along the ray and comes to the point. */
MazeCurve maze_curve_reach (MazeRay from, MazePoint to);

MazeCurve maze_curve_along_side (const MazeBoard *board, const MazeSide *side);

/* share is from 0 to 1. */
MazePoint maze_curve_get_point (const MazeCurve *self, double share);

#define MAZE_MAX_CURVE_PIECES 16

/* Into straight pieces that stray less than tolerance. Fills points with where each begins, and
 * returns how many there are. */
guint maze_curve_flatten (const MazeCurve *self, double tolerance, MazePoint *points);

/* The most corners that the floor of a cell is drawn with. */
#define MAZE_MAX_FLOOR_CORNERS (MAZE_MAX_CELL_SIDES * (MAZE_MAX_CURVE_PIECES + 1))

/* Fills corners, of MAZE_MAX_FLOOR_CORNERS, with a cell's outline, and returns how many they are.
 */
guint maze_cell_flatten (const MazeBoard *board, MazePosition cell, double tolerance,
                         MazePoint *corners);

/* The middle of a side, and the way from there into its cell. */
MazeRay maze_side_get_gate (const MazeBoard *board, const MazeSide *side);

/* Fails for a move that crosses no side of the cell. */
gboolean maze_side_find (const MazeBoard *board, MazeDoor door, MazeSide *side);
