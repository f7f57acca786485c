/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-path.h"
#include "programs/judge/maze-problem.h"

/* What a right program might print. */
typedef struct
{
  char *text;     /* with no final newline; a long list of paths ends in "…" */
  MazePath *path; /* one that goes with it; or NULL */
} MazeRightAnswer;

/* Fails if the paths are too many to count. self starts as all zeros. */
gboolean maze_right_answer_find (MazeRightAnswer *self, const MazeProblem *problem, MazeGrid *grid,
                                 GError **error);
void maze_right_answer_clear (MazeRightAnswer *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeRightAnswer, maze_right_answer_clear)
