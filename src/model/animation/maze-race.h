/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/animation/maze-playback.h"
#include "model/maze-choices.h"
#include "model/maze-product.h"
#include "model/maze-timeline.h"

/* Several solvers on one maze, step for step. It is a MazeTimeline, and "ready" once every lane has
 * been worked out. */
#define MAZE_TYPE_RACE (maze_race_get_type ())
G_DECLARE_FINAL_TYPE (MazeRace, maze_race, MAZE, RACE, GObject)

#define MAZE_N_LANES 4

MazeRace *maze_race_new (MazeModel *model, MazeChoices *choices);

/* Starts the race over. solver is NULL for an empty lane. Its other options are the chosen ones. */
void maze_race_set_solver (MazeRace *self, guint lane, const MazeSolver *solver,
                           MazeHeuristic heuristic);

MazeChoices *maze_race_get_choices (MazeRace *self);
MazePlayback *maze_race_get_playback (MazeRace *self, guint lane);
MazeScene maze_race_get_scene (MazeRace *self, guint lane);

void maze_race_advance (MazeRace *self, double seconds);

/* Skips to the end, and gives the results as CSV. */
MazeProduct maze_race_tabulate (MazeRace *self);
