/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-document.h"
#include "core/maze-progress.h"

#define MAZE_MAX_GENERATED_MONSTERS 100

/* Adds monsters whose routes cross the shortest path, and leaves the maze winnable within its time
 * limit. On a board of cells, those for which the path has no room go beside it. No route goes over
 * the tile at spared, which may be 0. Fails when it is cancelled; with MAZE_ERROR_INVALID if the
 * maze cannot be won even without them; and with MAZE_ERROR_OUT_OF_REACH if it finds no room for so
 * many. */
gboolean maze_populate (MazeDocument *document, guint n_monsters, guint64 seed, MazeIndex spared,
                        MazeProgress *progress, GError **error);
