/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-document.h"

#include <gtk/gtk.h>

/* Asks for a board, a size and a kind of walls, and answers a room with an entrance and an exit. */
void maze_new_dialog_choose_async (GtkWindow *parent, MazeBoardKind board,
                                   GAsyncReadyCallback callback, gpointer user_data);
MazeDocument *maze_new_dialog_choose_finish (GAsyncResult *result, GError **error);
