/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/maze-job-bar.h"

static gboolean
on_tick (GtkWidget *bar, GdkFrameClock *clock, gpointer slot)
{
  MazeJob *job = *(MazeJob **) slot;

  if (job != NULL)
    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar),
                                   maze_progress_get_fraction (maze_job_get_progress (job)));
  gtk_widget_set_visible (bar, job != NULL);
  return job != NULL;
}

void
maze_progress_bar_follow (GtkProgressBar *bar, MazeJob **slot)
{
  gtk_progress_bar_set_fraction (bar, 0);
  if (gtk_widget_get_visible (GTK_WIDGET (bar)))
    return;
  gtk_widget_set_visible (GTK_WIDGET (bar), TRUE);
  gtk_widget_add_tick_callback (GTK_WIDGET (bar), on_tick, slot, NULL);
}
