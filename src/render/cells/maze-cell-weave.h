/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A weave, as corridors that stand back from the sides of their cells. That leaves room to see one
 * go under another. */

#pragma once

#include "render/cells/maze-cell-painter.h"

/* As maze_cell_flatten(), for the corridor alone. */
guint maze_weave_flatten (const MazeCellPainter *self, const MazeCell *cell, MazePoint *corners);

/* What lies between the corridors. */
MazeColor maze_weave_get_verge_color (const MazeScene *scene);
void maze_weave_draw_verges (MazeCellPainter *self);

void maze_weave_draw_walls (MazeCellPainter *self);
