/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-random.h"
#include "generate/maze-generator.h"

/* The size at which each board has about a million cells. */
extern const MazeBoardSize test_million_cells[MAZE_N_BOARD_KINDS];

/* Of about so many cells at most. */
const MazeBoard *test_random_board (MazeRandom *random, MazeBoardKind kind, guint max_cells);

/* Any doors that can be open together, a few solid cells, and up to two entrances and exits. */
MazeGrid *test_random_cells (MazeRandom *random, MazeBoardKind kind, guint max_cells);

MazeRecipe test_recipe_for (const MazeBoard *board, guint64 seed);

/* Every path, found through the board's positions and not its links, then sorted by steps,
 * entrance and letters. */
GPtrArray *test_brute_force_cell_paths (const MazeGrid *grid);

/* Adds a test for each board of cells, as path/hex and so on. */
void test_add_for_each_board (const char *path, void (*test) (MazeBoardKind kind));
