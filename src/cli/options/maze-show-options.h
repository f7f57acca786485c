/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/options/maze-solver-choice.h"
#include "model/output/maze-export-plan.h"

/* What was typed for the options of `convert` that show searches. It starts as all zeros. */
typedef struct
{
  char *search;
  char *step;
  char *speed;
  gboolean numbers;
  gboolean no_caption;
  MazeSolverChoice choice;
} MazeShowOptions;

void maze_show_options_add (MazeShowOptions *self, GOptionContext *context);
void maze_show_options_clear (MazeShowOptions *self);

/* Gives the plan the searches that are asked for, or the usual one if it needs a show and has none;
 * and sets how its show is drawn. */
gboolean maze_show_options_read (const MazeShowOptions *self, MazeExportPlan *plan, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeShowOptions, maze_show_options_clear)
