/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/maze-view.h"

#include <math.h>

#define ZOOM_PER_NOTCH 1.25

/* How small the maze may get, and how much of it stays in sight, in pixels. */
#define LEAST_EXTENT 96

MazeView
maze_view_fit (int rows, int columns, int width, int height, int margin, int max_tile)
{
  double tile =
      MIN (MAX (width - 2.0 * margin, 1) / columns, MAX (height - 2.0 * margin, 1) / rows);

  if (tile > 1)
    tile = MIN (floor (tile), max_tile);
  return (MazeView){ width,
                     height,
                     rows,
                     columns,
                     tile,
                     (int) ((width - columns * tile) / 2),
                     (int) ((height - rows * tile) / 2) };
}

MazeView
maze_view_fit_grid (const MazeGrid *grid, int width, int height, int margin, int max_tile)
{
  MazePosition extent = maze_grid_get_extent (grid);

  return maze_view_fit (extent.row, extent.column, width, height, margin, max_tile);
}

static int
keep_in_sight (double start, double length, int extent)
{
  double kept = MIN (MIN (length, extent), LEAST_EXTENT);

  return (int) lround (CLAMP (start, kept - length, extent - kept));
}

void
maze_view_move_to (MazeView *self, double x, double y)
{
  self->x = keep_in_sight (x, self->columns * self->tile, self->width);
  self->y = keep_in_sight (y, self->rows * self->tile, self->height);
}

void
maze_view_resize (MazeView *self, int width, int height)
{
  double x = self->x + (width - self->width) / 2.0;
  double y = self->y + (height - self->height) / 2.0;

  self->width = width;
  self->height = height;
  maze_view_move_to (self, x, y);
}

static double
zoom_in (double tile)
{
  return tile < 1 ? MIN (tile * ZOOM_PER_NOTCH, 1)
                  : MIN (ceil (tile * ZOOM_PER_NOTCH), MAZE_MAX_TILE_PIXELS);
}

static double
zoom_out (double tile)
{
  return tile > 1 ? floor (tile / ZOOM_PER_NOTCH) : tile / ZOOM_PER_NOTCH;
}

void
maze_view_zoom (MazeView *self, int notches, double x, double y)
{
  double column = (x - self->x) / self->tile;
  double row = (y - self->y) / self->tile;

  for (; notches > 0; notches--)
    self->tile = zoom_in (self->tile);
  for (; notches < 0 && MAX (self->rows, self->columns) * zoom_out (self->tile) >= LEAST_EXTENT;
       notches++)
    self->tile = zoom_out (self->tile);
  maze_view_move_to (self, x - column * self->tile, y - row * self->tile);
}

static double
find_shift (double start, double length, int extent)
{
  if (start >= 0 && start + length <= extent)
    return 0;

  /* Some way in from the edge, so that what comes next shows too. */
  double room = MAX (extent - length, 0);

  return (start < 0 ? room / 4 : room * 3 / 4) - start;
}

gboolean
maze_view_reveal_point (MazeView *self, MazePoint point, double radius)
{
  MazePoint corner = maze_view_to_pixels (self, (MazePoint){ point.x - radius, point.y - radius });
  double right = find_shift (corner.x, 2 * radius * self->tile, self->width);
  double down = find_shift (corner.y, 2 * radius * self->tile, self->height);

  maze_view_move_to (self, self->x + right, self->y + down);
  return right != 0 || down != 0;
}

MazePosition
maze_view_locate (const MazeView *self, double x, double y)
{
  double limit = G_MAXINT16;

  return (MazePosition){ (int) CLAMP (floor ((y - self->y) / self->tile), -limit, limit),
                         (int) CLAMP (floor ((x - self->x) / self->tile), -limit, limit) };
}

MazeArea
maze_view_get_visible (const MazeView *self)
{
  MazePosition first = maze_view_locate (self, 0, 0);
  MazePosition last = maze_view_locate (self, self->width - 1e-6, self->height - 1e-6);

  return (MazeArea){
    { CLAMP (first.row, 0, self->rows), CLAMP (first.column, 0, self->columns) },
    { CLAMP (last.row + 1, 0, self->rows), CLAMP (last.column + 1, 0, self->columns) },
  };
}
