/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paths/maze-depth-first-pager.h"

#include "paths/count/maze-unrank-depth-first.h"
#include "paths/list/maze-depth-first.h"

/* Passing this many paths is quicker than counting; and this many is worth a try where counting has
 * failed. */
#define NEAR_PATHS 50000
#define FAR_PATHS 1000000000

/* These paths stray far from the shortest, and in a large room one can take megabytes. */
#define MAX_PAGE_BYTES (16 << 20)

struct _MazeDepthFirstPager
{
  MazeDistanceTree *tree;
  gsize max_bytes;
  MazeDepthFirst *search;
  mpz_t number; /* of the path that the search is at; 0 before the first */
  gboolean is_past_the_last;
};

MazeDepthFirstPager *
maze_depth_first_pager_new (MazeDistanceTree *tree, const MazeNeighbourOrder *order,
                            gsize max_bytes)
{
  MazeDepthFirstPager *self = g_new0 (MazeDepthFirstPager, 1);

  self->tree = maze_distance_tree_ref (tree);
  self->max_bytes = max_bytes - MIN (max_bytes, tree->graph->n_bytes);
  self->search = maze_depth_first_new (tree, order);
  mpz_init (self->number);
  return self;
}

void
maze_depth_first_pager_free (MazeDepthFirstPager *self)
{
  maze_depth_first_free (self->search);
  maze_distance_tree_unref (self->tree);
  mpz_clear (self->number);
  g_free (self);
}

static gboolean
step (MazeDepthFirstPager *self, MazeProgress *progress, GError **error)
{
  gboolean is_found;

  if (!maze_depth_first_next (self->search, &is_found, progress, error))
    return FALSE;
  self->is_past_the_last = !is_found;
  mpz_add_ui (self->number, self->number, 1);
  return TRUE;
}

static MazeDiagram *
dup_diagram (MazeDepthFirstPager *self, const MazePathSet *path_set, MazeProgress *progress,
             GError **error)
{
  if (path_set != NULL && maze_diagram_get_n_bytes (path_set->diagram) <= self->max_bytes / 2)
    return maze_diagram_copy (path_set->diagram);

  g_autoptr (MazeNetwork) network = maze_network_new (self->tree, MAZE_ANY_EXCESS, progress, error);

  return network != NULL ? maze_diagram_new (network, self->max_bytes / 2, progress, error) : NULL;
}

static gboolean
count_to (MazeDepthFirstPager *self, const MazePathSet *path_set, const mpz_t number,
          MazeProgress *progress, GError **error)
{
  g_autoptr (MazeDiagram) diagram = dup_diagram (self, path_set, progress, error);
  g_auto (MazeStack) arcs = { 0 };

  if (diagram == NULL ||
      !maze_unrank_depth_first (diagram, maze_depth_first_get_arcs (self->search), number, &arcs,
                                progress, error))
    return FALSE;

  maze_depth_first_go_to (self->search, &arcs);
  self->is_past_the_last = arcs.length == 0;
  mpz_set (self->number, number);
  return TRUE;
}

static gboolean
go_to (MazeDepthFirstPager *self, const MazePathSet *path_set, const mpz_t number,
       MazeProgress *progress, GError **error)
{
  g_auto (MazeBig) distance = maze_big_new ();

  if (mpz_cmp (number, self->number) < 0)
    {
      maze_depth_first_go_to (self->search, &(MazeStack){ 0 });
      self->is_past_the_last = FALSE;
      mpz_set_ui (self->number, 0);
    }
  mpz_sub (distance.value, number, self->number);
  if (mpz_cmp_ui (distance.value, FAR_PATHS) > 0 && !self->is_past_the_last)
    return count_to (self, path_set, number, progress, error);
  if (mpz_cmp_ui (distance.value, NEAR_PATHS) > 0 && !self->is_past_the_last &&
      count_to (self, path_set, number, progress, NULL))
    return TRUE;

  /* Counting has failed for lack of memory, if progress has nothing against going on. */
  maze_progress_begin_phase (progress, 0, 1);
  for (gulong done = 0; mpz_cmp (self->number, number) < 0 && !self->is_past_the_last; done++)
    if (!maze_progress_tick (progress, done, mpz_get_ui (distance.value), error) ||
        !step (self, progress, error))
      return FALSE;
  return TRUE;
}

GPtrArray *
maze_depth_first_pager_get (MazeDepthFirstPager *self, const MazePathSet *path_set,
                            const mpz_t first, guint n_paths, MazeProgress *progress,
                            GError **error)
{
  g_autoptr (GPtrArray) paths = maze_compact_paths_new ();
  gsize n_bytes = 0;

  if (!go_to (self, path_set, first, progress, error))
    return NULL;
  while (!self->is_past_the_last && paths->len < n_paths && n_bytes < MAX_PAGE_BYTES)
    {
      g_ptr_array_add (paths, maze_depth_first_dup_path (self->search, &n_bytes));
      if (paths->len < n_paths && !step (self, progress, error))
        return NULL;
    }
  return g_steal_pointer (&paths);
}
