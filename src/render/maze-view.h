/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"

/* Where a maze lies in a picture, in pixels. A tile is a whole number of them, or less than one,
 * so that all tiles are equal and sharp. The fields are there to be read. */
typedef struct
{
  int width;
  int height;
  int rows;
  int columns;
  double tile;
  int x; /* of the maze's top left corner */
  int y;
} MazeView;

#define MAZE_MAX_TILE_PIXELS 160

/* The whole maze in the middle, as large as margin and max_tile allow. */
MazeView maze_view_fit (int rows, int columns, int width, int height, int margin, int max_tile);

/* The same for the picture of a maze on any board. */
MazeView maze_view_fit_grid (const MazeGrid *grid, int width, int height, int margin, int max_tile);

/* Keeps the middle where it is. */
void maze_view_resize (MazeView *self, int width, int height);

/* Zooms in, or out if notches is negative, keeping what is at x, y there. */
void maze_view_zoom (MazeView *self, int notches, double x, double y);

/* Moves the maze's corner as near to x, y as leaves the maze in sight. */
void maze_view_move_to (MazeView *self, double x, double y);

/* Moves as little as shows the tile, or the cell, around a point of the maze's picture. Returns
 * whether that was any. */
gboolean maze_view_reveal_point (MazeView *self, MazePoint point, double radius);

/* From a point of the maze's picture, in tiles, to the view's pixels; and back. */
static inline MazePoint
maze_view_to_pixels (const MazeView *self, MazePoint point)
{
  return (MazePoint){ self->x + point.x * self->tile, self->y + point.y * self->tile };
}

static inline MazePoint
maze_view_to_tiles (const MazeView *self, double x, double y)
{
  return (MazePoint){ (x - self->x) / self->tile, (y - self->y) / self->tile };
}

/* The result may lie beyond the maze. */
MazePosition maze_view_locate (const MazeView *self, double x, double y);

MazeArea maze_view_get_visible (const MazeView *self);
