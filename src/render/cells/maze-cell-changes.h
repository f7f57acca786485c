/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds what in a picture of cells is out of date, by comparing the bytes that it was drawn from
 * with a copy. Nothing has to tell it of an edit or of a step of an animation. */

#pragma once

#include "render/cells/maze-cell-painter.h"

typedef struct _MazeCellChanges MazeCellChanges;

MazeCellChanges *maze_cell_changes_new (void);
void maze_cell_changes_free (MazeCellChanges *self);

/* The pixels of view that depend on bytes which differ from those of the last call. That holds only
 * for what was in sight then too, on the same board. If is_all_stale, they are only copied. */
cairo_region_t *maze_cell_changes_find (MazeCellChanges *self, const MazeCellPainter *painter,
                                        const MazeView *view, gboolean is_all_stale);
