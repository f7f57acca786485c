/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A program that was started from here, with all that it starts in turn. They are killed when the
 * group is freed, and when this process exits or is ended by a signal such as Ctrl+C. */
typedef struct MazeProcessGroup MazeProcessGroup;

/* The next program that launcher starts will lead the group. Start it from a thread that lasts as
 * long as the group. Until then, a write to a closed pipe fails in place of ending this process. */
MazeProcessGroup *maze_process_group_new (GSubprocessLauncher *launcher, GError **error);

/* Returns whether any process was left. */
gboolean maze_process_group_kill (MazeProcessGroup *self);
void maze_process_group_free (MazeProcessGroup *self);
