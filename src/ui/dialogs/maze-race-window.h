/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/animation/maze-race.h"
#include "model/document/maze-tasks.h"

#include <gtk/gtk.h>

/* Two to four solvers side by side on a maze, step for step, with a table of their
 * results. Its maker gives it the actions picture.export, picture.copy-picture and picture.print.
 */
#define MAZE_TYPE_RACE_WINDOW (maze_race_window_get_type ())
G_DECLARE_FINAL_TYPE (MazeRaceWindow, maze_race_window, MAZE, RACE_WINDOW, GtkWindow)

/* tasks saves the table, beside near if that is not NULL. */
MazeRaceWindow *maze_race_window_new (MazeRace *race, MazeTasks *tasks, GFile *near);

MazeRace *maze_race_window_get_race (MazeRaceWindow *self);

/* Whether its tiles are large enough for the searches' numbers. */
gboolean maze_race_window_shows_numbers (MazeRaceWindow *self);

void maze_race_window_notify (MazeRaceWindow *self, const char *sentence);
