/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/output/maze-path-export.h"
#include "ui/dialogs/maze-export-result.h"

#include <gtk/gtk.h>

/* Asks for a run of paths, a notation and a file. Takes suggestion, whose first path is the one on
 * show, or 1. There are at least total paths. Finish it with maze_export_finish(). */
void maze_export_paths_dialog_choose_async (GtkWindow *parent, MazePathExport *suggestion,
                                            mpz_srcptr total, gboolean is_exact, GFile *near,
                                            GAsyncReadyCallback callback, gpointer user_data);
