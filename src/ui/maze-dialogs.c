/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/maze-dialogs.h"

#include <glib/gi18n.h>

void
maze_dialog_present (GtkWindow *dialog, GtkWindow *parent)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_present (dialog);
}

static void
on_alert_response (GtkWindow *alert, int response, gpointer data)
{
  GtkWindow *parent = gtk_window_get_transient_for (alert);
  MazeDecided answered = (MazeDecided) data;

  gtk_window_destroy (alert);
  if (answered != NULL)
    answered (parent, MAX (response, MAZE_DECISION_CANCEL));
}

static GtkDialog *
new_alert (GtkWindow *parent, const char *heading, const char *detail, MazeDecided answered)
{
  GtkWidget *alert =
      gtk_message_dialog_new (parent, GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT,
                              GTK_MESSAGE_WARNING, GTK_BUTTONS_NONE, "%s", heading);

  gtk_message_dialog_format_secondary_text (GTK_MESSAGE_DIALOG (alert), "%s", detail);
  gtk_accessible_update_property (GTK_ACCESSIBLE (alert), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  -1);
  g_signal_connect (alert, "response", G_CALLBACK (on_alert_response), (gpointer) answered);
  return GTK_DIALOG (alert);
}

void
maze_dialog_show_error (GtkWindow *parent, const char *heading, const char *detail)
{
  GtkDialog *alert = new_alert (parent, heading, detail, NULL);

  gtk_dialog_add_button (alert, _ ("_OK"), MAZE_DECISION_CANCEL);
  gtk_dialog_set_default_response (alert, MAZE_DECISION_CANCEL);
  gtk_window_present (GTK_WINDOW (alert));
}

void
maze_dialog_ask_to_save (GtkWindow *parent, const char *name, MazeDecided answered)
{
  g_autofree char *heading = g_strdup_printf (_ ("Save the changes to “%s”?"), name);
  GtkDialog *alert =
      new_alert (parent, heading, _ ("Changes that are not saved will be lost."), answered);

  gtk_dialog_add_button (alert, _ ("_Cancel"), MAZE_DECISION_CANCEL);
  gtk_widget_add_css_class (gtk_dialog_add_button (alert, _ ("_Discard"), MAZE_DECISION_DISCARD),
                            "destructive-action");
  gtk_widget_add_css_class (gtk_dialog_add_button (alert, _ ("_Save"), MAZE_DECISION_SAVE),
                            "suggested-action");
  gtk_dialog_set_default_response (alert, MAZE_DECISION_SAVE);
  gtk_window_present (GTK_WINDOW (alert));
}

static void
on_chooser_response (GtkNativeDialog *chooser, int response, gpointer data)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;
  GtkWindow *parent = gtk_native_dialog_get_transient_for (chooser);
  MazeFileChosen chosen = (MazeFileChosen) data;

  g_object_unref (chooser);
  if (parent != NULL)
    chosen (parent, file);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

static GtkFileChooser *
new_chooser (GtkWindow *parent, const char *title, GtkFileChooserAction action, GFile *near,
             MazeFileChosen chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, parent, action, action == GTK_FILE_CHOOSER_ACTION_OPEN ? _ ("_Open") : _ ("_Save"),
      _ ("_Cancel"));
  g_autoptr (GFile) folder = near != NULL ? g_file_get_parent (near) : NULL;

  if (folder != NULL && g_file_is_native (folder) && g_file_query_exists (folder, NULL))
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response), (gpointer) chosen);
  return GTK_FILE_CHOOSER (chooser);
}

void
maze_dialog_choose_to_open (GtkWindow *parent, GFile *near, MazeFileChosen chosen)
{
  GtkFileChooser *chooser =
      new_chooser (parent, _ ("Open a Maze"), GTK_FILE_CHOOSER_ACTION_OPEN, near, chosen);

  add_filter (chooser, _ ("Mazes"), "*.maze");
  add_filter (chooser, _ ("All Files"), "*");
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
maze_dialog_choose_to_save (GtkWindow *parent, GFile *near, const char *name, MazeFileChosen chosen)
{
  GtkFileChooser *chooser =
      new_chooser (parent, _ ("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE, near, chosen);

  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
