/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/book/maze-book-layout.h"
#include "export/book/maze-puzzles.h"

/* Each draws a maze as large as fits in frame, with walls that are so many points thick, and
 * returns the part of frame that it took. */

/* In black, with START and FINISH. font may be NULL. */
MazeFrame maze_puzzle_draw (const MazePuzzle *self, MazeFrame frame, double wall, const char *font,
                            cairo_t *cr);

/* A dark path between light walls, which stays clear when it is small. */
MazeFrame maze_puzzle_draw_answer (const MazePuzzle *self, MazeFrame frame, double wall,
                                   const char *font, cairo_t *cr);
