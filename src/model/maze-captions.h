/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/boards/maze-masonry.h"

/* Words that several parts of the window share, translated. The caller frees each. */

#define MAZE_SEPARATOR " · "

/* "12 steps" and "3 turns". */
char *maze_caption_steps (guint steps);
char *maze_caption_turns (guint turns);

/* "cost 12.73". */
char *maze_caption_cost (MazeCost cost);

/* "Row 3, column 7", as the board counts. */
char *maze_caption_position (const MazeBoard *board, MazePosition position, int origin);

/* "21 × 31 tiles", or "9 rings". */
char *maze_caption_size (const MazeGrid *grid);

/* "273 cells", without those outside its shape, or on squares "10 × 15 cells". */
char *maze_caption_cells (const MazeGrid *grid);

/* What a click will do, or why it does nothing; NULL for MAZE_DEED_NONE. It is not to be freed. */
const char *maze_caption_deed (MazeDeed deed);

/* For a screen reader: where a tile is, what it is, and which ways lead on. */
char *maze_caption_tile (const MazeGrid *grid, MazePosition position, int origin);

/* The same for a cell or one of its walls. */
char *maze_caption_site (const MazeGrid *grid, MazeSite site, int origin);

/* "on 37% of paths". */
char *maze_caption_share (float share);
