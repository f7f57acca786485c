/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "generate/maze-algorithms.h"

/* A mask has a tile for each cell of a lattice, and floor for those inside a shape. */

/* The recipe's, with its pieces joined by the shortest bridges. Refuses one with no room for a
 * maze. */
MazeGrid *maze_mask_new (const MazeRecipe *recipe, MazeProgress *progress, GError **error);

/* The same for a board of cells, which needs no mask: every door is shut, and the cells beyond the
 * shape are MAZE_TILE_OUTSIDE. */
MazeGrid *maze_mask_cut_board (const MazeShape *shape, const MazeBoard *board,
                               MazeProgress *progress, GError **error);

/* Makes the cells outside the mask part of the lattice's border. */
void maze_mask_confine (const MazeGrid *mask, MazeLattice *lattice);

/* Blanks all tiles that touch no cell of the mask. */
void maze_mask_blank_outside (const MazeGrid *mask, MazeGrid *grid);

/* In the outer wall of the shape, as many as fit: the first entrance at the far left, the first
 * exit at the far right, and the others at random. */
void maze_mask_place_ends (MazeFilling *filling);
