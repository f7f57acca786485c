/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/cells/maze-cell-painter.h"

/* Stands in for maze_cells_draw_body() on a raster where cells are too small to have a shape. Each
 * pixel shows the cell at its middle, and walls are only a grain. */
void maze_cell_draw_specks (MazeCellPainter *self);
