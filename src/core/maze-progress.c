/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-progress.h"

#include "core/maze-error.h"

#include <glib/gi18n.h>

void
maze_progress_cancel (MazeProgress *self)
{
  g_atomic_int_set (&self->cancelled, TRUE);
}

double
maze_progress_get_fraction (MazeProgress *self)
{
  return g_atomic_int_get (&self->permille) / 1000.0;
}

void
maze_progress_begin_phase (MazeProgress *self, double start, double end)
{
  if (self == NULL)
    return;

  self->phase_start = start;
  self->phase_length = end - start;
}

gboolean
maze_progress_report (MazeProgress *self, guint64 done, guint64 total, GError **error)
{
  if (self == NULL)
    return TRUE;

  if (g_atomic_int_get (&self->cancelled))
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_CANCELLED, _ ("Cancelled"));
      return FALSE;
    }

  if (total > 0)
    {
      double length = self->phase_length > 0 ? self->phase_length : 1;
      double fraction = self->phase_start + length * (double) MIN (done, total) / (double) total;

      g_atomic_int_set (&self->permille, (int) (fraction * 1000));
    }
  return TRUE;
}
