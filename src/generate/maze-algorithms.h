/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "generate/maze-lattice.h"

/* The functions of the table in maze-generator.c, one to a file. */

gboolean maze_carve_backtracker (MazeLattice *lattice, MazeProgress *progress, GError **error);
gboolean maze_carve_prim (MazeLattice *lattice, MazeProgress *progress, GError **error);
gboolean maze_carve_kruskal (MazeLattice *lattice, MazeProgress *progress, GError **error);
gboolean maze_fill_noise (MazeGrid *grid, const MazeRecipe *recipe, MazeProgress *progress,
                          GError **error);
