/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "programs/judge/maze-problem.h"

typedef struct
{
  const char *reason; /* why it is wrong, to translate with _(); NULL if it is right */
  char *sentence;     /* translated, and the caller's to free; NULL if it is right */
  const char *note;   /* what was assumed, translated; or NULL */
} MazeNumberVerdict;

/* Marks the steps or the count that a program printed, against the right number in digits. */
MazeNumberVerdict maze_number_answer_mark (const char *output, const char *right,
                                           const MazeProblem *problem);
