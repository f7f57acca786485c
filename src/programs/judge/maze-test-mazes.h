/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "programs/judge/maze-problem.h"

#define MAZE_DEFAULT_N_TEST_MAZES 200
#define MAZE_DEFAULT_TEST_SEED 1

/* One of an endless series of mazes that catch the usual mistakes, admitted to problem. The kinds
 * take turns, and grow from a few tiles to 25 by 25. Sets kind to a title, to translate with _().
 */
MazeGrid *maze_test_mazes_make (const MazeProblem *problem, MazeDiagonals diagonals, guint64 seed,
                                guint number, const char **kind);

/* Whether plain backtracking walks all that it can reach in a moment, and finds few paths. */
gboolean maze_is_quick_to_exhaust (const MazeGrid *grid);
