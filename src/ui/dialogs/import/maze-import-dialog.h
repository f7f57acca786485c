/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/document/maze-source.h"
#include "render/maze-palette.h"

#include <gtk/gtk.h>

/* Lets a person say what the symbols of a text that has been read mean. */
void maze_import_dialog_choose_async (GtkWindow *parent, const MazeSource *source,
                                      const MazePalette *palette, GAsyncReadyCallback callback,
                                      gpointer user_data);
MazeSource *maze_import_dialog_choose_finish (GAsyncResult *result, GError **error);
