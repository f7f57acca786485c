/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-path.h"

/* A solution that is being drawn, from cell to cell of a lattice. It never meets itself. */
typedef struct _MazeTrail MazeTrail;

/* NULL if the grid is too small to have a cell. */
MazeTrail *maze_trail_new (const MazeGrid *grid, MazePosition start);
void maze_trail_free (MazeTrail *self);

/* Leads it towards a tile as far as it can go. Going back along it takes moves away. */
void maze_trail_extend (MazeTrail *self, MazePosition to);
MazePath *maze_trail_build_path (const MazeTrail *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeTrail, maze_trail_free)
