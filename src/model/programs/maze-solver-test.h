/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/document/maze-model.h"
#include "model/programs/maze-program-choice.h"
#include "programs/judge/maze-judging.h"

/* The judging of a person's maze solver, with its settings.
 *
 * These set the problem, and a change of one puts the verdict away: "form", "expectation",
 * "diagonals", "count-from-zero", "seconds", "corner-ends" and "uses-own-maze", for the maze of the
 * model.
 *
 * These explain it: "sample-input", "sample-answer", "input-help" and "answer-help"; and "example",
 * which is a program in "language".
 *
 * These follow a run: "stage", which is "guide", "running", "passed", "failed" or "error";
 * "running", "has-verdict", "permille", "headline", "sentence" and "comment". "shows-guide" looks
 * back at the guide while there is a verdict. */
#define MAZE_TYPE_SOLVER_TEST (maze_solver_test_get_type ())
G_DECLARE_FINAL_TYPE (MazeSolverTest, maze_solver_test, MAZE, SOLVER_TEST, GObject)

MazeSolverTest *maze_solver_test_new (MazeProgramChoice *program, MazeModel *model);

void maze_solver_test_start (MazeSolverTest *self);

/* Stops the program, and puts any verdict away. */
void maze_solver_test_reset (MazeSolverTest *self);

/* The trial on the smallest maze that the program fails on; or NULL. It changes with "has-verdict".
 */
const MazeTrial *maze_solver_test_get_failure (MazeSolverTest *self);
