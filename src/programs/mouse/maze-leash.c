/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/mouse/maze-leash.h"

/* How soon a cancellation is noticed. */
#define TICK (20 * G_TIME_SPAN_MILLISECOND)

void
maze_leash_clear (MazeLeash *self)
{
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->cond);
}

void
maze_leash_allow (MazeLeash *self, guint n_moves)
{
  g_mutex_lock (&self->mutex);
  self->n_allowed = n_moves;
  g_cond_signal (&self->cond);
  g_mutex_unlock (&self->mutex);
}

void
maze_leash_ask_for_reset (MazeLeash *self)
{
  g_atomic_int_set (&self->wants_reset, TRUE);
}

gboolean
maze_leash_wait (MazeLeash *self, guint move, MazeProgress *progress)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  while (move > self->n_allowed && maze_progress_report (progress, 0, 0, NULL))
    g_cond_wait_until (&self->cond, &self->mutex, g_get_monotonic_time () + TICK);
  return move <= self->n_allowed;
}

gboolean
maze_leash_take_reset (MazeLeash *self)
{
  return g_atomic_int_exchange (&self->wants_reset, FALSE);
}
