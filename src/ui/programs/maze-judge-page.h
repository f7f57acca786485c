/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-choices.h"
#include "model/programs/maze-solver-test.h"

#include <gtk/gtk.h>

/* The page for a maze solver: what to write, and then the verdict.
 *
 * "open-maze" brings a MazeGrid that the person wants in the editor. */
#define MAZE_TYPE_JUDGE_PAGE (maze_judge_page_get_type ())
G_DECLARE_FINAL_TYPE (MazeJudgePage, maze_judge_page, MAZE, JUDGE_PAGE, GtkBox)

GtkWidget *maze_judge_page_new (MazeSolverTest *test, MazeChoices *choices);
