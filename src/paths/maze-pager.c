/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paths/maze-pager.h"

#include "paths/count/maze-numbering.h"
#include "paths/list/maze-k-shortest.h"
#include "paths/maze-depth-first-pager.h"
#include "platform/maze-memory.h"

#include <math.h>

/* Listing this many paths to pass them is quicker than counting; and this many is worth a try where
 * counting has failed. */
#define NEAR_PATHS 5000
#define FAR_PATHS 20000000

#define PAGE_PATHS 2000

struct _MazePager
{
  MazeDistanceTree *tree;
  MazePathSet *path_set;
  gsize max_bytes;
  MazeDepthFirstPager *depth_first; /* NULL for path order */

  /* Each may take all the memory, so only one is kept. */
  MazeNumbering *numbering;
  MazeKShortest *k_shortest;
  gulong n_listed;
  gulong k_shortest_reach; /* where listing has run out of memory */
};

MazePager *
maze_pager_new (MazeDistanceTree *tree, gsize max_bytes)
{
  MazePager *self = g_new0 (MazePager, 1);

  self->tree = maze_distance_tree_ref (tree);
  self->max_bytes = MIN (max_bytes, tree->graph->n_bytes + maze_memory_fit_budget (max_bytes));
  self->k_shortest_reach = FAR_PATHS;
  return self;
}

static void
forget_k_shortest (MazePager *self)
{
  g_clear_pointer (&self->k_shortest, maze_k_shortest_free);
  self->n_listed = 0;
}

void
maze_pager_free (MazePager *self)
{
  forget_k_shortest (self);
  maze_pager_set_order (self, NULL);
  maze_pager_use_path_set (self, NULL);
  g_clear_pointer (&self->numbering, maze_numbering_free);
  maze_distance_tree_unref (self->tree);
  g_free (self);
}

void
maze_pager_set_order (MazePager *self, const MazeNeighbourOrder *order)
{
  g_clear_pointer (&self->depth_first, maze_depth_first_pager_free);
  if (order != NULL)
    self->depth_first = maze_depth_first_pager_new (self->tree, order, self->max_bytes);
}

void
maze_pager_use_path_set (MazePager *self, MazePathSet *path_set)
{
  if (path_set == self->path_set)
    return;

  g_clear_pointer (&self->numbering, maze_numbering_free);
  g_clear_pointer (&self->path_set, maze_path_set_unref);
  self->path_set = path_set != NULL ? maze_path_set_ref (path_set) : NULL;
}

static GPtrArray *
get_by_listing (MazePager *self, gulong first, guint n_paths, MazeProgress *progress,
                GError **error)
{
  g_autoptr (GPtrArray) paths = maze_compact_paths_new ();

  g_clear_pointer (&self->numbering, maze_numbering_free);
  if (self->n_listed >= first)
    forget_k_shortest (self);
  if (self->k_shortest == NULL)
    self->k_shortest = maze_k_shortest_new (self->tree, self->max_bytes);

  while (paths->len < n_paths)
    {
      g_autoptr (MazeCompactPath) path = NULL;

      if (!maze_progress_report (progress, self->n_listed, first + n_paths, error) ||
          !maze_k_shortest_next (self->k_shortest, &path, progress, error))
        return NULL;
      if (path == NULL)
        break;
      if (++self->n_listed >= first)
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  return g_steal_pointer (&paths);
}

static GPtrArray *
get_by_counting (MazePager *self, const mpz_t first, guint n_paths, MazeProgress *progress,
                 GError **error)
{
  forget_k_shortest (self);
  if (self->numbering == NULL)
    self->numbering = maze_numbering_new (self->tree, self->path_set, self->max_bytes);
  return maze_numbering_find (self->numbering, first, n_paths, progress, error);
}

GPtrArray *
maze_pager_get (MazePager *self, const mpz_t first, guint n_paths, MazeProgress *progress,
                GError **error)
{
  gulong number = mpz_cmp_ui (first, FAR_PATHS) <= 0 ? mpz_get_ui (first) : FAR_PATHS + 1;
  gboolean is_near = number <= NEAR_PATHS + (number > self->n_listed ? self->n_listed : 0);
  GPtrArray *paths;

  if (self->depth_first != NULL)
    return maze_depth_first_pager_get (self->depth_first, self->path_set, first, n_paths, progress,
                                       error);

  /* A failure is for lack of memory if progress has nothing against going on. */
  if (is_near && number < self->k_shortest_reach)
    {
      if ((paths = get_by_listing (self, number, n_paths, progress, NULL)) != NULL ||
          !maze_progress_report (progress, 0, 0, error))
        return paths;
      self->k_shortest_reach = number;
    }
  if (number >= self->k_shortest_reach)
    return get_by_counting (self, first, n_paths, progress, error);

  if ((paths = get_by_counting (self, first, n_paths, progress, NULL)) != NULL ||
      !maze_progress_report (progress, 0, 0, error))
    return paths;
  maze_progress_begin_phase (progress, 0, 1);
  return get_by_listing (self, number, n_paths, progress, error);
}

gboolean
maze_pager_foreach (MazePager *self, mpz_t number, guint64 n_paths, double seconds,
                    MazePathFunc func, gpointer data, MazeProgress *progress, GError **error)
{
  for (guint64 n_done = 0; n_done < n_paths;)
    {
      guint size = MIN (n_paths - n_done, PAGE_PATHS);

      maze_progress_begin_phase (progress, (double) n_done / (double) n_paths,
                                 (double) (n_done + size) / (double) n_paths);
      maze_progress_allow_seconds (progress, seconds);

      g_autoptr (GPtrArray) page = maze_pager_get (self, number, size, progress, error);

      maze_progress_allow_seconds (progress, INFINITY);
      if (page == NULL || page->len == 0)
        return page != NULL;
      for (guint i = 0; i < page->len; i++, n_done++)
        {
          if (!maze_progress_report (progress, 0, 0, error) ||
              !func (number, page->pdata[i], data, error))
            return FALSE;
          mpz_add_ui (number, number, 1);
        }
    }
  return TRUE;
}
