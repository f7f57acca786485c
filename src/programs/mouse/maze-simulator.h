/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "programs/mouse/maze-mouse-request.h"

#define MAZE_UNSOLVED_SCORE 2000

/* The rules of mms: where a mouse is, and what it has scored. It is a plain value, so a copy is a
 * snapshot. The fields are there to be read. */
typedef struct
{
  MazePose pose;
  double stats[MAZE_N_SPANS][MAZE_N_MEASURES];
  guint n_moves;
  guint n_crashes;
  MazeMouseVerb last_move;
  gboolean has_just_crashed;
  gboolean is_solved;
  gboolean is_in_run;
  gboolean owes_penalty;
  gboolean was_reset; /* may be set, as the Reset button does */
} MazeSimulator;

MazeSimulator maze_simulator_start (const MazeArena *arena);

/* For a question or a move. Returns the reply, with no line feed. */
char *maze_simulator_obey (MazeSimulator *self, const MazeArena *arena,
                           const MazeMouseRequest *request);

/* Turns plus effective distance. */
double maze_simulator_get_cost (const MazeSimulator *self, MazeScoreSpan span);

/* Lower is better. */
double maze_simulator_get_score (const MazeSimulator *self);

/* Whether a span has measures yet. */
static inline gboolean
maze_simulator_has_span (const MazeSimulator *self, MazeScoreSpan span)
{
  return span != MAZE_SPAN_BEST_RUN || self->is_solved;
}

/* A score or a measure, with a point and no more digits than it has. */
char *maze_mouse_format_stat (double value);
