/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/maze-book.h"
#include "export/maze-picture.h"

typedef struct
{
  MazePicture *picture; /* with its shortest path, if it has one */
  double difficulty;
  char *small_print; /* its recipe, or its file */
} MazePuzzle;

/* The MazePuzzle of each maze of a book. Refuses a maze that is larger than room. */
GPtrArray *maze_puzzles_collect (const MazeBook *book, MazePosition room, MazeProgress *progress,
                                 GError **error);
