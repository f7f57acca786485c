/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Each chooser begins in the folder of near, which may be NULL. */

typedef enum
{
  MAZE_FILES_MAZES,
  MAZE_FILES_PICTURES,
} MazeFileKind;

void maze_file_chooser_open_async (GtkWindow *parent, const char *title, MazeFileKind kind,
                                   GFile *near, GAsyncReadyCallback callback, gpointer user_data);

/* The file has the extension of name, or none: a name that is typed with another is refused, and
 * asked for again. One with none gets it, unless that might replace a file or was not granted. */
void maze_file_chooser_save_async (GtkWindow *parent, GFile *near, const char *name,
                                   GAsyncReadyCallback callback, gpointer user_data);

/* The same, but it takes any extension that maze_export_type_find_for_file() knows. */
void maze_file_chooser_export_async (GtkWindow *parent, GFile *near, const char *name,
                                     GAsyncReadyCallback callback, gpointer user_data);

/* As the first, but it also takes other_extension, a static string such as ".csv". */
void maze_file_chooser_save_either_async (GtkWindow *parent, GFile *near, const char *name,
                                          const char *other_extension, GAsyncReadyCallback callback,
                                          gpointer user_data);

void maze_file_chooser_folder_async (GtkWindow *parent, const char *title, GFile *near,
                                     GAsyncReadyCallback callback, gpointer user_data);

GFile *maze_file_chooser_finish (GAsyncResult *result, GError **error);

void maze_file_chooser_open_several_async (GtkWindow *parent, const char *title, MazeFileKind kind,
                                           GFile *near, GAsyncReadyCallback callback,
                                           gpointer user_data);

/* At least one GFile. */
GListModel *maze_file_chooser_open_several_finish (GAsyncResult *result, GError **error);
