/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/document/maze-source.h"

#include <gtk/gtk.h>

/* Shows how a picture was read, and lets a person correct that. The answer is a source to read. */
void maze_picture_dialog_choose_async (GtkWindow *parent, const MazeSource *source,
                                       GAsyncReadyCallback callback, gpointer user_data);
MazeSource *maze_picture_dialog_choose_finish (GAsyncResult *result, GError **error);
