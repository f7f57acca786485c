/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/maze-scene.h"
#include "render/maze-view.h"

/* Drawing by writing pixels, for tiles that are too small and too many for Cairo. Each function
 * takes the pixels of a picture of the view's size, row after row. */

/* Cuts the rectangle to the picture. */
void maze_pixels_fill (MazeColor *pixels, const MazeView *view, int left, int top, int right,
                       int bottom, MazeColor color);

/* Gives each tile one colour; or, below a pixel a tile, each pixel the average of its tiles. */
void maze_pixels_draw_tiles (MazeColor *pixels, const MazeView *view, const MazeScene *scene);

void maze_pixels_draw_path (MazeColor *pixels, const MazeView *view, const MazePath *path,
                            int width, MazeColor color);
