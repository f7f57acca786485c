/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/book/maze-book-layout.h"

/* How a maze lies in its frame, as large as it can be, and where its two labels go. */
typedef struct
{
  double tile;
  double end_radius; /* in tiles */
  MazePoint origin;  /* of the maze's tiles */
  MazeFrame bounds;  /* of what is drawn of it */
  double rim; /* in tiles: how far that reaches beyond its cells; less than 0 if not so far */

  /* For the entrance and the exit. One that has no room beside its end has no width. */
  MazeFrame labels[2];
} MazePuzzleFit;

/* With no labels. */
MazePuzzleFit maze_puzzle_fit (const MazeGrid *grid, MazeFrame frame);

/* Leaves MAZE_LABEL_BAND free above and below. sizes are those of the two labels; a long one may be
 * given a place that is turned on its side. */
MazePuzzleFit maze_puzzle_fit_with_labels (const MazeGrid *grid, MazeFrame frame,
                                           const MazePoint *sizes);

/* Moves key sideways, to the place nearest the middle where it touches no label and no end. */
MazeFrame maze_puzzle_fit_place_key (const MazePuzzleFit *self, const MazeGrid *grid,
                                     MazeFrame key);
