/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table of boards, and the sizes that they come in. */

#pragma once

#include "core/boards/maze-board-type.h"

#define MAZE_MAX_BOARD_CELLS 1500000
#define MAZE_MAX_BOARD_SIDE 3000
#define MAZE_MAX_RINGS 700
#define MAZE_MAX_LEVELS 100

/* For each MazeBoardKind. That of squares has only its words and its usual size. */
extern const MazeBoardType *const maze_board_types[MAZE_N_BOARD_KINDS];

/* Finds a kind by its name, in either case. The error lists the names. */
gboolean maze_board_kind_parse (const char *name, MazeBoardKind *kind, GError **error);

/* The board of cells of that size, which is the same one every time. It fails for a size that is
 * too small or past a limit. What the kind has no use for in size is ignored. */
const MazeBoard *maze_board_get (MazeBoardKind kind, MazeBoardSize size, GError **error);

/* For people: "Hexagons 13 × 15", or "9 rings". */
char *maze_board_describe (const MazeBoard *self);
