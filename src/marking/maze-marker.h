/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-progress.h"
#include "marking/maze-verdict.h"

/* What an answer must give. Where there is no path, it must say so. */
typedef enum
{
  MAZE_GOAL_ANY_PATH,
  MAZE_GOAL_SHORTEST,
  MAZE_GOAL_CHEAPEST,
  MAZE_GOAL_ALL_PATHS, /* in any order */
} MazeMarkingGoal;

#define MAZE_N_MARKING_GOALS 4

typedef struct
{
  const char *name;  /* as scripts spell it */
  const char *title; /* for people; translate it with _() */
} MazeMarkingGoalNames;

extern const MazeMarkingGoalNames maze_marking_goals[MAZE_N_MARKING_GOALS];

typedef struct
{
  MazeMarkingGoal goal;
  int origin;         /* what rows and columns are said to count from: 0 or 1 */
  gboolean is_strict; /* assume nothing */
} MazeMarkingRules;

/* Marks what people and their programs write against one maze. It never changes, so threads may
 * share it. */
typedef struct _MazeMarker MazeMarker;

/* Solves the maze. Fails only when it is cancelled. */
MazeMarker *maze_marker_new (MazeGrid *grid, MazeMarkingRules rules, MazeProgress *progress,
                             GError **error);
void maze_marker_free (MazeMarker *self);

/* NULL if the maze has no path. */
const MazePath *maze_marker_get_shortest (const MazeMarker *self);

/* The answer may be any bytes, in any encoding that maze_text_decode() knows. Fails when it is
 * cancelled, or if there is no memory to list the paths with. */
MazeVerdict *maze_marker_mark (const MazeMarker *self, GBytes *bytes, MazeProgress *progress,
                               GError **error);

/* Both in one, for a maze with a single answer. */
MazeVerdict *maze_mark (MazeGrid *grid, GBytes *answer, MazeMarkingRules rules,
                        MazeProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeMarker, maze_marker_free)
