/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-stack.h"
#include "paths/maze-distance-tree.h"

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

/* A path, kept as the places where it leaves the distance tree: a few bytes, however long it is.
 * It never changes, so threads may share it. */
typedef struct
{
  gatomicrefcount ref_count;
  guint32 steps;
  MazeDistanceTree *tree;
  MazeDetour detours[]; /* by depth, up to MAZE_NO_DETOUR */
} MazeCompactPath;

/* arcs lead from the source to the target. Adds the path's size to n_bytes, if that is given. */
MazeCompactPath *maze_compact_path_new (MazeDistanceTree *tree, const MazeStack *arcs,
                                        gsize *n_bytes);

/* The path that keeps to the tree, which is path 1. */
MazeCompactPath *maze_compact_path_new_first (MazeDistanceTree *tree);

MazeCompactPath *maze_compact_path_ref (MazeCompactPath *self);
void maze_compact_path_unref (MazeCompactPath *self);

gsize maze_compact_path_get_n_bytes (const MazeCompactPath *self);

/* Replaces the contents of arcs. */
void maze_compact_path_get_arcs (const MazeCompactPath *self, MazeStack *arcs);

MazePath *maze_compact_path_expand (const MazeCompactPath *self);

/* As strcmp(), in path order. Both must follow the same tree. */
int maze_compact_path_compare (const MazeCompactPath *a, const MazeCompactPath *b);

/* An empty array that owns its paths. */
GPtrArray *maze_compact_paths_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeCompactPath, maze_compact_path_unref)
