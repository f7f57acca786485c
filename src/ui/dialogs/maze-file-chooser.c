/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/maze-file-chooser.h"

#include "export/maze-export.h"
#include "formats/maze-file.h"
#include "model/output/maze-file-name.h"
#include "ui/dialogs/maze-alert.h"
#include "ui/dialogs/maze-dialog.h"

#include <glib/gi18n.h>

/* A save, which may take several choosers. */
typedef struct
{
  GFile *near;
  char *name;
  char *extension;
  const char *other_extension; /* nullable */
  gboolean takes_any_target;
} Saving;

static void
on_response (GtkFileChooser *chooser, int response)
{
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;
  gboolean has_any = files != NULL && g_list_model_get_n_items (files) > 0;

  maze_dialog_answer (chooser, has_any ? g_steal_pointer (&files) : NULL, g_object_unref);
}

static GtkFileChooser *
new_chooser (const char *title, GtkFileChooserAction action, const char *accept, GFile *near)
{
  g_autoptr (GFile) folder =
      near != NULL && !maze_file_is_granted (near) ? g_file_get_parent (near) : NULL;
  GtkFileChooser *chooser =
      GTK_FILE_CHOOSER (gtk_file_chooser_native_new (title, NULL, action, accept, _ ("_Cancel")));

  if (folder != NULL && g_file_is_native (folder) && g_file_query_exists (folder, NULL))
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), NULL);
  return chooser;
}

static GtkFileChooser *
new_opener (const char *title, MazeFileKind kind, GFile *near)
{
  GtkFileChooser *chooser = new_chooser (title, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Open"), near);
  g_autoptr (GtkFileFilter) usual = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (usual, kind == MAZE_FILES_MAZES ? _ ("Mazes, text and pictures")
                                                            : _ ("Pictures"));
  gtk_file_filter_add_pixbuf_formats (usual);
  if (kind == MAZE_FILES_MAZES)
    {
      gtk_file_filter_add_mime_type (usual, "text/plain");
      for (guint i = 0; i < maze_n_writers; i++)
        gtk_file_filter_add_suffix (usual, maze_writers[i].extension + 1);
    }
  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, usual);
  gtk_file_chooser_add_filter (chooser, all);
  return chooser;
}

void
maze_file_chooser_open_async (GtkWindow *parent, const char *title, MazeFileKind kind, GFile *near,
                              GAsyncReadyCallback callback, gpointer user_data)
{
  maze_dialog_ask_async (new_opener (title, kind, near), parent, callback, user_data);
}

void
maze_file_chooser_folder_async (GtkWindow *parent, const char *title, GFile *near,
                                GAsyncReadyCallback callback, gpointer user_data)
{
  maze_dialog_ask_async (
      new_chooser (title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _ ("_Select"), near), parent,
      callback, user_data);
}

GFile *
maze_file_chooser_finish (GAsyncResult *result, GError **error)
{
  g_autoptr (GListModel) files = maze_dialog_ask_finish (result, error);

  return files != NULL ? g_list_model_get_item (files, 0) : NULL;
}

void
maze_file_chooser_open_several_async (GtkWindow *parent, const char *title, MazeFileKind kind,
                                      GFile *near, GAsyncReadyCallback callback, gpointer user_data)
{
  GtkFileChooser *chooser = new_opener (title, kind, near);

  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  maze_dialog_ask_async (chooser, parent, callback, user_data);
}

GListModel *
maze_file_chooser_open_several_finish (GAsyncResult *result, GError **error)
{
  return maze_dialog_ask_finish (result, error);
}

static void
saving_free (gpointer data)
{
  Saving *self = data;

  g_clear_object (&self->near);
  g_free (self->name);
  g_free (self->extension);
  g_free (self);
}

static void on_name_chosen (GObject *parent, GAsyncResult *result, gpointer data);

/* Takes task. */
static void
ask_for_name (GObject *parent, GAsyncResult *unused, gpointer task)
{
  Saving *self = g_task_get_task_data (task);
  GtkFileChooser *chooser =
      new_chooser (_ ("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Save"), self->near);

  gtk_file_chooser_set_current_name (chooser, self->name);
  maze_dialog_ask_async (chooser, GTK_WINDOW (parent), on_name_chosen, task);
}

/* Takes task. The next chooser begins where this one ended. */
static void
refuse (GtkWindow *parent, GFile *typed, GTask *task)
{
  Saving *self = g_task_get_task_data (task);

  g_free (self->name);
  self->name = maze_file_get_display_name (typed);
  if (!maze_file_is_granted (typed))
    g_set_object (&self->near, typed);

  const char *wrong = maze_file_name_get_extension (self->name);
  g_autofree char *heading = g_strdup_printf (_ ("Cannot save as “%s”"), self->name);
  g_autofree char *detail = g_strdup_printf (
      self->takes_any_target
          ? _ ("Mazewright writes no format that ends in “%s”. End the name in “%s”, or choose "
               "another format.")
          : _ ("“%s” stands for another format. End the name in “%s”."),
      wrong, self->extension);

  maze_alert_show_error_async (parent, heading, detail, ask_for_name, task);
}

static void
on_name_chosen (GObject *parent, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Saving *self = g_task_get_task_data (task);
  GError *error = NULL;
  g_autoptr (GFile) typed = maze_file_chooser_finish (result, &error);

  if (typed == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  g_autoptr (GFile) file = maze_file_settle_name (typed, self->extension, self->takes_any_target);

  if (file == NULL && self->other_extension != NULL)
    file = maze_file_settle_name (typed, self->other_extension, FALSE);
  if (file == NULL)
    {
      refuse (GTK_WINDOW (parent), typed, g_steal_pointer (&task));
      return;
    }

  GListStore *files = g_list_store_new (G_TYPE_FILE);

  g_list_store_append (files, file);
  g_task_return_pointer (task, files, g_object_unref);
}

static void
save (GTask *task, GFile *near, const char *name, const char *other_extension,
      gboolean takes_any_target)
{
  Saving *self = g_new0 (Saving, 1);

  g_set_object (&self->near, near);
  self->name = maze_file_name_fit (name);
  self->extension = g_strdup (maze_file_name_get_extension (name));
  self->other_extension = other_extension;
  self->takes_any_target = takes_any_target;
  g_task_set_task_data (task, self, saving_free);
  ask_for_name (g_task_get_source_object (task), NULL, task);
}

void
maze_file_chooser_save_async (GtkWindow *parent, GFile *near, const char *name,
                              GAsyncReadyCallback callback, gpointer user_data)
{
  save (g_task_new (parent, NULL, callback, user_data), near, name, NULL, FALSE);
}

void
maze_file_chooser_save_either_async (GtkWindow *parent, GFile *near, const char *name,
                                     const char *other_extension, GAsyncReadyCallback callback,
                                     gpointer user_data)
{
  save (g_task_new (parent, NULL, callback, user_data), near, name, other_extension, FALSE);
}

void
maze_file_chooser_export_async (GtkWindow *parent, GFile *near, const char *name,
                                GAsyncReadyCallback callback, gpointer user_data)
{
  save (g_task_new (parent, NULL, callback, user_data), near, name, NULL, TRUE);
}
