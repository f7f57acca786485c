/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a search writes on cells. These take the ink's cr, in the pixels of view. */

#pragma once

#include "render/cells/maze-cell-painter.h"

/* Of the cells in the box. */
void maze_cell_draw_numerals (MazeCellPainter *self, const MazeView *view);

/* Of one cell. */
void maze_cell_draw_numeral (MazeCellPainter *self, const MazeView *view, MazeIndex index);
