/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-workspace.h"

/* What the window says about its state, translated. The caller frees each. */

/* "12 steps" and "3 turns". */
char *maze_caption_steps (guint steps);
char *maze_caption_turns (guint turns);

/* With its digits grouped, and the middle ones left out if there are more than max_digits. */
char *maze_caption_number (const mpz_t number, gsize max_digits);

/* "Path 10". */
char *maze_caption_path (MazePathItem *item);

/* "173 paths", "at least 1,000 paths" or "about 3.5 × 10⁹⁶ paths"; or why there is none. */
char *maze_caption_headline (MazeWorkspace *workspace);

/* What goes under the headline: the lengths, or what to do next. */
char *maze_caption_detail (MazeWorkspace *workspace);

/* What is out of reach; NULL if nothing is. */
char *maze_caption_reach (MazeWorkspace *workspace);

/* "Path 10 of 173"; or the headline. */
char *maze_caption_tour (MazeWorkspace *workspace);

/* "40–44 steps: 12 paths". */
char *maze_caption_bar (const MazeBar *bar);

/* For a screen reader: where a tile is, what it is, and which ways lead on. */
char *maze_caption_tile (const MazeGrid *grid, MazePosition position, int origin);

/* "37% of paths". */
char *maze_caption_share (float share);

/* The solver, and how far it has come or what it found. */
char *maze_caption_search_result (MazePlayback *playback);
