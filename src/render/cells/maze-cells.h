/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one drawing of hexagons, triangles, circles, weaves and levels. */

#pragma once

#include "core/boards/maze-cell-geometry.h"
#include "render/maze-scene.h"

/* Draws at least what lies in box, where a tile is one unit. */
void maze_cells_draw (const MazeScene *scene, MazeBox box, cairo_t *cr);
