/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "generate/maze-generator.h"
#include "model/maze-job.h"
#include "model/maze-model.h"
#include "model/maze-path-export.h"

/* The work that a person asks for and waits on: opening, saving, generating and exporting, one at a
 * time. A failed or cancelled errand leaves the model as it was.
 *
 * "changed" tells that an errand began or ended. */
#define MAZE_TYPE_ERRANDS (maze_errands_get_type ())
G_DECLARE_FINAL_TYPE (MazeErrands, maze_errands, MAZE, ERRANDS, GObject)

/* Not called for an errand that is cancelled. file is NULL after generating. */
typedef void (*MazeErrandDone) (gpointer user_data, GFile *file, const GError *error);

MazeErrands *maze_errands_new (MazeModel *model);

/* No errand may be running. done may be NULL. */
void maze_errands_open (MazeErrands *self, GFile *file, MazeErrandDone done, gpointer user_data);
void maze_errands_save (MazeErrands *self, GFile *file, MazeErrandDone done, gpointer user_data);
void maze_errands_generate (MazeErrands *self, const MazeRecipe *recipe, MazeErrandDone done,
                            gpointer user_data);

/* Takes export. */
void maze_errands_export_paths (MazeErrands *self, MazePathExport *export, GFile *file,
                                MazeErrandDone done, gpointer user_data);

void maze_errands_cancel (MazeErrands *self);

/* NULL if no errand is running. If one is, and title is given, sets that to what it does. */
MazeJob *maze_errands_get_job (MazeErrands *self, const char **title);

/* Whether the running errand will put another maze in place, so that edits would be lost. */
gboolean maze_errands_will_replace (MazeErrands *self);

gboolean maze_errands_is_saving (MazeErrands *self);
