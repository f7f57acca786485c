/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-neighbour-order.h"
#include "paths/count/maze-path-set.h"

/* Gives any run of paths, by listing up to it or by counting, whichever suits. One thread may use
 * it at a time. */
typedef struct _MazePager MazePager;

MazePager *maze_pager_new (MazeDistanceTree *tree, gsize max_bytes);
void maze_pager_free (MazePager *self);

/* From now on, numbers paths as a depth-first search with this order of neighbours finds them; or,
 * with NULL, in path order. */
void maze_pager_set_order (MazePager *self, const MazeNeighbourOrder *order);

/* path_set may be NULL. */
void maze_pager_use_path_set (MazePager *self, MazePathSet *path_set);

/* Up to n_paths paths from number first on; none only if no path has that number.
 * Fails when it is cancelled, or out of time or memory. */
GPtrArray *maze_pager_get (MazePager *self, const mpz_t first, guint n_paths,
                           MazeProgress *progress, GError **error);

/* Ends the run by failing. */
typedef gboolean (*MazePathFunc) (const mpz_t number, MazeCompactPath *path, gpointer data,
                                  GError **error);

/* Calls func for n_paths paths from number on, or up to the last one, and leaves number at the path
 * after those. They are found a page at a time, and each page may take seconds. Fails as
 * maze_pager_get() or func does. */
gboolean maze_pager_foreach (MazePager *self, mpz_t number, guint64 n_paths, double seconds,
                             MazePathFunc func, gpointer data, MazeProgress *progress,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazePager, maze_pager_free)
