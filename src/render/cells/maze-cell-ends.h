/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Entrances and exits. One on the rim has a gap there, with an arrow. */

#pragma once

#include "render/cells/maze-cell-painter.h"

/* More of a kind than this, at their least size, would hide the maze. */
#define MAZE_MAX_ENLARGED_ENDS 100

/* Which side of a cell's outline is its gap, or -1. */
int maze_cell_find_gap (const MazeGrid *grid, const MazeCell *cell, const MazeSide *sides,
                        guint n_sides);

/* The middle of the gap, and the way in. Fails if there is none. */
gboolean maze_cell_find_gap_gate (const MazeGrid *grid, const MazeCell *cell, MazeRay *gate);

/* With the ink's cr, which must not be for a raster. */
void maze_cell_draw_ends (MazeCellPainter *self);
