/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-path-list.h"
#include "render/maze-scene.h"

/* The path of a list that is on show, and a marker that walks it and then the next ones.
 *
 * "changed" tells of anything that the functions below give. */
#define MAZE_TYPE_TOUR (maze_tour_get_type ())
G_DECLARE_FINAL_TYPE (MazeTour, maze_tour, MAZE, TOUR, GObject)

#define MAZE_NO_SELECTION G_MAXUINT

MazeTour *maze_tour_new (MazePathList *list);

/* A row of the list, or MAZE_NO_SELECTION. A row that is not there is ignored. */
void maze_tour_select (MazeTour *self, guint position);
guint maze_tour_get_position (MazeTour *self);

/* NULL if nothing is selected. */
MazePathItem *maze_tour_get_item (MazeTour *self);

/* distance is 1 or -1. With no selection, the first row is the next. A step to a row that the list
 * has yet to find is taken once that is there. */
gboolean maze_tour_can_step (MazeTour *self, int distance);
void maze_tour_step (MazeTour *self, int distance);

gboolean maze_tour_is_playing (MazeTour *self);

/* From the end of the last path, playing starts over. */
void maze_tour_set_playing (MazeTour *self, gboolean playing);

void maze_tour_advance (MazeTour *self, double seconds, double speed);

/* NULL for a moment after the selection has changed. */
MazePath *maze_tour_get_path (MazeTour *self);

/* Adds the path, the one before it and the marker. */
void maze_tour_fill_scene (MazeTour *self, MazeScene *scene);
