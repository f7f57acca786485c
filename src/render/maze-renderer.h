/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/maze-scene.h"
#include "render/maze-view.h"

/* Draws scenes, at a cost that follows the size of the picture and not that of the maze. It keeps
 * what it can between pictures. One thread may use it at a time. */
typedef struct _MazeRenderer MazeRenderer;

MazeRenderer *maze_renderer_new (void);
void maze_renderer_free (MazeRenderer *self);

/* The view that the whole maze fills exactly, at tile pixels a tile. */
MazeView maze_renderer_measure (const MazeGrid *grid, double tile);

/* Fills the rectangle from 0, 0 to the view's size. */
void maze_renderer_draw (MazeRenderer *self, const MazeScene *scene, const MazeView *view,
                         cairo_t *cr);

/* The same in the time of one frame, for which a large board of cells that has just been zoomed is
 * left rough in parts. Returns FALSE while it is, and more frames will mend it. */
gboolean maze_renderer_draw_frame (MazeRenderer *self, const MazeScene *scene, const MazeView *view,
                                   cairo_t *cr);

/* A picture of size by size pixels that the whole maze fills, at any scale. The rest is clear. */
cairo_surface_t *maze_renderer_make_thumbnail (MazeRenderer *self, const MazeScene *scene,
                                               int size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeRenderer, maze_renderer_free)
