/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/dialogs/maze-export-result.h"

#include <gtk/gtk.h>

/* Finish it with maze_export_finish(). */
void maze_book_dialog_choose_async (GtkWindow *parent, GAsyncReadyCallback callback,
                                    gpointer user_data);
