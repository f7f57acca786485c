/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A drop-down in which several rows can be chosen, and at least one is. Its property "chosen" has
 * their names. */
#define MAZE_TYPE_CHECK_LIST (maze_check_list_get_type ())

G_DECLARE_FINAL_TYPE (MazeCheckList, maze_check_list, MAZE, CHECK_LIST, GtkBox)

/* name is a static string. */
void maze_check_list_add (MazeCheckList *self, const char *name, const char *title);
