/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "generate/maze-deal.h"

#include <gtk/gtk.h>

/* Asks for a game: a level of the Journey, a fresh maze by difficulty or code, or the kept one. */
void maze_game_dialog_choose_async (GtkWindow *parent, GAsyncReadyCallback callback,
                                    gpointer user_data);
gboolean maze_game_dialog_choose_finish (GAsyncResult *result, MazeDeal *deal, GError **error);
