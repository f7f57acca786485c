/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/document/maze-model.h"
#include "model/maze-choices.h"

#include <gtk/gtk.h>

/* "Test a Program": a page for each kind of program, below its own command and folder. A page makes
 * its Run button the window's default while it is mapped, and stops its program when it is
 * unrealized.
 *
 * "open-maze" brings a MazeGrid that the person wants in the editor. */
#define MAZE_TYPE_PROGRAM_WINDOW (maze_program_window_get_type ())
G_DECLARE_FINAL_TYPE (MazeProgramWindow, maze_program_window, MAZE, PROGRAM_WINDOW, GtkWindow)

MazeProgramWindow *maze_program_window_new (MazeModel *model, MazeChoices *choices);
