/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paths/maze-graph.h"

/* The way to the target from every vertex of a graph. It never changes; threads may share it. */
typedef struct
{
  MazeGraph *graph;
  guint32 *distances; /* the fewest steps to the target */
  guint32 *arcs;      /* the first arc, in path order, that leads there in as few */
} MazeSignposts;

/* Sets signposts to those of grid, or to NULL if it has no path. Fails as maze_graph_new() does. */
gboolean maze_signposts_find (MazeGrid *grid, gsize max_bytes, MazeSignposts **signposts,
                              MazeProgress *progress, GError **error);
MazeSignposts *maze_signposts_ref (MazeSignposts *self);
void maze_signposts_unref (MazeSignposts *self);

/* The steps that are lost by taking an arc of tail, against the best one. */
static inline guint32
maze_signposts_get_slack (const MazeSignposts *self, guint32 tail, guint32 arc)
{
  MazeArc taken = self->graph->arcs[arc];

  return taken.steps + self->distances[taken.head] - self->distances[tail];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeSignposts, maze_signposts_unref)
