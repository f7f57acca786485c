/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/maze-status-bar.h"

#include "model/maze-captions.h"
#include "ui/maze-widgets.h"

#include <glib/gi18n.h>

/* Also how long a job runs before it shows, so that quick ones do not flicker. */
#define POLL_MILLISECONDS 150

struct _MazeStatusBar
{
  GtkBox parent_instance;

  MazeWorkspace *workspace;
  guint poll_source;

  GtkLabel *size_label;
  GtkLabel *position_label;
  GtkWidget *job_box;
  GtkLabel *job_label;
  GtkProgressBar *progress_bar;
};

G_DEFINE_FINAL_TYPE (MazeStatusBar, maze_status_bar, GTK_TYPE_BOX)

static gboolean
show_progress (gpointer data)
{
  MazeStatusBar *self = data;
  const char *title;
  MazeJob *job = maze_workspace_get_awaited_job (self->workspace, &title);
  double fraction = job != NULL ? maze_progress_get_fraction (maze_job_get_progress (job)) : 0;

  gtk_label_set_label (self->job_label, title);
  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->progress_bar, fraction);
  else
    gtk_progress_bar_pulse (self->progress_bar);
  gtk_widget_set_visible (self->job_box, job != NULL);
  return G_SOURCE_CONTINUE;
}

static void
update (MazeStatusBar *self)
{
  const MazeGrid *grid = maze_model_get_grid (maze_workspace_get_model (self->workspace));

  /* Translators: rows and columns */
  maze_label_printf (self->size_label, _ ("%d × %d tiles"), grid->rows, grid->columns);
  if (maze_workspace_get_awaited_job (self->workspace, NULL) == NULL)
    {
      g_clear_handle_id (&self->poll_source, g_source_remove);
      gtk_widget_set_visible (self->job_box, FALSE);
    }
  else if (self->poll_source == 0)
    self->poll_source = g_timeout_add (POLL_MILLISECONDS, show_progress, self);
}

void
maze_status_bar_show_position (MazeStatusBar *self, const MazePosition *position)
{
  const MazeGrid *grid = maze_model_get_grid (maze_workspace_get_model (self->workspace));
  const float *shares = maze_census_get_shares (maze_workspace_get_census (self->workspace));
  g_autofree char *place =
      position != NULL
          ? g_strdup_printf (_ ("Row %d, column %d"), position->row + 1, position->column + 1)
          : NULL;
  g_autofree char *share = NULL;

  if (position != NULL && shares != NULL &&
      maze_workspace_get_choices (self->workspace)->shows_heat &&
      maze_tile_is_open (maze_grid_get (grid, *position)))
    share = maze_caption_share (shares[maze_grid_index (grid, *position)]);

  g_autofree char *text = g_strjoin (" · ", place, share, NULL);

  gtk_label_set_label (self->position_label, text);
}

void
maze_status_bar_bind (MazeStatusBar *self, MazeWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  maze_listen (workspace, "changed", update, self);
}

static void
maze_status_bar_dispose (GObject *object)
{
  MazeStatusBar *self = MAZE_STATUS_BAR (object);

  g_clear_handle_id (&self->poll_source, g_source_remove);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (maze_status_bar_parent_class)->dispose (object);
}

static void
maze_status_bar_class_init (MazeStatusBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_status_bar_dispose;
  maze_class_set_template (klass, "maze-status-bar.ui");
  maze_class_bind (klass, MazeStatusBar, size_label);
  maze_class_bind (klass, MazeStatusBar, position_label);
  maze_class_bind (klass, MazeStatusBar, job_box);
  maze_class_bind (klass, MazeStatusBar, job_label);
  maze_class_bind (klass, MazeStatusBar, progress_bar);
}

static void
maze_status_bar_init (MazeStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
