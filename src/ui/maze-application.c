/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/maze-application.h"

#include "ui/actions/maze-clipboard-actions.h"
#include "ui/actions/maze-edit-actions.h"
#include "ui/actions/maze-export-actions.h"
#include "ui/actions/maze-open-actions.h"
#include "ui/actions/maze-play-actions.h"
#include "ui/actions/maze-program-actions.h"
#include "ui/actions/maze-save-actions.h"
#include "ui/actions/maze-view-actions.h"
#include "ui/desktop/maze-settings.h"
#include "ui/desktop/maze-theme.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/dialogs/maze-help.h"
#include "ui/maze-resources.h"
#include "ui/window/maze-keys.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _MazeApplication
{
  GtkApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (MazeApplication, maze_application, GTK_TYPE_APPLICATION)

MazeWindow *
maze_application_add_window (MazeApplication *self)
{
  MazeWindow *window = maze_window_new (GTK_APPLICATION (self));

  maze_clipboard_actions_add (window);
  maze_edit_actions_add (window);
  maze_export_actions_add (window);
  maze_open_actions_add (window);
  maze_play_actions_add (window);
  maze_program_actions_add (window);
  maze_save_actions_add (window);
  maze_view_actions_add (window);
  return window;
}

static GtkWindow *
get_active_window (gpointer self)
{
  return gtk_application_get_active_window (GTK_APPLICATION (self));
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *dialog =
      g_object_new (GTK_TYPE_ABOUT_DIALOG, "program-name", "Mazewright", "title",
                    _ ("About Mazewright"), "logo-icon-name", APP_ID, "version", PACKAGE_VERSION,
                    "comments", _ ("Draw, generate and solve mazes, and step through every path"),
                    "license-type", GTK_LICENSE_GPL_3_0, NULL);

  maze_dialog_present (dialog, get_active_window (self));
}

static void
show_keys (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  maze_keys_show (get_active_window (self));
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  maze_help_show (get_active_window (self), NULL);
}

static void
open_new_window (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (GTK_WINDOW (maze_application_add_window (self)));
}

/* Window by window, so that each can ask about unsaved work. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static gboolean
on_told_to_end (gpointer self)
{
  g_application_quit (self);
  return G_SOURCE_CONTINUE;
}

static void
maze_application_startup (GApplication *application)
{
  static const char *const settings[] = { "color-scheme", "theme", "timed",  "difficulty",
                                          "run",          "fog",   "rulers", "count-from-zero" };
  static const GActionEntry actions[] = {
    { "about", show_about },           { "help", show_help }, { "keys", show_keys },
    { "new-window", open_new_window }, { "quit", quit },
  };

  g_resources_register (maze_get_resource ());
  G_APPLICATION_CLASS (maze_application_parent_class)->startup (application);

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (maze_settings_get (), settings[i]);

      g_action_map_add_action (G_ACTION_MAP (application), action);
    }
  g_unix_signal_add (SIGTERM, on_told_to_end, application);
  g_unix_signal_add (SIGHUP, on_told_to_end, application);
  g_unix_signal_add (SIGINT, on_told_to_end, application);

  gtk_window_set_default_icon_name (APP_ID);
  maze_keys_install_accelerators (GTK_APPLICATION (application));
  maze_theme_install (g_application_get_dbus_connection (application));
}

/* For a window that is still open when the program must end. A file that is being written stays as
 * it was, or is whole. */
static void
keep_work (MazeWindow *window)
{
  MazeTasks *tasks = maze_window_get_workspace (window)->tasks;

  maze_tasks_cancel (tasks);
  while (maze_tasks_is_busy (tasks))
    g_main_context_iteration (NULL, TRUE);
  if (maze_window_get_draft (window) != NULL)
    maze_draft_keep (maze_window_get_draft (window));
}

static void
maze_application_shutdown (GApplication *application)
{
  g_autolist (MazeWindow) windows =
      g_list_copy_deep (gtk_application_get_windows (GTK_APPLICATION (application)),
                        (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *link = windows; link != NULL; link = link->next)
    {
      keep_work (link->data);
      gtk_window_destroy (link->data);
    }
  G_APPLICATION_CLASS (maze_application_parent_class)->shutdown (application);
  maze_draft_files_flush ();
}

/* A window for each that was open, with unsaved work, when a program died. */
static void
recover_drafts (GtkApplication *application)
{
  g_autoptr (GList) drafts = maze_draft_files_claim ();

  for (GList *link = drafts; link != NULL; link = link->next)
    {
      MazeWindow *window = maze_application_add_window (MAZE_APPLICATION (application));

      maze_open_draft (window, link->data);
      gtk_window_present (GTK_WINDOW (window));
    }
}

static void
maze_application_activate (GApplication *application)
{
  recover_drafts (GTK_APPLICATION (application));

  GtkWindow *window = get_active_window (application);

  if (window == NULL)
    {
      window = GTK_WINDOW (maze_application_add_window (MAZE_APPLICATION (application)));
      maze_open_last (MAZE_WINDOW (window));
    }
  gtk_window_present (window);
}

static void
maze_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    {
      MazeWindow *window = maze_application_add_window (MAZE_APPLICATION (application));

      gtk_window_present (GTK_WINDOW (window));
      maze_open_source (window, maze_source_new (files[i]));
    }
  recover_drafts (GTK_APPLICATION (application));
}

static int
maze_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("mazewright " PACKAGE_VERSION "\n");
  return 0;
}

static void
maze_application_class_init (MazeApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = maze_application_startup;
  application_class->shutdown = maze_application_shutdown;
  application_class->activate = maze_application_activate;
  application_class->open = maze_application_open;
  application_class->handle_local_options = maze_application_handle_local_options;
}

static void
maze_application_init (MazeApplication *self)
{
  g_set_application_name ("Mazewright");
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}

MazeApplication *
maze_application_new (void)
{
  return g_object_new (MAZE_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
