/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/output/maze-replay.h"

/* CSV for a spreadsheet. A row is a step of an algorithm, with its line of pseudocode, the tiles
 * that it changed, and the stack or queue after it; or a path of a tour. It stops after max_rows
 * of each algorithm, and fails if there are too many for any table. */
GBytes *maze_step_table_write (MazeReplay *replay, guint max_rows, MazeProgress *progress,
                               GError **error);
