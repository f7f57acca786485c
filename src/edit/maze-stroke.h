/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/boards/maze-masonry.h"
#include "edit/maze-brush.h"

/* One drag of a tool. Wall, floor and ground leave an unbroken line, an entrance or exit is
 * carried, and a monster is led along its route. */
typedef struct _MazeStroke MazeStroke;

/* An end takes the place of the nearest of its kind, unless adds_end is set. brush may be NULL.
 * Nothing else may edit document until the stroke is finished. */
MazeStroke *maze_stroke_new (MazeDocument *document, MazeTool tool, const MazeBrush *brush,
                             gboolean adds_end);

/* Wall and Floor on a board of cells, where the tools that paint tiles do nothing. */
MazeStroke *maze_stroke_new_with_trowel (MazeDocument *document, MazeTrowel trowel, MazeSite first);

/* position may lie beyond the maze. Returns whether any tile may have changed. */
gboolean maze_stroke_move_to (MazeStroke *self, MazePosition position);

/* The same on a board of cells, where a click takes effect only when it is released. */
gboolean maze_stroke_move_to_site (MazeStroke *self, MazeSite site);
gboolean maze_stroke_release (MazeStroke *self);

/* What its release would do. */
MazeDeed maze_stroke_foresee (const MazeStroke *self);

/* Frees the stroke. Returns what it changed, or NULL if that is nothing. */
MazeChange *maze_stroke_finish (MazeStroke *self);
