/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/maze-scene.h"
#include "render/maze-view.h"

/* Has Cairo draw each look of a tile once, and copies that picture to every tile that has it. */
typedef struct _MazeStamps MazeStamps;

MazeStamps *maze_stamps_new (void);
void maze_stamps_free (MazeStamps *self);

/* Draws the tiles and the paths of scene. A tile of view must be a whole number of pixels. */
void maze_stamps_draw (MazeStamps *self, MazeColor *pixels, const MazeView *view,
                       const MazeScene *scene);
