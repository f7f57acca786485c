/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/maze-notice.h"

#include "ui/widgets/maze-widgets.h"

/* Bytes stand in well for the time that Chinese takes to read, too. */
#define LEAST_MILLISECONDS 4000
#define MILLISECONDS_A_BYTE 50

struct _MazeNotice
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkWidget *button;
  GtkWidget *choice;
  GtkLabel *choice_label;

  guint timeout_source;
};

G_DEFINE_FINAL_TYPE (MazeNotice, maze_notice, GTK_TYPE_BOX)

void
maze_notice_close (MazeNotice *self)
{
  g_clear_handle_id (&self->timeout_source, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
maze_notice_show (MazeNotice *self, const char *sentence, const char *button, const char *action)
{
  gtk_widget_set_visible (self->choice, FALSE);
  gtk_widget_set_visible (self->button, button != NULL);
  gtk_button_set_label (GTK_BUTTON (self->button), button != NULL ? button : "");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), action);
  g_clear_handle_id (&self->timeout_source, g_source_remove);
  gtk_label_set_label (self->label, sentence);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
maze_notice_offer (MazeNotice *self, const char *label, const char *action)
{
  gtk_label_set_label (self->choice_label, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->choice), action);
  gtk_widget_set_visible (self->choice, TRUE);
}

void
maze_notice_reword (MazeNotice *self, const char *sentence, const char *replacement)
{
  if (g_str_equal (gtk_label_get_label (self->label), sentence))
    gtk_label_set_label (self->label, replacement);
}

static void
on_timeout (gpointer data)
{
  MazeNotice *self = data;

  self->timeout_source = 0;
  maze_notice_close (self);
}

void
maze_notice_show_in_passing (MazeNotice *self, const char *sentence)
{
  maze_notice_show (self, sentence, NULL, NULL);
  self->timeout_source = g_timeout_add_once (
      LEAST_MILLISECONDS + MILLISECONDS_A_BYTE * MIN (strlen (sentence), 200), on_timeout, self);
}

static void
maze_notice_dispose (GObject *object)
{
  g_clear_handle_id (&MAZE_NOTICE (object)->timeout_source, g_source_remove);
  G_OBJECT_CLASS (maze_notice_parent_class)->dispose (object);
}

static void
maze_notice_class_init (MazeNoticeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_notice_dispose;
  maze_class_set_template (klass, "widgets/maze-notice.ui");
  maze_class_bind (klass, MazeNotice, label);
  maze_class_bind (klass, MazeNotice, button);
  maze_class_bind (klass, MazeNotice, choice);
  maze_class_bind (klass, MazeNotice, choice_label);
  maze_class_bind_callback (klass, maze_notice_close);
}

static void
maze_notice_init (MazeNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
