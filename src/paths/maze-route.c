/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paths/maze-route.h"

static gsize
route_size (gsize n_detours)
{
  return sizeof (MazeRoute) + (n_detours + 1) * sizeof (MazeDetour);
}

static MazeRoute *
allocate_route (MazeSignposts *signposts, gsize n_detours)
{
  MazeRoute *self = g_malloc (route_size (n_detours));

  g_atomic_ref_count_init (&self->ref_count);
  self->steps = signposts->distances[MAZE_SOURCE];
  self->signposts = maze_signposts_ref (signposts);
  self->detours[n_detours] = MAZE_NO_DETOUR;
  return self;
}

MazeRoute *
maze_route_new_first (MazeSignposts *signposts)
{
  return allocate_route (signposts, 0);
}

MazeRoute *
maze_route_new (MazeSignposts *signposts, const MazeStack *arcs, gsize *n_bytes)
{
  const MazeArc *all_arcs = signposts->graph->arcs;
  guint32 vertex = MAZE_SOURCE;
  gsize n_detours = 0;

  for (gsize depth = 0; depth < arcs->length; vertex = all_arcs[arcs->items[depth++]].head)
    n_detours += arcs->items[depth] != signposts->arcs[vertex];

  MazeRoute *self = allocate_route (signposts, n_detours);
  MazeDetour *detour = self->detours;

  vertex = MAZE_SOURCE;
  for (gsize depth = 0; depth < arcs->length; vertex = all_arcs[arcs->items[depth++]].head)
    if (arcs->items[depth] != signposts->arcs[vertex])
      {
        *detour++ = maze_detour (depth, arcs->items[depth], signposts->arcs[vertex]);
        self->steps += maze_signposts_get_slack (signposts, vertex, arcs->items[depth]);
      }

  if (n_bytes != NULL)
    *n_bytes += route_size (n_detours);
  return self;
}

MazeRoute *
maze_route_ref (MazeRoute *self)
{
  g_atomic_ref_count_inc (&self->ref_count);
  return self;
}

void
maze_route_unref (MazeRoute *self)
{
  if (!g_atomic_ref_count_dec (&self->ref_count))
    return;

  maze_signposts_unref (self->signposts);
  g_free (self);
}

void
maze_route_get_arcs (const MazeRoute *self, MazeStack *arcs)
{
  const MazeSignposts *signposts = self->signposts;
  const MazeDetour *detour = self->detours;

  arcs->length = 0;
  for (guint32 vertex = MAZE_SOURCE; vertex != MAZE_TARGET;)
    {
      guint32 arc = signposts->arcs[vertex];

      if (maze_detour_get_depth (*detour) == arcs->length)
        arc = maze_detour_get_arc (*detour++);
      maze_stack_push (arcs, arc);
      vertex = signposts->graph->arcs[arc].head;
    }
}

MazePath *
maze_route_build_path (const MazeRoute *self)
{
  g_auto (MazeStack) arcs = { 0 };

  maze_route_get_arcs (self, &arcs);
  return maze_graph_build_path (self->signposts->graph, arcs.items, arcs.length);
}

int
maze_route_compare (const MazeRoute *a, const MazeRoute *b)
{
  gsize i = 0;

  if (a->steps != b->steps)
    return a->steps < b->steps ? -1 : 1;
  while (a->detours[i] == b->detours[i] && a->detours[i] != MAZE_NO_DETOUR)
    i++;
  return (a->detours[i] > b->detours[i]) - (a->detours[i] < b->detours[i]);
}

GPtrArray *
maze_routes_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) maze_route_unref);
}
