/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-workspace.h"

#include <gtk/gtk.h>

/* A sentence above the maze. The workspace's notices go away by themselves. */
#define MAZE_TYPE_NOTICE (maze_notice_get_type ())
G_DECLARE_FINAL_TYPE (MazeNotice, maze_notice, MAZE, NOTICE, GtkBox)

void maze_notice_bind (MazeNotice *self, MazeWorkspace *workspace);

/* It also goes when another maze comes. */
void maze_notice_show_until_closed (MazeNotice *self, const char *sentence);
void maze_notice_close (MazeNotice *self);
