/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-neighbour-order.h"
#include "paths/count/maze-path-set.h"

/* The part of a MazePager that gives paths in the order of a depth-first search. */
typedef struct _MazeDepthFirstPager MazeDepthFirstPager;

MazeDepthFirstPager *maze_depth_first_pager_new (MazeDistanceTree *tree,
                                                 const MazeNeighbourOrder *order, gsize max_bytes);
void maze_depth_first_pager_free (MazeDepthFirstPager *self);

/* As maze_pager_get(). path_set may be NULL. */
GPtrArray *maze_depth_first_pager_get (MazeDepthFirstPager *self, const MazePathSet *path_set,
                                       const mpz_t first, guint n_paths, MazeProgress *progress,
                                       GError **error);
