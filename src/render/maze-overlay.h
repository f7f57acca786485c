/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/maze-scene.h"
#include "render/maze-view.h"

/* What lies over a maze while it is worked on: a sketch, the selection, and the walls that are in
 * the way. */
void maze_draw_overlay (const MazeScene *scene, const MazeView *view, cairo_t *cr);

/* What travels along a path. at and tile are in pixels. */
void maze_draw_marker (cairo_t *cr, const MazePalette *palette, MazePoint at, double tile);
