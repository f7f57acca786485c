/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-stack.h"
#include "paths/maze-signposts.h"

/* An arc that is taken instead of a usual one, after depth arcs. Of two walks that agree so far,
 * the one with the lower detour comes first in path order; MAZE_NO_DETOUR sorts between the
 * detours to earlier arcs and those to later ones. */
typedef guint64 MazeDetour;

#define MAZE_NO_DETOUR ((MazeDetour) 1 << 63)

static inline MazeDetour
maze_detour (guint32 depth, guint32 arc, guint32 usual_arc)
{
  if (arc == usual_arc)
    return MAZE_NO_DETOUR;
  return (arc < usual_arc ? depth : ~depth) * (G_GUINT64_CONSTANT (1) << 32) + arc;
}

static inline guint32
maze_detour_get_depth (MazeDetour detour)
{
  guint32 rank = detour >> 32;

  return detour < MAZE_NO_DETOUR ? rank : ~rank;
}

static inline guint32
maze_detour_get_arc (MazeDetour detour)
{
  return (guint32) detour;
}

/* A path, kept as the places where it disobeys the signposts: a few bytes, however long it is.
 * It never changes, so threads may share it. */
typedef struct
{
  gatomicrefcount ref_count;
  guint32 steps;
  MazeSignposts *signposts;
  MazeDetour detours[]; /* by depth, up to MAZE_NO_DETOUR */
} MazeRoute;

/* arcs lead from the source to the target. Adds the route's size to n_bytes, if that is given. */
MazeRoute *maze_route_new (MazeSignposts *signposts, const MazeStack *arcs, gsize *n_bytes);

/* The route that obeys every signpost, which is path 1. */
MazeRoute *maze_route_new_first (MazeSignposts *signposts);

MazeRoute *maze_route_ref (MazeRoute *self);
void maze_route_unref (MazeRoute *self);

/* Replaces the contents of arcs. */
void maze_route_get_arcs (const MazeRoute *self, MazeStack *arcs);

MazePath *maze_route_build_path (const MazeRoute *self);

/* As strcmp(), in path order. Both must follow the same signposts. */
int maze_route_compare (const MazeRoute *a, const MazeRoute *b);

/* An empty array that owns its routes. */
GPtrArray *maze_routes_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeRoute, maze_route_unref)
