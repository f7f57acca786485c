/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-workspace.h"

/* What the window says about its state, translated. The caller frees each. */

/* "12 steps" and "3 turns". */
char *maze_caption_steps (guint steps);
char *maze_caption_turns (guint turns);

/* "Path 10". */
char *maze_caption_path (MazePathItem *item);

/* "173 paths" or "at least 1,000 paths"; or why there is none. */
char *maze_caption_headline (MazeWorkspace *workspace);

/* What goes under the headline: the shortest length, or what to do next. */
char *maze_caption_detail (MazeWorkspace *workspace);

/* "Path 10 of 173"; or the headline. */
char *maze_caption_tour (MazeWorkspace *workspace);

/* The solver, and how far it has come or what it found. */
char *maze_caption_search_result (MazePlayback *playback);
