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

/* graph must have a path. Fails only when it is cancelled. */
MazeSignposts *maze_signposts_new (MazeGraph *graph, MazeProgress *progress, GError **error);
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
