/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/maze-scene.h"
#include "render/maze-view.h"

/* What a search shows over its tints: its numbers, the moves that it will try next, and its mouse.
 */
void maze_draw_search_signs (const MazeScene *scene, const MazeView *view, cairo_t *cr);
