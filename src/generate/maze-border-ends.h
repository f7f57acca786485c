/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "generate/maze-generator.h"

/* How many ends fit in the border of a lattice maze: one beside each outer side of a cell. */
guint maze_border_ends_count_places (int rows, int columns);

/* The first entrance goes at the top left, the first exit at the bottom right, and the others at
 * random. They must fit. */
void maze_border_ends_place (MazeGrid *grid, const MazeRecipe *recipe);
