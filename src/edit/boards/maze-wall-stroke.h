/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/boards/maze-masonry.h"

/* One press of Wall or Floor on a board of cells, which is a click until it has gone some way. A
 * drag builds from corner to corner, fills the cells that it passes, or carves through the walls
 * that it meets; on a weave it goes under a corridor that it crosses at a right angle. */
typedef struct _MazeWallStroke MazeWallStroke;

MazeWallStroke *maze_wall_stroke_new (MazeChange *change, MazeDocument *document, MazeTrowel trowel,
                                      MazeSite first);
void maze_wall_stroke_free (MazeWallStroke *self);

/* These return whether the maze has changed. */
gboolean maze_wall_stroke_move_to (MazeWallStroke *self, MazeSite site);
gboolean maze_wall_stroke_release (MazeWallStroke *self);

/* What letting go would do now. */
MazeDeed maze_wall_stroke_foresee (const MazeWallStroke *self);
