/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-model.h"

/* Whether the model's maze can be won, worked out in the background after each edit if it has
 * monsters or a time limit. "changed" tells of a new answer. */
#define MAZE_TYPE_VERDICT (maze_verdict_get_type ())
G_DECLARE_FINAL_TYPE (MazeVerdict, maze_verdict, MAZE, VERDICT, GObject)

typedef enum
{
  MAZE_VERDICT_NOT_NEEDED,
  MAZE_VERDICT_PENDING,
  MAZE_VERDICT_WINNABLE,
  MAZE_VERDICT_NOT_WINNABLE,
  MAZE_VERDICT_UNKNOWN,
} MazeVerdictAnswer;

MazeVerdict *maze_verdict_new (MazeModel *model);
MazeVerdictAnswer maze_verdict_get_answer (MazeVerdict *self);
