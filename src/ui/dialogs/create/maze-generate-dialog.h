/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "generate/maze-generator.h"
#include "render/maze-palette.h"

#include <gtk/gtk.h>

/* Edits a recipe beside a preview. watches tells whether to show the maze being made. */
void maze_generate_dialog_choose_async (GtkWindow *parent, const MazeRecipe *recipe,
                                        const MazePalette *palette, GAsyncReadyCallback callback,
                                        gpointer user_data);
gboolean maze_generate_dialog_choose_finish (GAsyncResult *result, MazeRecipe *recipe,
                                             gboolean *watches, GError **error);
