/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paths/maze-compact-path.h"

static gsize
path_size (gsize n_detours)
{
  return sizeof (MazeCompactPath) + (n_detours + 1) * sizeof (MazeDetour);
}

static MazeCompactPath *
allocate_path (MazeDistanceTree *tree, gsize n_detours)
{
  MazeCompactPath *self = g_malloc (path_size (n_detours));

  g_atomic_ref_count_init (&self->ref_count);
  self->steps = tree->distances[MAZE_SOURCE];
  self->tree = maze_distance_tree_ref (tree);
  self->detours[n_detours] = MAZE_NO_DETOUR;
  return self;
}

MazeCompactPath *
maze_compact_path_new_first (MazeDistanceTree *tree)
{
  return allocate_path (tree, 0);
}

MazeCompactPath *
maze_compact_path_new (MazeDistanceTree *tree, const MazeStack *arcs, gsize *n_bytes)
{
  const MazeArc *all_arcs = tree->graph->arcs;
  guint32 vertex = MAZE_SOURCE;
  gsize n_detours = 0;

  for (gsize depth = 0; depth < arcs->length; vertex = all_arcs[arcs->items[depth++]].head)
    n_detours += arcs->items[depth] != tree->arcs[vertex];

  MazeCompactPath *self = allocate_path (tree, n_detours);
  MazeDetour *detour = self->detours;

  vertex = MAZE_SOURCE;
  for (gsize depth = 0; depth < arcs->length; vertex = all_arcs[arcs->items[depth++]].head)
    if (arcs->items[depth] != tree->arcs[vertex])
      {
        *detour++ = maze_detour (depth, arcs->items[depth], tree->arcs[vertex]);
        self->steps += maze_distance_tree_get_slack (tree, vertex, arcs->items[depth]);
      }

  if (n_bytes != NULL)
    *n_bytes += path_size (n_detours);
  return self;
}

MazeCompactPath *
maze_compact_path_ref (MazeCompactPath *self)
{
  g_atomic_ref_count_inc (&self->ref_count);
  return self;
}

void
maze_compact_path_unref (MazeCompactPath *self)
{
  if (!g_atomic_ref_count_dec (&self->ref_count))
    return;

  maze_distance_tree_unref (self->tree);
  g_free (self);
}

gsize
maze_compact_path_get_n_bytes (const MazeCompactPath *self)
{
  gsize n_detours = 0;

  while (self->detours[n_detours] != MAZE_NO_DETOUR)
    n_detours++;
  return path_size (n_detours);
}

void
maze_compact_path_get_arcs (const MazeCompactPath *self, MazeStack *arcs)
{
  const MazeDistanceTree *tree = self->tree;
  const MazeDetour *detour = self->detours;

  arcs->length = 0;
  for (guint32 vertex = MAZE_SOURCE; vertex != MAZE_TARGET;)
    {
      guint32 arc = tree->arcs[vertex];

      if (maze_detour_get_depth (*detour) == arcs->length)
        arc = maze_detour_get_arc (*detour++);
      maze_stack_push (arcs, arc);
      vertex = tree->graph->arcs[arc].head;
    }
}

MazePath *
maze_compact_path_expand (const MazeCompactPath *self)
{
  g_auto (MazeStack) arcs = { 0 };

  maze_compact_path_get_arcs (self, &arcs);
  return maze_graph_build_path (self->tree->graph, arcs.items, arcs.length);
}

int
maze_compact_path_compare (const MazeCompactPath *a, const MazeCompactPath *b)
{
  gsize i = 0;

  if (a->steps != b->steps)
    return a->steps < b->steps ? -1 : 1;
  while (a->detours[i] == b->detours[i] && a->detours[i] != MAZE_NO_DETOUR)
    i++;
  return (a->detours[i] > b->detours[i]) - (a->detours[i] < b->detours[i]);
}

GPtrArray *
maze_compact_paths_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) maze_compact_path_unref);
}
