/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/paths/maze-histogram.h"
#include "model/paths/maze-path-list.h"
#include "paths/maze-totals.h"

/* What is known of all paths together: first their number, and then their lengths and where they
 * run. It works by itself, for a few seconds, whenever its list has found a first path.
 *
 * "changed" tells of anything that the functions below give, and follows that of the list. Its
 * properties are "has-paths", "exact", "can-try-longer", and the "job" of trying longer. */
#define MAZE_TYPE_PATH_STATS (maze_path_stats_get_type ())
G_DECLARE_FINAL_TYPE (MazePathStats, maze_path_stats, MAZE, PATH_STATS, GObject)

MazePathStats *maze_path_stats_new (MazePathList *list);
MazePathList *maze_path_stats_get_list (MazePathStats *self);

gboolean maze_path_stats_has_paths (MazePathStats *self);

/* Sets total to the number of paths and returns TRUE; or else sets it to the most that are sure. */
gboolean maze_path_stats_get_total (MazePathStats *self, mpz_t total);

/* Each is NULL while it is not known. Once it is no longer at work, that means out of
 * reach. */
const MazeCount *maze_path_stats_get_count (MazePathStats *self);
MazePathSet *maze_path_stats_get_path_set (MazePathStats *self);
GArray *maze_path_stats_get_bars (MazePathStats *self);
const float *maze_path_stats_get_shares (MazePathStats *self);
const guint8 *maze_path_stats_get_tints (MazePathStats *self);

gboolean maze_path_stats_is_at_work (MazePathStats *self);

/* Only while "can-try-longer": something is out of reach, and more time and memory have not been
 * tried. */
void maze_path_stats_try_longer (MazePathStats *self);

gboolean maze_path_stats_is_trying_longer (MazePathStats *self);

/* For the work that starts by itself. */
void maze_path_stats_set_seconds (MazePathStats *self, double seconds);
