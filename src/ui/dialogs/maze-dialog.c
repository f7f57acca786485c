/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/maze-dialog.h"

#include "ui/widgets/maze-widgets.h"

#define QUESTION "maze-question"

typedef struct
{
  GTask *task;
  gpointer answer;
  GDestroyNotify free_answer;
} Question;

/* A dialog is no window of the application, and so has neither its actions nor their keys. */
static gboolean
quit (GtkWidget *dialog, GVariant *arguments, gpointer unused)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  return TRUE;
}

void
maze_dialog_present (GtkWindow *dialog, GtkWindow *parent)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Escape|<Control>w"),
                        gtk_named_action_new ("window.close")));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>q"),
                        gtk_callback_action_new (quit, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  maze_widget_mend_accessible_names (GTK_WIDGET (dialog));
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_modal (dialog, TRUE);

  /* "destroy-with-parent" would wait for the last reference to the parent, which a task holds. */
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_window_destroy), dialog,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

void
maze_dialog_size_like (GtkWindow *dialog, GtkWindow *parent)
{
  const double share = 0.9;
  int width;
  int height;

  gtk_window_get_default_size (parent, &width, &height);
  width = MAX (width, gtk_widget_get_width (GTK_WIDGET (parent)));
  height = MAX (height, gtk_widget_get_height (GTK_WIDGET (parent)));
  gtk_window_set_default_size (dialog, (int) (share * width), (int) (share * height));
}

static gboolean
complete (gpointer data)
{
  g_autofree Question *self = data;
  g_autoptr (GTask) task = self->task;

  if (!gtk_widget_get_visible (g_task_get_source_object (task)))
    g_clear_pointer (&self->answer, self->free_answer);

  if (self->answer != NULL)
    g_task_return_pointer (task, self->answer, self->free_answer);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "The dialog was dismissed");
  return G_SOURCE_REMOVE;
}

/* Ahead of any input, so that nothing happens between an answer and what it asks for. */
static void
complete_soon (gpointer dialog)
{
  Question *question = g_object_steal_data (dialog, QUESTION);

  if (question != NULL)
    g_idle_add_full (G_PRIORITY_HIGH, complete, question, NULL);
}

static void
dismiss (gpointer dialog)
{
  complete_soon (dialog);
  if (GTK_IS_WINDOW (dialog))
    gtk_window_destroy (dialog);
  else
    {
      gtk_native_dialog_hide (dialog);
      g_object_unref (dialog);
    }
}

void
maze_dialog_ask_async (gpointer dialog, GtkWindow *parent, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  Question *question = g_new0 (Question, 1);

  question->task = g_task_new (parent, NULL, callback, user_data);
  g_object_set_data (dialog, QUESTION, question);

  if (!gtk_widget_get_visible (GTK_WIDGET (parent)))
    dismiss (dialog);
  else if (GTK_IS_WINDOW (dialog))
    {
      g_signal_connect (dialog, "unrealize", G_CALLBACK (complete_soon), NULL);
      maze_dialog_present (dialog, parent);
    }
  else
    {
      g_signal_connect_object (parent, "unrealize", G_CALLBACK (dismiss), dialog,
                               G_CONNECT_SWAPPED);
      gtk_native_dialog_set_transient_for (dialog, parent);
      gtk_native_dialog_set_modal (dialog, TRUE);
      gtk_native_dialog_show (dialog);
    }
}

gpointer
maze_dialog_ask_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
maze_dialog_ask_finish_value (GAsyncResult *result, gpointer value, gsize size, GError **error)
{
  g_autofree void *answer = maze_dialog_ask_finish (result, error);

  if (answer != NULL)
    memcpy (value, answer, size);
  return answer != NULL;
}

void
maze_dialog_answer (gpointer dialog, gpointer answer, GDestroyNotify free_answer)
{
  Question *question = g_object_get_data (dialog, QUESTION);

  /* A button that is activated with a key is clicked a moment later, perhaps after Escape. */
  if (question == NULL)
    {
      g_clear_pointer (&answer, free_answer);
      return;
    }
  question->answer = answer;
  question->free_answer = free_answer;
  dismiss (dialog);
}
