/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-board.h"

#include <gtk/gtk.h>

/* The fields that give the size of a board: rows and columns, levels too, or rings alone. It has
 * the signal "changed". */
#define MAZE_TYPE_SIZE_CHOOSER (maze_size_chooser_get_type ())

G_DECLARE_FINAL_TYPE (MazeSizeChooser, maze_size_chooser, MAZE, SIZE_CHOOSER, GtkGrid)

/* What the tiles of squares will make. */
typedef enum
{
  MAZE_SIZING_TILES,
  MAZE_SIZING_CELLS,       /* which are counted beside the fields */
  MAZE_SIZING_WHOLE_CELLS, /* so the numbers are odd too */
} MazeSizing;

MazeBoardSize maze_size_chooser_get (MazeSizeChooser *self);

/* Neither of these is a change to tell of. */
void maze_size_chooser_set (MazeSizeChooser *self, MazeBoardKind board, MazeBoardSize size);
void maze_size_chooser_set_sizing (MazeSizeChooser *self, MazeSizing sizing);

/* Makes its labels as wide as one of the form around it. */
void maze_size_chooser_align (MazeSizeChooser *self, GtkWidget *label);

/* So that typing replaces its first number. */
void maze_size_chooser_focus (MazeSizeChooser *self);
