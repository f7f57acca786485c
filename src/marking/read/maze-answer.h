/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "marking/maze-marker.h"

/* The paths in what someone handed in, under the reading that makes the most sense of it. */
typedef struct
{
  GPtrArray *attempts;   /* MazeAttempt */
  MazeFault fault;       /* why there are none: it is empty or unreadable, or denies any path */
  guint called_shortest; /* the number of the last that follows such a word; or 0 */
  MazeAssumptions assumptions;
  int origin;
  gboolean is_transposed;
} MazeAnswer;

/* Fails only when it is cancelled. */
MazeAnswer *maze_answer_read (const MazeGrid *grid, GBytes *bytes, MazeMarkingRules rules,
                              MazeProgress *progress, GError **error);
void maze_answer_free (MazeAnswer *self);

/* Takes out the first wrong attempt; or else the one with that number, or for 0 the first. NULL if
 * there is none. */
MazeAttempt *maze_answer_take_attempt (MazeAnswer *self, guint number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeAnswer, maze_answer_free)
