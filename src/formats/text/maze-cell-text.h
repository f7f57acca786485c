/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The body of a .maze file on a board of cells: a line for each row or ring, and a word for each
 * cell, which is its symbol and then the letters of its open doors. */

#pragma once

#include "core/maze-grid.h"
#include "formats/text/maze-text.h"

/* Reads the rest of lines. A door is open if either of its cells names it. */
MazeGrid *maze_cell_text_read (MazeLines *lines, const MazeBoard *board, GError **error);

/* Names each door once, with the first of its cells, so that one letter is all there is to edit. */
void maze_cell_text_write (const MazeGrid *grid, GString *text);
