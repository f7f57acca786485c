/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-scene-source.h"
#include "render/maze-view.h"

#include <gtk/gtk.h>

/* The drawing area. Its property "position" tells of the tile under the cursor. All lengths are in
 * the screen's own pixels, which may be smaller than GTK's. */
#define MAZE_TYPE_CANVAS (maze_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MazeCanvas, maze_canvas, MAZE, CANVAS, GtkDrawingArea)

typedef enum
{
  MAZE_CURSOR_HIDDEN,
  MAZE_CURSOR_POINTER,
  MAZE_CURSOR_KEYBOARD,
} MazeCursorSource;

void maze_canvas_bind (MazeCanvas *self, MazeSceneSource *scene, MazeChoices *choices);

/* Around the cursor, or else the middle. */
void maze_canvas_zoom (MazeCanvas *self, int notches);

/* Shows the whole maze, and keeps it so until the person zooms or pans. */
void maze_canvas_fit (MazeCanvas *self);

/* Whoever zooms or pans the view then tells that it moved. */
MazeView *maze_canvas_get_view (MazeCanvas *self);
void maze_canvas_view_moved (MazeCanvas *self);

const MazeGrid *maze_canvas_get_grid (MazeCanvas *self);

/* On squares it is always the middle of a tile. */
MazeSite maze_canvas_get_cursor (MazeCanvas *self);
MazeCursorSource maze_canvas_get_cursor_source (MazeCanvas *self);

/* A site beyond the maze hides it. */
void maze_canvas_set_cursor (MazeCanvas *self, MazeSite site, MazeCursorSource source);

/* Whether Shift is held, which changes what a click would do. */
void maze_canvas_set_shifted (MazeCanvas *self, gboolean is_shifted);
