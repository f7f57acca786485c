/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What tells levels apart, and joins them. The two ends of a staircase have the same letter: on a
 * solid sign that points up, and on a hollow one that points down. */

#pragma once

#include "render/cells/maze-cell-painter.h"

/* Whether every staircase can have a letter. If not, only those on the path do. */
gboolean maze_levels_have_few_stairs (const MazeGrid *grid);

/* Small signs with no letters. */
void maze_levels_draw_plain_stairs (MazeCellPainter *self);

/* The names, the stairs with letters, and the path's leaps between them. It takes the ink's cr,
 * which must not be for a raster. */
void maze_levels_draw_labels (MazeCellPainter *self);
