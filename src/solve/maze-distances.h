/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-facts.h"
#include "core/maze-progress.h"

/* For each index, 1 + the steps from the nearest of sources, over any open tile; 0 where there is
 * no way. Sets farthest to a tile with the most. Fails only when it is cancelled. */
guint32 *maze_distances_measure (const MazeGrid *grid, const GArray *sources, MazeIndex *farthest,
                                 MazeProgress *progress, GError **error);

/* From 1 to 10, by the choices on the way and what wrong ones cost; 0 if there is no path. */
gboolean maze_rate_difficulty (const MazeGrid *grid, double *rating, MazeProgress *progress,
                               GError **error);
