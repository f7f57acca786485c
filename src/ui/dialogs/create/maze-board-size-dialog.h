/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-board.h"

#include <gtk/gtk.h>

/* Resize, for a board of cells. It answers one of the same kind. */
void maze_board_size_dialog_choose_async (GtkWindow *parent, const MazeBoard *board,
                                          GAsyncReadyCallback callback, gpointer user_data);
const MazeBoard *maze_board_size_dialog_choose_finish (GAsyncResult *result, GError **error);
