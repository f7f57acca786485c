/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-errands.h"
#include "render/maze-scene.h"

/* What a drag is making, and the selection. A figure is only shown until the drag ends, and is then
 * one step of undo.
 *
 * "changed" tells of anything that the functions below give, and "notice" brings a sentence. */
#define MAZE_TYPE_SKETCH (maze_sketch_get_type ())

G_DECLARE_FINAL_TYPE (MazeSketch, maze_sketch, MAZE, SKETCH, GObject)

typedef struct
{
  MazeTool tool;
  MazeFigure figure;
  MazeBrush brush;
  gboolean adds_end;
} MazeDrag;

MazeSketch *maze_sketch_new (MazeModel *model, MazeErrands *errands);

/* With MAZE_FIGURE_SELECT, a drag that begins in the selection moves it. */
void maze_sketch_begin (MazeSketch *self, const MazeDrag *drag, MazePosition position);
void maze_sketch_move (MazeSketch *self, MazePosition position);
void maze_sketch_end (MazeSketch *self);
gboolean maze_sketch_is_dragging (MazeSketch *self);

/* Drops the drag, or else the selection. Returns whether there was either. */
gboolean maze_sketch_put_away (MazeSketch *self);

/* NULL if there is none. */
const MazeArea *maze_sketch_get_selection (MazeSketch *self);
void maze_sketch_select (MazeSketch *self, MazeArea area);

/* The selection, or else the whole maze. */
MazeArea maze_sketch_get_scope (MazeSketch *self);

/* Takes what operation holds. A selection goes where its tiles do. */
void maze_sketch_operate (MazeSketch *self, MazeOperation operation);

/* The scope as a plain grid; and any maze's text, put at the scope's corner. */
char *maze_sketch_copy (MazeSketch *self);
void maze_sketch_paste (MazeSketch *self, const char *text);

void maze_sketch_fill_scene (MazeSketch *self, MazeScene *scene);
