/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-heap.h"
#include "paths/maze-route.h"

#define MAZE_UNREACHABLE G_MAXUINT32

/* A walk from the source that repeats no vertex, and the searches for ways to finish it. Lengths
 * are given as slack: the steps that are lost against the signposts from the walk's end on. */
typedef struct
{
  MazeSignposts *signposts;
  MazeStack arcs;
  guint32 *depths; /* for each vertex, after how many arcs the walk is there; 0 if never */

  /*< private >*/
  guint32 *reached; /* for each vertex, 1 + the least slack with which this search got there */
  MazeStack touched;
  MazeStack trail;
  MazeHeap heap;
} MazeWalk;

void maze_walk_init (MazeWalk *self, MazeSignposts *signposts);
void maze_walk_clear (MazeWalk *self);

void maze_walk_follow (MazeWalk *self, const MazeRoute *route);

/* Keeps the first depth arcs, and goes on along arc. */
void maze_walk_branch_off (MazeWalk *self, guint32 depth, guint32 arc);

/* Finishes the walk in the first way, in path order, that loses exactly slack steps, given that no
 * way loses fewer. If there is none, returns FALSE and leaves the walk as it was. */
gboolean maze_walk_finish (MazeWalk *self, guint32 slack);

/* The least slack of any way to finish, or MAZE_UNREACHABLE. Looks only as far as horizon: a result
 * above that is a lower bound. */
guint32 maze_walk_bound_slack (MazeWalk *self, guint32 horizon);

/* The vertex after depth arcs. */
static inline guint32
maze_walk_get_vertex (const MazeWalk *self, gsize depth)
{
  return depth == 0 ? MAZE_SOURCE : self->signposts->graph->arcs[self->arcs.items[depth - 1]].head;
}
