/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/document/maze-tasks.h"
#include "render/maze-scene.h"

/* What a drag is making, and the selection. A figure is only shown until the drag ends, and is then
 * one step of undo.
 * A drawn solution goes on from drag to drag, until it is put away or the maze is edited otherwise.
 *
 * "changed" tells of what it adds to a scene, and "notice" brings a sentence. Its property is
 * "has-selection". */
#define MAZE_TYPE_DRAG_STATE (maze_drag_state_get_type ())

G_DECLARE_FINAL_TYPE (MazeDragState, maze_drag_state, MAZE, DRAG_STATE, GObject)

typedef struct
{
  MazeTool tool;
  MazeFigure figure;
  MazeBrush brush;
  gboolean adds_end; /* Shift is held */
  gboolean erases;   /* so Floor makes no crossing and no stairs */
} MazeDrag;

/* For a drag of Wall or Floor. */
MazeTrowel maze_drag_get_trowel (const MazeDrag *self);

/* What a click would do on a board of cells; MAZE_DEED_NONE with any other tool than those two. */
MazeDeed maze_drag_foresee (const MazeDrag *self, const MazeGrid *grid, MazeSite site);

MazeDragState *maze_drag_state_new (MazeModel *model, MazeTasks *tasks);

/* With MAZE_FIGURE_SELECT, a drag that begins in the selection moves it. */
void maze_drag_state_begin (MazeDragState *self, const MazeDrag *drag, MazePosition position);
void maze_drag_state_move (MazeDragState *self, MazePosition position);

/* The same on a board of cells, where every figure is freehand. */
void maze_drag_state_begin_at_site (MazeDragState *self, const MazeDrag *drag, MazeSite site);
void maze_drag_state_move_to_site (MazeDragState *self, MazeSite site);

void maze_drag_state_end (MazeDragState *self);
gboolean maze_drag_state_is_dragging (MazeDragState *self);

/* Drops the drag, the solution and the selection. Returns whether there was any. */
gboolean maze_drag_state_put_away (MazeDragState *self);

/* NULL if there is none. */
const MazeArea *maze_drag_state_get_selection (MazeDragState *self);
void maze_drag_state_select (MazeDragState *self, MazeArea area);

/* The selection, or else the whole maze. */
MazeArea maze_drag_state_get_scope (MazeDragState *self);

/* Takes what operation holds. A selection goes where its tiles do. */
void maze_drag_state_operate (MazeDragState *self, MazeOperation operation);

void maze_drag_state_fill_scene (MazeDragState *self, MazeScene *scene);
