/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-neighbour-order.h"
#include "paths/maze-compact-path.h"

/* Goes through the paths of a maze in the order in which a depth-first search finds them, with the
 * entrances in reading order. Between two paths it passes each corridor only a few times, whatever
 * dead ends there are. One thread may use it at a time. */
typedef struct _MazeDepthFirst MazeDepthFirst;

/* It begins before the first path. */
MazeDepthFirst *maze_depth_first_new (MazeDistanceTree *tree, const MazeNeighbourOrder *order);
void maze_depth_first_free (MazeDepthFirst *self);

/* The graph's arcs, with those of each vertex sorted into the order in which they are tried. */
const guint32 *maze_depth_first_get_arcs (const MazeDepthFirst *self);

/* Goes to the path along arcs, or before the first if there are none. */
void maze_depth_first_go_to (MazeDepthFirst *self, const MazeStack *arcs);

/* Goes to the next path, and sets is_found unless the last has been passed. Fails when it is
 * cancelled or out of time, and may then be called again. */
gboolean maze_depth_first_next (MazeDepthFirst *self, gboolean *is_found, MazeProgress *progress,
                                GError **error);

/* The path that it is at. Adds its size to n_bytes. */
MazeCompactPath *maze_depth_first_dup_path (const MazeDepthFirst *self, gsize *n_bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeDepthFirst, maze_depth_first_free)
