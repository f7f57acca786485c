/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/animation/maze-algorithm.h"
#include "model/animation/maze-trace-cursor.h"
#include "model/document/maze-model.h"
#include "model/maze-job.h"
#include "render/maze-scene.h"

/* An algorithm at work on the model's maze, replayed step by step: a solver's search, or the making
 * of the maze. An edit closes it.
 * Its properties are "open", "job", "step", "n-steps", "playing", "solved", "has-shortest",
 * "has-costs", and a "caption" of how far it has come or what it found. */
#define MAZE_TYPE_PLAYBACK (maze_playback_get_type ())
G_DECLARE_FINAL_TYPE (MazePlayback, maze_playback, MAZE, PLAYBACK, GObject)

MazePlayback *maze_playback_new (MazeModel *model);
MazeModel *maze_playback_get_model (MazePlayback *self);

/* One that is worked out before this returns, and paused. It has no model, and belongs to the
 * calling thread. Fails only when it is cancelled. */
MazePlayback *maze_playback_new_recorded (const MazeAlgorithm *algorithm, MazeGrid *grid,
                                          MazeProgress *progress, GError **error);

/* Both work on another thread, and then play. recipe must be that of the model's maze. */
void maze_playback_solve (MazePlayback *self, const MazeSolver *solver,
                          const MazeSolverOptions *options);
void maze_playback_generate (MazePlayback *self, const MazeRecipe *recipe);

void maze_playback_close (MazePlayback *self);
gboolean maze_playback_is_open (MazePlayback *self);

/* While it is open. The title is translated. */
const char *maze_playback_get_title (MazePlayback *self);
const MazeLesson *maze_playback_get_lesson (MazePlayback *self);
const MazeAlgorithm *maze_playback_get_algorithm (MazePlayback *self);

/* Only one of the two is not NULL, while it is open. */
MazeJob *maze_playback_get_job (MazePlayback *self);
const MazeTraceCursor *maze_playback_get_cursor (MazePlayback *self);

/* NULL before the last step, and for a generator. */
const MazeSolution *maze_playback_get_solution (MazePlayback *self);

/* The cheapest path, which without costs is the shortest, for comparison with a solution that is
 * not sure to be it; else NULL. */
const MazePath *maze_playback_get_shortest (MazePlayback *self);

/* Adds what the algorithm knows, and its paths; for a generator, replaces the grid. */
void maze_playback_fill_scene (MazePlayback *self, MazeScene *scene);

guint maze_playback_get_step (MazePlayback *self);
guint maze_playback_get_n_steps (MazePlayback *self);

/* Pauses there, or at the nearest step that there is. */
void maze_playback_seek (MazePlayback *self, gint64 step);

gboolean maze_playback_is_playing (MazePlayback *self);

/* From the last step, playing starts over. */
void maze_playback_set_playing (MazePlayback *self, gboolean playing);

void maze_playback_advance (MazePlayback *self, double seconds, double speed);
