/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"
#include "core/maze-progress.h"

/* Finds the tiles that some path crosses. Returns a byte for each index of grid, with the bit
 * 1 << move set for each move that joins two such tiles; or NULL if it is cancelled. */
guint8 *maze_trim (const MazeGrid *grid, MazeProgress *progress, GError **error);
