/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-board.h"

#include <gtk/gtk.h>

/* A row of small mazes, one on each board. "changed" tells that the person has chosen another. */
#define MAZE_TYPE_BOARD_CHOOSER (maze_board_chooser_get_type ())

G_DECLARE_FINAL_TYPE (MazeBoardChooser, maze_board_chooser, MAZE, BOARD_CHOOSER, GtkBox)

MazeBoardKind maze_board_chooser_get (MazeBoardChooser *self);
void maze_board_chooser_set (MazeBoardChooser *self, MazeBoardKind board);
