/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What cells are drawn with: Cairo for files and paper, and a raster for the screen. A tile is one
 * unit. Between a beginning and its end come either strokes or fills, of one colour. */

#pragma once

#include "render/cells/maze-curve.h"
#include "render/cells/maze-raster.h"

typedef struct
{
  cairo_t *cr;
  MazeRaster *raster; /* if this is set, cr is not used */

  /*< private >*/
  gboolean is_filling;
  guint n_strokes;
} MazeInk;

void maze_ink_begin_strokes (MazeInk *self, MazeColor color, double width);
void maze_ink_add_line (MazeInk *self, MazePoint from, MazePoint to);
void maze_ink_add_dot (MazeInk *self, MazePoint at);
void maze_ink_add_curve (MazeInk *self, const MazeCurve *curve);
void maze_ink_add_side (MazeInk *self, const MazeBoard *board, const MazeSide *side);

/* Two strokes that meet at the ray's point, and point its way. */
void maze_ink_add_chevron (MazeInk *self, MazeRay tip, double size);

void maze_ink_begin_fills (MazeInk *self, MazeColor color);
void maze_ink_add_polygon (MazeInk *self, const MazePoint *corners, guint n_corners);

void maze_ink_end (MazeInk *self);

/* How far, in tiles, a polygon may stray from a curve and not be seen to. */
double maze_ink_get_tolerance (const MazeInk *self);
