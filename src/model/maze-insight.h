/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-facts.h"
#include "formats/maze-answer.h"
#include "model/maze-model.h"

/* Facts about the model's maze, its distances, and the marking of an answer: worked out in the
 * background after each edit, while they are wanted. "changed" tells of new findings. */
#define MAZE_TYPE_INSIGHT (maze_insight_get_type ())
G_DECLARE_FINAL_TYPE (MazeInsight, maze_insight, MAZE, INSIGHT, GObject)

typedef struct
{
  MazeFacts facts;
  double difficulty;
  guint shortest_steps; /* 0 for no path */

  /* Only if they were asked for. */
  guint32 *distances; /* as maze_distances_measure() gives them */
  guint8 *tints;
  guint greatest_distance;
  MazeAnswer *answer;
} MazeFindings;

MazeInsight *maze_insight_new (MazeModel *model);

/* answer may be empty; its positions count from origin. */
void maze_insight_ask (MazeInsight *self, gboolean wants_distances, const char *answer, int origin);
void maze_insight_stop (MazeInsight *self);

/* NULL until they are known. */
const MazeFindings *maze_insight_get_findings (MazeInsight *self);
