/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/cells/maze-cell-painter.h"

/* The walls that two cells share, the rim, and the grid. */
void maze_cell_draw_walls (MazeCellPainter *self);
