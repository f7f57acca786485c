/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paths/maze-lister.h"

#include "core/maze-error.h"
#include "paths/maze-walk.h"

/* Lawler's form of Yen's algorithm. The paths that have not been given yet are split into branches:
 * each is the paths that follow a given one for a while, and then take a certain other arc.
 * Branches wait in a heap under a lower bound on their steps, and are searched only on reaching its
 * top. No branch begins with another, so those with equal bounds can be put in path order
 * unsearched. */

typedef struct
{
  MazeRoute *route;
  MazeDetour fork;   /* where the branch leaves the route, against the route's own arc */
  MazeDetour detour; /* the same, against the signposts */
  guint32 n_shared;  /* how many of the route's detours come before the fork */
  guint32 min_depth; /* forks before this depth belong to an earlier route */
  guint32 hope;      /* the steps, if the signposts can be followed from the fork on */
} Branch;

/* With its entry in a heap that may be half empty, and what malloc() adds to it and its route. */
#define BYTES_PER_BRANCH (sizeof (Branch) + 2 * sizeof (MazeHeapEntry) + 32)

struct _MazeLister
{
  MazeWalk walk;
  MazeHeap branches;
  MazeRoute *first; /* until it is given */
  gsize n_bytes;
  gsize max_bytes;
};

static inline MazeDetour
get_detour (const Branch *branch, guint32 i)
{
  if (i < branch->n_shared)
    return branch->route->detours[i];
  return i == branch->n_shared ? branch->detour : MAZE_NO_DETOUR;
}

static int
compare_branches (gconstpointer a, gconstpointer b)
{
  for (guint32 i = 0;; i++)
    {
      MazeDetour of_a = get_detour (a, i);
      MazeDetour of_b = get_detour (b, i);

      if (of_a != of_b)
        return of_a < of_b ? -1 : 1;
      if (of_a == MAZE_NO_DETOUR)
        return 0;
    }
}

static void
branch_free (Branch *branch)
{
  maze_route_unref (branch->route);
  g_free (branch);
}

static inline gboolean
is_more_hopeful (guint32 hope, MazeDetour fork, const Branch *than)
{
  return hope < than->hope || (hope == than->hope && fork < than->fork);
}

/* Queues the branch of previous->route that is next most hopeful after previous. A route has only
 * one unsearched branch in the heap at a time, so memory does not grow with the length of paths.
 * The walk must be on the route. */
static void
queue_next_branch (MazeLister *self, const Branch *previous)
{
  const MazeWalk *walk = &self->walk;
  const MazeSignposts *signposts = walk->signposts;
  const MazeGraph *graph = signposts->graph;
  Branch best = { .route = previous->route, .min_depth = previous->min_depth, .hope = G_MAXUINT32 };
  guint32 steps = best.route->steps;

  /* Backwards, so that steps can shed the route's own slack on the way. */
  for (guint32 depth = walk->arcs.length; depth-- > best.min_depth;)
    {
      guint32 vertex = maze_walk_get_vertex (walk, depth);
      guint32 taken = walk->arcs.items[depth];

      steps -= maze_signposts_get_slack (signposts, vertex, taken);
      for (guint32 arc = graph->first_arc[vertex]; arc < graph->first_arc[vertex + 1]; arc++)
        {
          guint32 hope = steps + maze_signposts_get_slack (signposts, vertex, arc);

          if (hope > best.hope || hope < previous->hope || arc == taken)
            continue;

          guint32 head_depth = walk->depths[graph->arcs[arc].head];
          MazeDetour fork = maze_detour (depth, arc, taken);

          if ((head_depth == 0 || head_depth > depth) && is_more_hopeful (hope, fork, &best) &&
              (hope > previous->hope || fork > previous->fork))
            {
              best.hope = hope;
              best.fork = fork;
              best.detour = maze_detour (depth, arc, signposts->arcs[vertex]);
            }
        }
    }
  if (best.hope == G_MAXUINT32)
    return;

  while (maze_detour_get_depth (best.route->detours[best.n_shared]) <
         maze_detour_get_depth (best.fork))
    best.n_shared++;
  maze_route_ref (best.route);
  maze_heap_push (&self->branches, best.hope, g_memdup2 (&best, sizeof best));
}

/* Returns the first path of a branch if that has exactly bound steps. If not, queues the branch
 * again under a better bound, or drops it. Takes the branch. */
static MazeRoute *
search_branch (MazeLister *self, Branch *branch, guint32 bound)
{
  MazeWalk *walk = &self->walk;
  guint32 depth = maze_detour_get_depth (branch->fork);

  maze_walk_follow (walk, branch->route);
  if (bound == branch->hope)
    queue_next_branch (self, branch);
  maze_walk_branch_off (walk, depth, maze_detour_get_arc (branch->fork));

  if (maze_walk_finish (walk, bound - branch->hope))
    {
      MazeRoute *route = maze_route_new (walk->signposts, &walk->arcs, &self->n_bytes);

      queue_next_branch (self, &(Branch){ .route = route, .min_depth = depth + 1 });
      branch_free (branch);
      return route;
    }

  /* A branch that is cut off from the exit could flood half of the maze to learn it. Looking twice
   * as far as the list has come keeps searches small, and repeats them only a few times. */
  guint32 excess = bound - walk->signposts->distances[MAZE_SOURCE];
  guint32 slack = maze_walk_bound_slack (walk, bound - branch->hope + excess + 2);

  if (slack == MAZE_UNREACHABLE)
    branch_free (branch);
  else
    maze_heap_push (&self->branches, branch->hope + slack, branch);
  return NULL;
}

MazeLister *
maze_lister_new (MazeSignposts *signposts, gsize max_bytes)
{
  MazeLister *self = g_new0 (MazeLister, 1);

  self->branches.break_tie = compare_branches;
  self->n_bytes = signposts->graph->n_bytes;
  self->max_bytes = max_bytes;
  self->first = maze_route_new_first (signposts);
  maze_walk_init (&self->walk, signposts);
  maze_walk_follow (&self->walk, self->first);
  queue_next_branch (self, &(Branch){ .route = self->first });
  return self;
}

void
maze_lister_free (MazeLister *self)
{
  for (gsize i = 0; i < self->branches.length; i++)
    branch_free (self->branches.entries[i].item);
  maze_heap_clear (&self->branches);
  maze_walk_clear (&self->walk);
  g_clear_pointer (&self->first, maze_route_unref);
  g_free (self);
}

gboolean
maze_lister_next (MazeLister *self, MazeRoute **route, MazeProgress *progress, GError **error)
{
  *route = g_steal_pointer (&self->first);
  while (*route == NULL && self->branches.length > 0)
    {
      if (!maze_progress_report (progress, 0, 0, error))
        return FALSE;
      if (self->n_bytes + self->branches.length * BYTES_PER_BRANCH > self->max_bytes)
        return maze_fail_out_of_memory (error);

      MazeHeapEntry best = maze_heap_pop (&self->branches);

      *route = search_branch (self, best.item, best.key);
    }
  return TRUE;
}
