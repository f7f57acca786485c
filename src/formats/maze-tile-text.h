/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"
#include "formats/maze-text.h"

/* The character of each MazeTile. */
#define MAZE_TILE_SYMBOLS "#_.SG"

/* What a person says the characters of a file mean. Each is UTF-8, or NULL for the usual ones.
 * Once the walls are named, every character that is not named is floor. */
typedef struct
{
  char *wall;
  char *entrance;
  char *exit;
} MazeSymbols;

/* Reads the rest of lines as rows of one character a tile. rows and columns are what a header
 * promised, or 0. symbols may be NULL. */
MazeGrid *maze_tile_text_read (MazeLines *lines, int rows, int columns, const MazeSymbols *symbols,
                               GError **error);

/* Appends a line for each row. */
void maze_tile_text_write (const MazeGrid *grid, GString *text);
