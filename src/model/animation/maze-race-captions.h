/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/animation/maze-race.h"

/* What the window and its pictures say of lanes, translated. The caller frees each. */

#define MAZE_N_RESULTS 6

/* The heading of a result. It is not to be freed. */
const char *maze_race_name_result (const MazeGrid *grid, guint result);

/* Sets a text for each, which is empty until the lane has ended. */
void maze_race_describe_results (MazePlayback *lane, char **texts);

/* The algorithm, and the step that it has come to. */
char *maze_race_caption_lane (MazePlayback *lane);

/* Each name that the open lanes have for a mark; NULL if none of them uses it. */
char *maze_race_name_mark (MazePlayback *const *lanes, guint n_lanes, MazeMark mark);
