/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/maze-palette.h"

#include <gtk/gtk.h>

/* Writes different mazes for a class, with their key, and answers a sentence on where they are. */
void maze_class_dialog_run_async (GtkWindow *parent, const MazePalette *palette, int origin,
                                  GAsyncReadyCallback callback, gpointer user_data);
char *maze_class_dialog_run_finish (GAsyncResult *result, GError **error);
