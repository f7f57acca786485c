/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes strokes and polygons straight into pixels. For tens of thousands of short walls that is
 * several times as quick as Cairo, which works out their union first. */

#pragma once

#include "render/maze-color.h"
#include "render/maze-view.h"

#define MAZE_RASTER_SIDE 256

typedef struct
{
  const MazeView *view;
  MazeColor *pixels;          /* of all the view */
  cairo_rectangle_int_t clip; /* at most MAZE_RASTER_SIDE each way */

  /*< private >*/
  MazeColor color;
  float radius;
  float shift;
  int first_row;
  int end_row;
  guint8 coverage[MAZE_RASTER_SIDE][MAZE_RASTER_SIDE]; /* all 0 between strokes */
} MazeRaster;

/* Fills the clip. */
void maze_raster_clear (MazeRaster *self, MazeColor color);

/* Lengths and points are in tiles. The width is rounded to whole pixels, and lines that run along
 * the rows or columns of pixels are sharp. */
void maze_raster_begin (MazeRaster *self, MazeColor color, double width);

/* With round ends. All lines up to maze_raster_end() are one shape, so that their joins are clean.
 */
void maze_raster_add_line (MazeRaster *self, MazePoint from, MazePoint to);

/* Polygons that share an edge leave no seam. A row may cross the outline four times. */
void maze_raster_add_polygon (MazeRaster *self, const MazePoint *corners, guint n_corners,
                              gboolean is_smooth);

void maze_raster_end (MazeRaster *self);
