/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-progress.h"
#include "marking/maze-verdict.h"
#include "programs/judge/maze-right-answer.h"
#include "programs/maze-program.h"

/* One run of a program on one maze, marked. The fields are there to be read. */
typedef struct
{
  MazeGrid *grid;
  char *input;
  GPtrArray *notes; /* what was assumed in reading the output, translated */

  /* Why it failed, such as "it is too slow", to translate with _(); NULL if it passed. Two trials
   * fail in the same way if they have the same reason. */
  const char *reason;

  /* Only if it failed. */
  char *sentence;       /* translated: the reason, with its particulars */
  char *output;         /* valid UTF-8; of a great deal, the start */
  char *log;            /* the same, but the end */
  gboolean was_stopped; /* so it took all its time, or all its room */
  MazeAttempt *attempt; /* the path that it gave, as far as that is right; or NULL */
  MazeRightAnswer right;
  gboolean misses_right_path; /* from a list of all paths */
} MazeTrial;

/* grid was admitted to problem. Fails when it is cancelled, if the program cannot be started, or if
 * the right answer is out of reach. */
MazeTrial *maze_trial_run (const MazeProgram *program, const MazeProblem *problem, MazeGrid *grid,
                           MazeProgress *progress, GError **error);
void maze_trial_free (MazeTrial *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeTrial, maze_trial_free)
