/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "generate/maze-generator.h"
#include "solve/maze-solver.h"

/* All that decides the steps of a playback, besides its maze. */
typedef struct
{
  const MazeSolver *solver; /* NULL for a generator */
  MazeSolverOptions options;
  MazeRecipe recipe;
  double seconds; /* that the solver took, so that a second run tells the same; or 0 */
} MazeAlgorithm;

/* Translated, with the options that are not the usual ones: "A* · Manhattan · weight 2". */
char *maze_algorithm_dup_title (const MazeAlgorithm *self);
