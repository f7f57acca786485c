/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What comes and goes on the screen, over the picture that is kept. This takes the ink's cr, in the
 * pixels of view. */

#pragma once

#include "render/cells/maze-cell-painter.h"

/* Monsters, the mouse, the sketch, cuts and the marker. */
void maze_cell_draw_overlay (MazeCellPainter *self, const MazeView *view);
