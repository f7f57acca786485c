/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-census.h"
#include "model/maze-errands.h"
#include "model/maze-insight.h"
#include "model/maze-play.h"
#include "model/maze-playback.h"
#include "model/maze-repair.h"
#include "model/maze-sketch.h"
#include "model/maze-tour.h"
#include "model/maze-verdict.h"

/* All that one window shows: a model, its companions, and the choices that the person has made.
 * Widgets read it, and hear "changed" whenever any of it does. "notice" brings a sentence that the
 * person should see in passing. */
#define MAZE_TYPE_WORKSPACE (maze_workspace_get_type ())
G_DECLARE_FINAL_TYPE (MazeWorkspace, maze_workspace, MAZE, WORKSPACE, GObject)

typedef enum
{
  MAZE_MODE_EDIT,
  MAZE_MODE_AUTO,
  MAZE_MODE_PLAY,
} MazeMode;

typedef struct
{
  MazeMode mode;
  MazeTool tool;
  MazeFigure figure;
  MazeBrush brush;
  MazeWallStyle wall_style;
  gboolean shows_panel;
  gboolean shows_heat;
  const MazePalette *palette;
  gboolean shows_shortest; /* beside a solver's path that may not be */
  gboolean shows_rulers;
  int origin; /* what positions count from */
  MazeNeighbourOrder order;
  const MazeSolver *solver;
  MazeRecipe recipe;
  double speed; /* of animations, from 0 to 1 */
} MazeChoices;

MazeWorkspace *maze_workspace_new (void);

MazeModel *maze_workspace_get_model (MazeWorkspace *self);
MazeErrands *maze_workspace_get_errands (MazeWorkspace *self);
MazePathList *maze_workspace_get_path_list (MazeWorkspace *self);
MazeCensus *maze_workspace_get_census (MazeWorkspace *self);
MazeTour *maze_workspace_get_tour (MazeWorkspace *self);
MazePlayback *maze_workspace_get_playback (MazeWorkspace *self);

MazeInsight *maze_workspace_get_insight (MazeWorkspace *self);
MazePlay *maze_workspace_get_play (MazeWorkspace *self);
MazeVerdict *maze_workspace_get_verdict (MazeWorkspace *self);
MazeSketch *maze_workspace_get_sketch (MazeWorkspace *self);
MazeRepair *maze_workspace_get_repair (MazeWorkspace *self);

/* Enters Play mode with a fresh maze, and leaves the model's alone. */
void maze_workspace_deal (MazeWorkspace *self, const MazeDeal *deal);

const MazeChoices *maze_workspace_get_choices (MazeWorkspace *self);
void maze_workspace_set_choices (MazeWorkspace *self, const MazeChoices *choices);

/* Changes one of the choices. */
#define maze_workspace_choose(self, field, value)                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    MazeChoices chosen = *maze_workspace_get_choices (self);                                       \
    chosen.field = (value);                                                                        \
    maze_workspace_set_choices (self, &chosen);                                                    \
  }                                                                                                \
  G_STMT_END

/* Good until the workspace changes. */
MazeScene maze_workspace_get_scene (MazeWorkspace *self);

/* Both follow the choices. */
void maze_workspace_generate (MazeWorkspace *self, gboolean watches);
void maze_workspace_solve (MazeWorkspace *self);
void maze_workspace_set_shows_heat (MazeWorkspace *self, gboolean shows_heat);

/* The solver's, or the one selected; or NULL. */
MazePath *maze_workspace_get_shown_path (MazeWorkspace *self);

void maze_workspace_notify (MazeWorkspace *self, const char *sentence);

/* These steer the search while one is open, and the tour of the paths otherwise. */
gboolean maze_workspace_can_play (MazeWorkspace *self);
gboolean maze_workspace_is_playing (MazeWorkspace *self);
void maze_workspace_set_playing (MazeWorkspace *self, gboolean playing);
void maze_workspace_advance (MazeWorkspace *self, double seconds);

/* The job that the person is waiting for, and what it does; or NULL. */
MazeJob *maze_workspace_get_awaited_job (MazeWorkspace *self, const char **title);

/* Cancels that job; or else puts away a drag, the selection, the repair, the search, or the path
 * that is shown while editing. */
void maze_workspace_cancel (MazeWorkspace *self);
