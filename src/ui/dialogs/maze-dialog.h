/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Shows a window as a modal dialog that Escape and Ctrl+W close, and that goes away with its
 * parent. Ctrl+Q quits from it, as from a main window. */
void maze_dialog_present (GtkWindow *dialog, GtkWindow *parent);

/* Gives a dialog that is mostly a picture nearly the size of its parent. */
void maze_dialog_size_like (GtkWindow *dialog, GtkWindow *parent);

/* Presents a window or a native dialog, which it takes, as a task of parent. The task completes
 * once, from the main loop, after the dialog has gone: with its answer, or else with
 * G_IO_ERROR_CANCELLED. It is cancelled whenever parent has gone by then, so a callback that gets
 * an answer can use parent. */
void maze_dialog_ask_async (gpointer dialog, GtkWindow *parent, GAsyncReadyCallback callback,
                            gpointer user_data);
gpointer maze_dialog_ask_finish (GAsyncResult *result, GError **error);

/* For an answer that is a g_memdup2() of a plain value: copies it to value. */
gboolean maze_dialog_ask_finish_value (GAsyncResult *result, gpointer value, gsize size,
                                       GError **error);

/* Destroys the dialog, and takes answer. NULL cancels. */
void maze_dialog_answer (gpointer dialog, gpointer answer, GDestroyNotify free_answer);
