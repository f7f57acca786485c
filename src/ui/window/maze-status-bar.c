/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/maze-status-bar.h"

#include "model/maze-captions.h"
#include "model/play/maze-play-captions.h"
#include "ui/widgets/maze-bindings.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

/* Also how long a job runs before it shows, so that quick ones do not flicker. */
#define POLL_MILLISECONDS 150

struct _MazeStatusBar
{
  GtkBox parent_instance;

  MazeWinnableCheck *check;
  MazePlay *play;
  MazeActivity *activity;
  char *position;
  guint poll_source;

  GtkLabel *verdict_label;
  GtkWidget *job_box;
  GtkLabel *job_label;
  GtkProgressBar *progress_bar;
};

G_DEFINE_FINAL_TYPE (MazeStatusBar, maze_status_bar, GTK_TYPE_BOX)

static gboolean
show_progress (gpointer data)
{
  MazeStatusBar *self = data;
  MazeJob *job = maze_activity_get_job (self->activity);
  double fraction = maze_progress_get_fraction (maze_job_get_progress (job));

  gtk_label_set_label (self->job_label, maze_job_get_title (job));
  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->progress_bar, fraction);
  else
    gtk_progress_bar_pulse (self->progress_bar);
  gtk_widget_set_visible (self->job_box, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
on_job_changed (MazeStatusBar *self)
{
  if (maze_activity_get_job (self->activity) == NULL)
    {
      g_clear_handle_id (&self->poll_source, g_source_remove);
      gtk_widget_set_visible (self->job_box, FALSE);
    }
  else if (self->poll_source == 0)
    self->poll_source = g_timeout_add (POLL_MILLISECONDS, show_progress, self);
}

static gboolean
is_editing (MazeStatusBar *self)
{
  return maze_play_get_game (self->play) == NULL;
}

static const MazeDocument *
get_document (MazeStatusBar *self)
{
  return is_editing (self) ? maze_model_get_document (maze_analysis_get_model (self->check))
                           : maze_play_get_game (self->play)->round->document;
}

static char *
get_size (MazeStatusBar *self)
{
  return maze_caption_size (get_document (self)->grid);
}

static gboolean
has_cells (MazeStatusBar *self)
{
  return is_editing (self) && (maze_model_is_lattice (maze_analysis_get_model (self->check)) ||
                               !maze_grid_is_square (get_document (self)->grid));
}

static char *
get_cells (MazeStatusBar *self)
{
  return maze_caption_cells (get_document (self)->grid);
}

static gboolean
has_diagonals (MazeStatusBar *self)
{
  return maze_grid_get_diagonals (get_document (self)->grid) != MAZE_DIAGONALS_NONE;
}

static char *
get_rule (MazeStatusBar *self)
{
  return g_strdup (
      _ (maze_diagonal_rules[maze_grid_get_diagonals (get_document (self)->grid)].title));
}

static gboolean
has_verdict (MazeStatusBar *self)
{
  return is_editing (self) &&
         maze_winnable_check_get_answer (self->check) != MAZE_WINNABLE_NOT_NEEDED;
}

static gboolean
is_hopeless (MazeStatusBar *self)
{
  return maze_winnable_check_get_answer (self->check) == MAZE_WINNABLE_NO;
}

static char *
get_verdict (MazeStatusBar *self)
{
  static const char *const answers[] = {
    [MAZE_WINNABLE_PENDING] = N_ ("Checking…"),
    [MAZE_WINNABLE_YES] = N_ ("Winnable"),
    [MAZE_WINNABLE_NO] = N_ ("Not winnable"),
    [MAZE_WINNABLE_UNKNOWN] = N_ ("Too hard to tell if it is winnable"),
  };
  guint seconds = get_document (self)->properties->time_limit;
  g_autofree char *time = seconds > 0 ? maze_caption_time ((gint64) seconds * 1000, FALSE) : NULL;

  return has_verdict (self)
             ? g_strjoin (MAZE_SEPARATOR, _ (answers[maze_winnable_check_get_answer (self->check)]),
                          time, NULL)
             : NULL;
}

static char *
get_remark (MazeStatusBar *self)
{
  return is_editing (self) ? g_strdup (self->position) : maze_caption_keys (self->play);
}

void
maze_status_bar_bind (MazeStatusBar *self, MazeWinnableCheck *check, MazePlay *play,
                      MazeActivity *activity)
{
  g_object_set (self, "check", check, "play", play, "activity", activity, NULL);
  maze_follow (check, "changed", self); /* Which it does at every edit. */
  maze_follow (maze_analysis_get_model (check), "notify::lattice", self);
  maze_follow (play, "changed", self);
  maze_follow (self, "notify::position", self);
  maze_listen (activity, "notify::job", on_job_changed, self);
  maze_widget_bind_css_class (GTK_WIDGET (self->verdict_label), "error", self, "hopeless");
  maze_object_update (self);
}

static void
maze_status_bar_dispose (GObject *object)
{
  MazeStatusBar *self = MAZE_STATUS_BAR (object);

  g_clear_handle_id (&self->poll_source, g_source_remove);

  G_OBJECT_CLASS (maze_status_bar_parent_class)->dispose (object);
}

static void
maze_status_bar_class_init (MazeStatusBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_status_bar_dispose;
  maze_class_add_stored (klass, "check", MAZE_TYPE_WINNABLE_CHECK, MazeStatusBar, check);
  maze_class_add_stored (klass, "play", MAZE_TYPE_PLAY, MazeStatusBar, play);
  maze_class_add_stored (klass, "activity", MAZE_TYPE_ACTIVITY, MazeStatusBar, activity);
  maze_class_add_stored (klass, "position", G_TYPE_STRING, MazeStatusBar, position);
  maze_class_add_computed (klass, "size", G_TYPE_STRING, get_size);
  maze_class_add_computed (klass, "cells", G_TYPE_STRING, get_cells);
  maze_class_add_computed (klass, "has-diagonals", G_TYPE_BOOLEAN, has_diagonals);
  maze_class_add_computed (klass, "rule", G_TYPE_STRING, get_rule);
  maze_class_add_computed (klass, "verdict", G_TYPE_STRING, get_verdict);
  maze_class_add_computed (klass, "remark", G_TYPE_STRING, get_remark);
  maze_class_add_computed (klass, "editing", G_TYPE_BOOLEAN, is_editing);
  maze_class_add_computed (klass, "has-cells", G_TYPE_BOOLEAN, has_cells);
  maze_class_add_computed (klass, "has-verdict", G_TYPE_BOOLEAN, has_verdict);
  maze_class_add_computed (klass, "hopeless", G_TYPE_BOOLEAN, is_hopeless);

  maze_class_set_template (klass, "window/maze-status-bar.ui");
  maze_class_bind (klass, MazeStatusBar, verdict_label);
  maze_class_bind (klass, MazeStatusBar, job_box);
  maze_class_bind (klass, MazeStatusBar, job_label);
  maze_class_bind (klass, MazeStatusBar, progress_bar);
}

static void
maze_status_bar_init (MazeStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
