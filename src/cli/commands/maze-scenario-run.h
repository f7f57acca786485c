/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/commands/maze-commands.h"
#include "cli/maze-input.h"
#include "solve/maze-solver.h"

/* Answers each query of the scenario in the named file, on the maze that input has read. */
MazeExitStatus maze_run_scenario (const char *name, MazeInput *input, const MazeSolver *solver,
                                  const MazeSolverOptions *options, GError **error);
