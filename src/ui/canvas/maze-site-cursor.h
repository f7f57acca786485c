/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/document/maze-drag-state.h"
#include "render/maze-view.h"

#include <cairo.h>

/* The cursor on a board of cells: a faint picture of what a click would leave, and a mark of the
 * wall or the cell, with lines that are so many pixels wide. */
void maze_draw_site_cursor (const MazeScene *scene, const MazeView *view, MazeSite site,
                            const MazeDrag *drag, double line, cairo_t *cr);
