/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/maze-palette.h"

/* Draws a mouse from above, about size long from nose to tail, with its middle at x, y. heading is
 * in radians, clockwise from facing right. */
void maze_draw_mouse (cairo_t *cr, const MazePalette *palette, double x, double y, double size,
                      double heading);
