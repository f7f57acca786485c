/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"

typedef enum
{
  MAZE_SHRINK_REJECT,
  MAZE_SHRINK_KEEP, /* the maze still shows what is sought */
  MAZE_SHRINK_STOP,
} MazeShrinkChoice;

/* candidate has an entrance and an exit, and no more of either than the first maze. */
typedef MazeShrinkChoice (*MazeShrinkTest) (MazeGrid *candidate, gpointer data);

/* Offers ever simpler forms of a maze of squares, each made from the last one that was kept: with
 * fewer rows and columns, and then with less floor and ground. The same one may come twice.
 * Returns FALSE if it was stopped before it ran out of them. */
gboolean maze_shrink (MazeGrid *grid, MazeShrinkTest test, gpointer data);
