/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paths/count/maze-layer.h"
#include "paths/count/maze-network.h"

/* Numbers of steps, from low to high. It is empty if low is the greater. */
typedef struct
{
  gint32 low;
  gint32 high;
} MazeSpan;

#define MAZE_ANY_LENGTH ((MazeSpan){ 0, G_MAXINT32 / 2 })

typedef struct
{
  const MazeStep *step; /* NULL on the last level, which has one node and no links */
  gsize first_node;
  gsize first_link;
} MazeLevel;

/* The sweeps of all blocks of a network, with their states kept as nodes. Each way along links from
 * the first level to the last is one path of the maze. A link names nodes by their places in their
 * levels. The fields are there to be read. */
typedef struct
{
  MazeNetwork *network;
  guint32 n_steps;
  MazeLevel *levels; /* n_steps + 1 of them, and one more that marks the end of the last */
  MazeLink *links;
  MazeSpan *spans; /* for each node, the steps that the rest of a path can have */
  gint32 unit;     /* the lengths of paths differ by multiples of this */

  /*< private >*/
  GPtrArray *sweeps;
  GArray *level_of_edge;
} MazeDiagram;

/* Fails when it is cancelled, or out of time or memory. */
MazeDiagram *maze_diagram_new (MazeNetwork *network, gsize max_bytes, MazeProgress *progress,
                               GError **error);
MazeDiagram *maze_diagram_copy (const MazeDiagram *self);
void maze_diagram_free (MazeDiagram *self);

gsize maze_diagram_get_n_bytes (const MazeDiagram *self);

/* Drops what no path with a length in span needs. Other paths may stay, but count for nothing, as
 * the spans leave them out. After a failure the diagram is good only for freeing. */
gboolean maze_diagram_keep_lengths (MazeDiagram *self, MazeSpan span, MazeProgress *progress,
                                    GError **error);

/* The same, for the paths that use an edge, or those that do not. */
gboolean maze_diagram_keep_edge (MazeDiagram *self, guint32 edge, gboolean is_used,
                                 MazeProgress *progress, GError **error);

/* The level that decides an edge which some path uses. */
const MazeLevel *maze_diagram_find_level (const MazeDiagram *self, guint32 edge);

/* Whether any link decides the edge in that way. */
gboolean maze_diagram_allows_edge (const MazeDiagram *self, guint32 edge, gboolean is_used);

/* For each node, the number of ways to the last level, scaled by a factor for each level. Sets
 * bits, if it is given, to the logarithm to base 2 of the first node's true number. */
double *maze_diagram_weigh (const MazeDiagram *self, double *bits, MazeProgress *progress,
                            GError **error);

/* The first link that leaves a node. */
const MazeLink *maze_diagram_find_links (const MazeDiagram *self, guint32 level, guint32 node);

static inline gsize
maze_level_count_nodes (const MazeLevel *level)
{
  return level[1].first_node - level->first_node;
}

static inline void
maze_choice_push_edges (const MazeChoice *choice, MazeStack *edges)
{
  for (guint i = 0; i < choice->n_edges; i++)
    maze_stack_push (edges, choice->edges[i]);
}

static inline gboolean
maze_choice_uses_edge (const MazeChoice *choice, guint32 edge)
{
  return (choice->n_edges > 0 && choice->edges[0] == edge) ||
         (choice->n_edges > 1 && choice->edges[1] == edge);
}

static inline MazeSpan
maze_span_shift (MazeSpan span, gint32 steps)
{
  return (MazeSpan){ span.low + steps, span.high + steps };
}

static inline MazeSpan
maze_span_intersect (MazeSpan a, MazeSpan b)
{
  return (MazeSpan){ MAX (a.low, b.low), MIN (a.high, b.high) };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeDiagram, maze_diagram_free)
