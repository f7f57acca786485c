/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Why a row is of no use now, translated; or NULL. */
typedef const char *(*MazeRowExcuse) (gpointer owner, guint row);

/* Whenever the list of strings opens, it dims the rows that have an excuse, which is their tooltip.
 * They can still be chosen, so that the keyboard too comes upon the reason. */
void maze_drop_down_excuse_rows (GtkDropDown *drop_down, MazeRowExcuse excuse, gpointer owner);

/* For the rows of maze_solvers and maze_heuristics. choices is a MazeChoices. */
const char *maze_excuse_solver (gpointer choices, guint row);
const char *maze_excuse_heuristic (gpointer choices, guint row);
