/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-model.h"
#include "render/maze-scene.h"

/* What would mend the model's maze: worked out in the background after each edit, while it is open.
 * "changed" tells of anything that the functions below give. */
#define MAZE_TYPE_REPAIR (maze_repair_get_type ())

G_DECLARE_FINAL_TYPE (MazeRepair, maze_repair, MAZE, REPAIR, GObject)

MazeRepair *maze_repair_new (MazeModel *model);

void maze_repair_set_open (MazeRepair *self, gboolean is_open);
gboolean maze_repair_is_open (MazeRepair *self);

/* Both are 0 until they are known. */
guint maze_repair_count_walls (MazeRepair *self);
guint maze_repair_count_unreachable (MazeRepair *self);

/* Translated. */
char *maze_repair_describe (MazeRepair *self);

void maze_repair_fill_scene (MazeRepair *self, MazeScene *scene);
