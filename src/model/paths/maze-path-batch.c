/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/paths/maze-path-batch.h"

#include "core/maze-error.h"
#include "core/maze-facts.h"
#include "core/maze-limits.h"

#include <math.h>

/* For rows that nobody has asked for by name. */
#define SCROLLING_SECONDS 20

MazePathBatch *
maze_path_batch_new (MazeBatchKind kind, MazeGrid *grid)
{
  MazePathBatch *self = g_new0 (MazePathBatch, 1);

  self->kind = kind;
  self->grid = maze_grid_ref (grid);
  self->paths = maze_compact_paths_new ();
  mpz_init (self->first);
  return self;
}

static gboolean
pick_path (MazePathBatch *self, MazeProgress *progress, GError **error)
{
  MazeRandom random = { (guint64) g_random_int () << 32 | g_random_int () };
  MazeCompactPath *compact = maze_path_set_pick (self->path_set, &random, progress, error);

  if (compact != NULL)
    g_ptr_array_add (self->paths, compact);
  return compact != NULL;
}

static gboolean
add_row (const mpz_t number, MazeCompactPath *path, gpointer batch, GError **error)
{
  MazePathBatch *self = batch;

  g_ptr_array_add (self->paths, maze_compact_path_ref (path));
  self->n_bytes += maze_compact_path_get_n_bytes (path);
  return self->n_bytes <= MAZE_MAX_ROW_BYTES || maze_fail_out_of_memory (error);
}

gboolean
maze_path_batch_fill (gpointer batch, MazeJob *job, GError **error)
{
  MazePathBatch *self = batch;
  MazeProgress *progress = maze_job_get_progress (job);
  g_auto (MazeBig) next = maze_big_new ();

  if (self->kind == MAZE_BATCH_RANDOM)
    return pick_path (self, progress, error);
  if (self->tree == NULL &&
      !maze_distance_tree_find (self->grid, MAZE_BACKGROUND_BYTES, &self->tree, progress, error))
    return FALSE;
  self->needs_diagonals = self->tree == NULL && maze_has_path_with_diagonals (self->grid);
  if (self->tree == NULL)
    return TRUE;

  if (self->pager == NULL)
    {
      self->pager = maze_pager_new (
          self->tree, self->kind == MAZE_BATCH_JUMP ? MAZE_REQUESTED_BYTES : MAZE_BACKGROUND_BYTES);
      maze_pager_set_order (self->pager, self->is_depth_first ? &self->order : NULL);
    }
  maze_pager_use_path_set (self->pager, self->path_set);
  maze_progress_allow_seconds (progress,
                               self->kind == MAZE_BATCH_JUMP ? INFINITY : SCROLLING_SECONDS);

  /* Earlier rows are of use only if they reach up to those that the list has. */
  mpz_set (next.value, self->first);
  if (self->kind == MAZE_BATCH_EARLIER)
    return maze_pager_foreach (self->pager, next.value, self->size, SCROLLING_SECONDS, add_row,
                               self, progress, error);

  GPtrArray *paths = maze_pager_get (self->pager, self->first, self->size, progress, error);

  if (paths == NULL)
    return FALSE;
  for (guint i = 0; i < paths->len; i++)
    self->n_bytes += maze_compact_path_get_n_bytes (paths->pdata[i]);
  g_ptr_array_extend_and_steal (self->paths, paths);
  return TRUE;
}

void
maze_path_batch_free (gpointer batch)
{
  MazePathBatch *self = batch;

  mpz_clear (self->first);
  maze_grid_unref (self->grid);
  g_clear_pointer (&self->path_set, maze_path_set_unref);
  g_clear_pointer (&self->tree, maze_distance_tree_unref);
  g_clear_pointer (&self->pager, maze_pager_free);
  g_clear_pointer (&self->paths, g_ptr_array_unref);
  g_free (self);
}
