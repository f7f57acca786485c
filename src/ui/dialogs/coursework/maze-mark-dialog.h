/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/maze-palette.h"

#include <gtk/gtk.h>

/* Marks a folder of answers and shows the table. Its answer is for maze_export_finish(). */
void maze_mark_dialog_choose_async (GtkWindow *parent, const MazePalette *palette, int origin,
                                    GAsyncReadyCallback callback, gpointer user_data);
