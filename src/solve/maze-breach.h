/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"
#include "core/maze-progress.h"

/* The fewest walls whose removal lets an entrance reach an exit, as MazeIndex: none if there is a
 * path already, or no way to make one. On a board of cells they are solid cells and shut doors,
 * stairs among them; it digs no tunnel, and breaks into none. Fails only when it is cancelled. */
GArray *maze_find_breach (const MazeGrid *grid, MazeProgress *progress, GError **error);
