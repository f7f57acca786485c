/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The best times, in a column for each difficulty. */
#define MAZE_TYPE_SCORE_TABLE (maze_score_table_get_type ())
G_DECLARE_FINAL_TYPE (MazeScoreTable, maze_score_table, MAZE, SCORE_TABLE, GtkGrid)
