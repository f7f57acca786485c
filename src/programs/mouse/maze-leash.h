/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-progress.h"

/* Holds a mouse to the pace of whoever watches it from another thread, so that Reset reaches the
 * program at the move on show. It starts as all zeros, which allows no move. */
typedef struct
{
  GMutex mutex;
  GCond cond;
  guint n_allowed;
  gboolean wants_reset;
} MazeLeash;

void maze_leash_clear (MazeLeash *self);

/* For the watcher. */
void maze_leash_allow (MazeLeash *self, guint n_moves);
void maze_leash_ask_for_reset (MazeLeash *self);

/* Waits until the move with this number, from 1, is allowed. Fails if progress is cancelled. */
gboolean maze_leash_wait (MazeLeash *self, guint move, MazeProgress *progress);

/* Whether a reset was asked for since the last call. */
gboolean maze_leash_take_reset (MazeLeash *self);
