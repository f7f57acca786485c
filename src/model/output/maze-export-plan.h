/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-product.h"
#include "model/output/maze-export-type.h"
#include "model/output/maze-replay.h"

/* All that an export needs, in the window and on the command line. It owns the picture, and a
 * reference to the show. With a show, a picture is an illustration of that. */
typedef struct
{
  MazePicture *picture;
  MazeShow *show; /* nullable, unless the type needs one */
  guint type;     /* a MazeExportType */
  const MazePaper *paper;
} MazeExportPlan;

MazeExportPlan *maze_export_plan_new (MazePicture *picture, MazeShow *show, guint type,
                                      const MazePaper *paper);
void maze_export_plan_free (gpointer data);

/* The pixels of a tile that make it fit for a report or a slide, with room for its numbers. */
int maze_export_plan_suggest_tile (const MazeExportPlan *self);

/* Plays the show up to its step. Fails if the plan cannot be carried out. It blocks. */
MazeReplay *maze_export_plan_replay (const MazeExportPlan *self, MazeProgress *progress,
                                     GError **error);

/* Sets loss, unless that is NULL, if the file lacks something that was asked for. It blocks. */
GBytes *maze_export_plan_write (MazeExportPlan *self, char **loss, MazeProgress *progress,
                                GError **error);

/* Takes self. */
MazeProduct maze_export_plan_to_product (MazeExportPlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeExportPlan, maze_export_plan_free)
