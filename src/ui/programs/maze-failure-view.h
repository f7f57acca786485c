/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-choices.h"
#include "programs/judge/maze-trial.h"

#include <gtk/gtk.h>

/* A failed trial: the input, and the program's answer drawn beside a right one. Its "choices" give
 * the palette. */
#define MAZE_TYPE_FAILURE_VIEW (maze_failure_view_get_type ())
G_DECLARE_FINAL_TYPE (MazeFailureView, maze_failure_view, MAZE, FAILURE_VIEW, GtkGrid)

/* trial may be NULL, and must last until the next call. */
void maze_failure_view_show (MazeFailureView *self, const MazeTrial *trial);
