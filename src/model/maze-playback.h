/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-job.h"
#include "model/maze-model.h"
#include "solve/maze-solver.h"

/* A solver's search of the model's maze, replayed step by step. An edit closes it.
 *
 * "changed" tells of anything that the functions below give. */
#define MAZE_TYPE_PLAYBACK (maze_playback_get_type ())
G_DECLARE_FINAL_TYPE (MazePlayback, maze_playback, MAZE, PLAYBACK, GObject)

MazePlayback *maze_playback_new (MazeModel *model);

/* Searches on another thread, and then plays. */
void maze_playback_solve (MazePlayback *self, const MazeSolver *solver);
void maze_playback_close (MazePlayback *self);

/* NULL while it is closed. */
const MazeSolver *maze_playback_get_solver (MazePlayback *self);

/* NULL unless the search is still being worked out. */
MazeJob *maze_playback_get_job (MazePlayback *self);

/* NULL before the last step. */
const MazeSolution *maze_playback_get_solution (MazePlayback *self);

/* A MazeMark for each index of the grid; or NULL. */
const guint8 *maze_playback_get_marks (MazePlayback *self);

/* Whether the search had too many steps to keep, so that there is only its solution. */
gboolean maze_playback_is_too_long (MazePlayback *self);

guint maze_playback_get_step (MazePlayback *self);
guint maze_playback_get_n_steps (MazePlayback *self);

/* Pauses there, or at the nearest step that there is. */
void maze_playback_seek (MazePlayback *self, gint64 step);

gboolean maze_playback_is_playing (MazePlayback *self);

/* From the last step, playing starts over. */
void maze_playback_set_playing (MazePlayback *self, gboolean playing);

void maze_playback_advance (MazePlayback *self, double seconds, double speed);
