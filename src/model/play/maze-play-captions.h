/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/play/maze-play.h"

/* What the window says about a game, translated. The caller frees each. */

/* "1:05", or with tenths "1:05.3". */
char *maze_caption_time (gint64 milliseconds, gboolean with_tenths);

/* The time left; or in an untimed game, the time taken. */
char *maze_caption_clock (const MazeGame *game);

/* The steps taken, and their cost where a star depends on that. */
char *maze_caption_distance (const MazeGame *game);

/* Win or loss, and why. */
char *maze_caption_outcome (MazePlay *play);

/* Time, steps, help and record. */
char *maze_caption_result (MazePlay *play);

/* "Level 3: Honeycomb", or "Game N-48213". */
char *maze_caption_deal (const MazeDeal *deal);

/* "Level 3", or "N-48213". */
char *maze_caption_deal_briefly (const MazeDeal *deal);

/* "★☆★", for MazeStar flags. */
char *maze_caption_stars (guint stars);

/* What each star of a level asks for, and whether this go has earned it. */
char *maze_caption_goals (MazePlay *play);

/* The game's code, and the main keys on its board. */
char *maze_caption_keys (MazePlay *play);
