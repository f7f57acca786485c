/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-progress.h"

#include "core/maze-error.h"

#include <glib/gi18n.h>
#include <math.h>

/* Forecasts are rough, so work goes on unless it looks this many times too slow. */
#define FORECAST_MARGIN 4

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

  if (self->deadline != 0 && g_get_monotonic_time () > self->deadline)
    return maze_fail_out_of_time (error);

  if (total > 0)
    {
      double length = self->phase_length > 0 ? self->phase_length : 1;
      double fraction = self->phase_start + length * (double) MIN (done, total) / (double) total;

      g_atomic_int_set (&self->permille, (int) (fraction * 1000));
    }
  return TRUE;
}

void
maze_progress_allow_seconds (MazeProgress *self, double seconds)
{
  if (self != NULL)
    self->deadline =
        isinf (seconds) ? 0 : g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
}

gboolean
maze_progress_forecast (MazeProgress *self, gint64 start, double fraction, GError **error)
{
  if (!maze_progress_report (self, (guint64) (fraction * 1e6), 1000000, error))
    return FALSE;
  if (self == NULL || self->deadline == 0)
    return TRUE;

  double spent = (double) (g_get_monotonic_time () - start);
  double allowed = (double) (self->deadline - start);

  return spent < allowed / 10 || spent < allowed * fraction * FORECAST_MARGIN ||
         maze_fail_out_of_time (error);
}
