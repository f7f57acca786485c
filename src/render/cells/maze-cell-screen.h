/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps a picture of cells, and draws again only what has changed or has come into sight. */

#pragma once

#include "render/maze-scene.h"
#include "render/maze-view.h"

typedef struct _MazeCellScreen MazeCellScreen;

MazeCellScreen *maze_cell_screen_new (void);
void maze_cell_screen_free (MazeCellScreen *self);

/* As maze_renderer_draw(), or maze_renderer_draw_frame() if is_hurried. */
gboolean maze_cell_screen_draw (MazeCellScreen *self, const MazeScene *scene, const MazeView *view,
                                gboolean is_hurried, cairo_t *cr);
