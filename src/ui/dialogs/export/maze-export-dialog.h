/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/output/maze-export-plan.h"
#include "ui/dialogs/maze-export-result.h"

#include <gtk/gtk.h>

/* What the dialog starts from. */
typedef struct
{
  MazeExportPlan *screen; /* of what is there; its tints may be of a heat map that is not */
  gboolean shows_heat;
  GPtrArray *shows; /* MazeShow: what can be animated, the screen's first. It is not empty */
  GFile *near;      /* the maze's file; nullable */
  const char *stem; /* a name without an extension */
} MazeExportOffer;

/* Takes the offer's screen and shows. Finish it with maze_export_finish(). */
void maze_export_dialog_choose_async (GtkWindow *parent, MazeExportOffer offer,
                                      GAsyncReadyCallback callback, gpointer user_data);
