/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"

#include <gtk/gtk.h>

/* Asks how many tiles to add or cut off on each side, and begins as a crop to scope. The area
 * that it answers may reach past the grid. */
void maze_resize_dialog_choose_async (GtkWindow *parent, const MazeGrid *grid, MazeArea scope,
                                      GAsyncReadyCallback callback, gpointer user_data);
gboolean maze_resize_dialog_choose_finish (GAsyncResult *result, MazeArea *area, GError **error);
