/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/programs/maze-mouse-session.h"

#include <gtk/gtk.h>

/* The page of "Test a Program" that shows a mouse, its score and its log. */
#define MAZE_TYPE_MOUSE_PAGE (maze_mouse_page_get_type ())
G_DECLARE_FINAL_TYPE (MazeMousePage, maze_mouse_page, MAZE, MOUSE_PAGE, GtkBox)

GtkWidget *maze_mouse_page_new (MazeModel *model, MazeChoices *choices, MazeProgramChoice *program);
