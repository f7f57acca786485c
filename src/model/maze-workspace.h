/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/maze-winnable-check.h"
#include "model/animation/maze-animator.h"
#include "model/maze-activity.h"
#include "model/maze-scene-source.h"
#include "model/maze-shown-path.h"
#include "model/play/maze-play.h"

#define MAZE_TYPE_WORKSPACE (maze_workspace_get_type ())
G_DECLARE_FINAL_TYPE (MazeWorkspace, maze_workspace, MAZE, WORKSPACE, GObject)

/* The objects of one window, and the rules between them, such as what a change of mode puts away.
 * Widgets get the objects that they show; only the window and its actions see the workspace.
 *
 * Its properties say which actions make sense. "notice" brings a sentence that the person should
 * see in passing. */
struct _MazeWorkspace
{
  GObject parent_instance;

  MazeModel *model;
  MazeChoices *choices;
  MazeTasks *tasks;
  MazeDragState *drag;
  MazePathList *list;
  MazePathStats *stats;
  MazePathSelection *selection;
  MazeCheapestPath *cheapest;
  MazeFactsReport *facts;
  MazeWinnableCheck *winnable;
  MazeRepair *repair;
  MazePlayback *playback;
  MazeAnimator *animator;
  MazePlay *play;
  MazeShownPath *shown_path;
  MazeSceneSource *scene;
  MazeActivity *activity;
};

MazeWorkspace *maze_workspace_new (void);

/* Enters Play mode with a fresh maze, and leaves the model's alone. */
void maze_workspace_deal (MazeWorkspace *self, const MazeDeal *deal);

/* Both follow the choices. */
void maze_workspace_generate (MazeWorkspace *self, gboolean watches);
void maze_workspace_solve (MazeWorkspace *self);

void maze_workspace_notify (MazeWorkspace *self, const char *sentence);

/* Tells why what works on tiles is not to be had on this board. */
void maze_workspace_explain_board (MazeWorkspace *self);

/* Gives the error's message as a notice, unless the person cancelled. */
void maze_workspace_report (MazeWorkspace *self, const GError *error);

/* Selects the path with the fewest steps, and for that lists the shortest first. */
void maze_workspace_go_to_shortest (MazeWorkspace *self);

/* Cancels the job that the person waits for; or else puts away a game, a drag, the selection, the
 * search, the repair, or the path that is shown while editing. Returns whether there was any. */
gboolean maze_workspace_cancel (MazeWorkspace *self);
