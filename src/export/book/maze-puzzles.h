/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-path.h"
#include "export/book/maze-book.h"

typedef struct
{
  MazeDocument *document;
  MazePath *path; /* a cheapest one; NULL if there is none */
  double difficulty;
  gsize n_cells;
  char *file_name; /* nullable */
} MazePuzzle;

/* The MazePuzzle of each maze of a book, in its order. Refuses a maze that is larger than room. */
GPtrArray *maze_puzzles_collect (const MazeBook *book, MazePosition room, MazeProgress *progress,
                                 GError **error);
