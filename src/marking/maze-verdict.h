/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-path.h"

typedef enum
{
  MAZE_FAULT_NONE,

  /* Of the answer as a whole. */
  MAZE_FAULT_EMPTY,
  MAZE_FAULT_UNREADABLE,
  MAZE_FAULT_TOO_LONG,
  MAZE_FAULT_DENIES_PATH, /* it says that there is none */

  /* Of a step. */
  MAZE_FAULT_WRONG_START,
  MAZE_FAULT_PAST_EXIT,
  MAZE_FAULT_JUMP,
  MAZE_FAULT_WRONG_DIRECTION,
  MAZE_FAULT_OUTSIDE,
  MAZE_FAULT_WALL,
  MAZE_FAULT_CORNER,
  MAZE_FAULT_REVISIT,
  MAZE_FAULT_OTHER_ENTRANCE,
  MAZE_FAULT_STOPS_SHORT,

  /* Of paths that are right in themselves, where more was expected. */
  MAZE_FAULT_NOT_SHORTEST,
  MAZE_FAULT_NOT_CHEAPEST,
  MAZE_FAULT_PATH_REPEATED,
  MAZE_FAULT_PATH_MISSING,
} MazeFault;

/* What had to be assumed to read an answer. */
typedef enum
{
  MAZE_ASSUMED_TEXT_LEFT_OUT = 1 << 0,
  MAZE_ASSUMED_FROM_0 = 1 << 1,
  MAZE_ASSUMED_FROM_1 = 1 << 2,
  MAZE_ASSUMED_BACKWARDS = 1 << 3,
  MAZE_ASSUMED_DIRECTIONS_FROM_0 = 1 << 4,
  MAZE_ASSUMED_OWN_DIRECTIONS = 1 << 5,
  MAZE_ASSUMED_DRAWING = 1 << 6,
  MAZE_ASSUMED_FIRST_OF_MANY = 1 << 7,
  MAZE_ASSUMED_SHORTEST_OF_MANY = 1 << 8,
  MAZE_ASSUMED_SHORTEST_AGAIN = 1 << 9,
} MazeAssumptions;

/* One path of an answer, as far as it is right. */
typedef struct
{
  MazeFault fault;        /* none, or that of a step */
  guint steps;            /* that it has in all */
  guint first_wrong_step; /* from 1; 0 for a wrong start, and steps + 1 for one that is missing */
  MazePosition wrong_tile;
  MazePath *right_part; /* up to the wrong step; NULL after a wrong start */
  MazeCost cost;        /* only if it is a path */
  guint number;         /* among the answer's paths, from 1 */
} MazeAttempt;

/* How a list compares with all the paths that there are. */
typedef struct
{
  guint n_listed;
  guint n_wrong;
  guint n_repeated;
  char *n_missing; /* in digits; NULL if some are, but the paths are too many to count */

  /* The first of each kind. */
  guint repeat;      /* a number in the list, from 1; or 0 */
  guint original;    /* of the path that it repeats */
  MazePath *missing; /* or NULL */
} MazeListTally;

/* An answer, marked. Nothing in it refers to the marker, and the fields are there to be read. */
typedef struct
{
  MazeFault fault; /* of a list: that of its first wrong path; else a repeat; else one missing */
  MazeAssumptions assumptions;
  int origin;             /* what the answer counts rows and columns from */
  gboolean is_transposed; /* it is wrong, but would be right with rows and columns swapped */

  /* The path to show: the first wrong one, else one that is repeated, else the one that was marked.
   * NULL if the answer has none. */
  MazeAttempt *attempt;
  guint n_paths; /* in the answer */

  MazePath *shortest; /* NULL if the maze has no path */
  MazePath *cheapest; /* NULL also if it has no costs */
  MazeCost least_cost;

  MazeListTally *list; /* only if all paths were expected */
  char *sentence;      /* translated: right or wrong, where and why */
} MazeVerdict;

/* Why an answer is wrong, such as "it walks into a wall", to translate with _(); NULL for none. */
const char *maze_fault_get_reason (MazeFault self);

void maze_attempt_free (MazeAttempt *self);

/* A sentence for each assumption, to translate with _(). Free the array alone, with g_free(). */
const char **maze_verdict_list_notes (const MazeVerdict *self);

/* The same, translated and joined; empty if nothing was assumed. */
char *maze_verdict_join_notes (const MazeVerdict *self, const char *separator);

/* The sentence, and after it the notes. */
char *maze_verdict_describe (const MazeVerdict *self);

/* For the marker: sets the sentence from the other fields. */
void maze_verdict_phrase (MazeVerdict *self, const MazeGrid *grid);

void maze_verdict_free (MazeVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeAttempt, maze_attempt_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeVerdict, maze_verdict_free)
