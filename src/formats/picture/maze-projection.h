/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-geometry.h"

/* How a flat page looks through a lens: a matrix that multiplies x, y and 1. */
typedef struct
{
  double at[3][3];
} MazeProjection;

/* Scales, and then shifts. */
MazeProjection maze_projection_new (double x_scale, double y_scale, MazePoint shift);

/* The first, and then the second. */
MazeProjection maze_projection_chain (const MazeProjection *first, const MazeProjection *second);
MazeProjection maze_projection_invert (const MazeProjection *self);

static inline MazePoint
maze_projection_apply (const MazeProjection *self, MazePoint point)
{
  double scale = 1 / (self->at[2][0] * point.x + self->at[2][1] * point.y + self->at[2][2]);

  return (
      MazePoint){ scale * (self->at[0][0] * point.x + self->at[0][1] * point.y + self->at[0][2]),
                  scale * (self->at[1][0] * point.x + self->at[1][1] * point.y + self->at[1][2]) };
}
