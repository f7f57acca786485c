/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paths/list/maze-depth-first.h"

#include "core/boards/maze-cell-order.h"

#include <string.h>

/* A plain search frees each junction that it backs out of, and so tries every walk in a room that
 * its own trail has sealed off. As in Johnson's algorithm for circuits, a junction that led to no
 * path stays blocked instead, until a neighbour that did lead to one leaves the trail. */

enum
{
  FREE,
  ON_TRAIL,
  BLOCKED,
};

struct _MazeDepthFirst
{
  MazeDistanceTree *tree;
  guint32 *sorted_arcs;
  guint8 *states;    /* for each vertex */
  MazeStack trail;   /* the arcs that were taken */
  MazeStack resumes; /* for each of those, the place in sorted_arcs after its own */
  guint32 place;     /* of the next arc to try, from the head of the trail */
  gsize n_fruitful;  /* so many arcs of the trail are part of the last path */
  MazeStack freed;
  guint64 n_tries;
};

static guint
find_turn (const MazeGraph *graph, const MazeNeighbourOrder *order, guint32 tail, guint32 arc)
{
  const MazeGrid *grid = graph->grid;
  MazeIndex from = tail == MAZE_SOURCE ? graph->entrances[arc] : graph->vertex_tiles[tail];
  MazeNeighbourOrder own =
      maze_grid_is_square (grid)
          ? *order
          : maze_cell_order_apply (order, grid->board, maze_grid_position (grid, from));
  guint turn = 0;

  while (own.moves[turn] != graph->arcs[arc].first_move)
    turn++;
  return turn;
}

static gboolean
comes_before (const MazeGraph *graph, const MazeNeighbourOrder *order, guint32 tail, guint32 a,
              guint32 b)
{
  return (tail != MAZE_SOURCE || graph->entrances[a] == graph->entrances[b]) &&
         find_turn (graph, order, tail, a) < find_turn (graph, order, tail, b);
}

/* By insertion, as no arc has to pass more than those of its own tile. */
static guint32 *
sort_arcs (const MazeGraph *graph, const MazeNeighbourOrder *order)
{
  guint32 *sorted = g_new (guint32, graph->first_arc[graph->n_vertices]);

  for (guint32 tail = 0; tail < graph->n_vertices; tail++)
    for (guint32 arc = graph->first_arc[tail]; arc < graph->first_arc[tail + 1]; arc++)
      {
        guint32 place = arc;

        for (; place > graph->first_arc[tail] &&
               comes_before (graph, order, tail, arc, sorted[place - 1]);
             place--)
          sorted[place] = sorted[place - 1];
        sorted[place] = arc;
      }
  return sorted;
}

MazeDepthFirst *
maze_depth_first_new (MazeDistanceTree *tree, const MazeNeighbourOrder *order)
{
  MazeDepthFirst *self = g_new0 (MazeDepthFirst, 1);

  self->tree = maze_distance_tree_ref (tree);
  self->sorted_arcs = sort_arcs (tree->graph, order);
  self->states = g_malloc0 (tree->graph->n_vertices);
  return self;
}

void
maze_depth_first_free (MazeDepthFirst *self)
{
  maze_distance_tree_unref (self->tree);
  g_free (self->sorted_arcs);
  g_free (self->states);
  maze_stack_clear (&self->trail);
  maze_stack_clear (&self->resumes);
  maze_stack_clear (&self->freed);
  g_free (self);
}

const guint32 *
maze_depth_first_get_arcs (const MazeDepthFirst *self)
{
  return self->sorted_arcs;
}

static guint32
get_head (const MazeDepthFirst *self)
{
  return self->trail.length > 0
             ? self->tree->graph->arcs[self->trail.items[self->trail.length - 1]].head
             : MAZE_SOURCE;
}

static void
take_arc (MazeDepthFirst *self)
{
  maze_stack_push (&self->trail, self->sorted_arcs[self->place]);
  maze_stack_push (&self->resumes, self->place + 1);
  self->states[get_head (self)] = ON_TRAIL;
  self->place = self->tree->graph->first_arc[get_head (self)];
}

/* Frees a vertex, and the blocked ones that can get out through it. */
static void
unblock (MazeDepthFirst *self, guint32 vertex)
{
  const MazeGraph *graph = self->tree->graph;

  self->states[vertex] = FREE;
  for (maze_stack_push (&self->freed, vertex); self->freed.length > 0;)
    {
      guint32 tail = maze_stack_pop (&self->freed);

      for (guint32 arc = graph->first_arc[tail]; arc < graph->first_arc[tail + 1]; arc++)
        if (self->states[graph->arcs[arc].head] == BLOCKED)
          {
            self->states[graph->arcs[arc].head] = FREE;
            maze_stack_push (&self->freed, graph->arcs[arc].head);
          }
    }
}

static void
back_up (MazeDepthFirst *self)
{
  if (self->trail.length > self->n_fruitful)
    self->states[get_head (self)] = BLOCKED;
  else
    unblock (self, get_head (self));

  self->trail.length--;
  self->n_fruitful = MIN (self->n_fruitful, self->trail.length);
  self->place = maze_stack_pop (&self->resumes);
}

void
maze_depth_first_go_to (MazeDepthFirst *self, const MazeStack *arcs)
{
  memset (self->states, FREE, self->tree->graph->n_vertices);
  self->trail.length = self->resumes.length = self->place = 0;
  for (gsize i = 0; i < arcs->length; i++)
    {
      while (self->sorted_arcs[self->place] != arcs->items[i])
        self->place++;
      take_arc (self);
    }
  self->n_fruitful = arcs->length;
}

gboolean
maze_depth_first_next (MazeDepthFirst *self, gboolean *is_found, MazeProgress *progress,
                       GError **error)
{
  const MazeGraph *graph = self->tree->graph;

  for (*is_found = FALSE; !*is_found;)
    {
      if (!maze_progress_tick (progress, ++self->n_tries, 0, error))
        return FALSE;

      if (self->place == graph->first_arc[get_head (self) + 1])
        {
          if (self->trail.length == 0)
            return TRUE;
          back_up (self);
        }
      else if (self->states[graph->arcs[self->sorted_arcs[self->place]].head] != FREE)
        self->place++;
      else
        {
          take_arc (self);
          *is_found = get_head (self) == MAZE_TARGET;
        }
    }
  self->n_fruitful = self->trail.length;
  return TRUE;
}

MazeCompactPath *
maze_depth_first_dup_path (const MazeDepthFirst *self, gsize *n_bytes)
{
  return maze_compact_path_new (self->tree, &self->trail, n_bytes);
}
