/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paths/maze-route.h"

/* Gives the paths of a maze one by one, in path order, without counting them first. One thread
 * may use it at a time. */
typedef struct _MazeLister MazeLister;

/* max_bytes covers the graph, the lister, and every route that it gives. */
MazeLister *maze_lister_new (MazeSignposts *signposts, gsize max_bytes);
void maze_lister_free (MazeLister *self);

/* Sets route to the next path, which the caller owns, or to NULL after the last. Fails when it is
 * cancelled, or with MAZE_ERROR_OUT_OF_REACH when its memory is used up. */
gboolean maze_lister_next (MazeLister *self, MazeRoute **route, MazeProgress *progress,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeLister, maze_lister_free)
