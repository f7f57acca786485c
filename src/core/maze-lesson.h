/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-trace.h"

/* Which entry of an algorithm's list is the next to be used. */
typedef enum
{
  MAZE_LIST_IS_NONE,
  MAZE_LIST_IS_QUEUE,
  MAZE_LIST_IS_STACK,
  MAZE_LIST_IS_HEAP, /* the lowest g + h */
  MAZE_LIST_IS_SET,
} MazeListKind;

/* What a student is told of an algorithm. Translate the texts with _(). */
typedef struct
{
  const char *description;
  const char *pseudocode; /* a trace names its lines, from 1 */
  MazeListKind list;
  const char *marks[MAZE_N_MARKS]; /* the names of those that it uses, unless they are the usual */
} MazeLesson;

/* What a legend calls a MazeMark, translated; or NULL for one that the algorithm never sets. */
const char *maze_lesson_name_mark (const MazeLesson *self, MazeMark mark);
