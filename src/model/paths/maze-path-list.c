/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/paths/maze-path-list.h"

#include "model/maze-object.h"
#include "model/paths/maze-path-batch.h"

#include <glib/gi18n.h>
#include <string.h>

/* GtkListView goes blank once its rows are higher than 2^31 pixels together. */
#define MAX_ROWS 10000000
#define ROWS_AHEAD 1000
#define ROWS_BEHIND 300

/* The first batches are small, as a view builds a widget for each of the first rows. */
#define FIRST_BATCH 16

struct _MazePathList
{
  MazeAnalysis parent_instance;

  MazeListState state;
  gboolean is_depth_first;
  MazeNeighbourOrder order;
  GPtrArray *paths;
  gsize n_bytes; /* of paths */
  mpz_t first;
  guint n_wanted;
  gboolean wants_earlier;
  gboolean has_earlier;

  MazeDistanceTree *tree;
  MazePathSet *path_set;
  MazePager *pager; /* a job has it while it works */
  gboolean is_jumping;
};

static void list_model_init (GListModelInterface *iface);
static void continue_work (MazePathList *self);

G_DEFINE_FINAL_TYPE_WITH_CODE (MazePathList, maze_path_list, MAZE_TYPE_ANALYSIS,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint arrived_signal;
static guint failed_signal;

/* Takes paths, and makes them all the rows. */
static void
replace_rows (MazePathList *self, GPtrArray *paths)
{
  guint n_removed = self->paths->len;

  if (n_removed > 0)
    maze_job_free_elsewhere (self->paths, (GDestroyNotify) g_ptr_array_unref);
  else
    g_ptr_array_unref (self->paths);
  self->paths = paths;
  self->n_bytes = 0;
  self->n_wanted = ROWS_AHEAD;
  self->wants_earlier = FALSE;
  self->has_earlier = mpz_cmp_ui (self->first, 1) > 0;
  if (n_removed > 0 || paths->len > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, n_removed, paths->len);
}

static gboolean
is_full (MazePathList *self)
{
  return self->is_depth_first && self->n_bytes > MAZE_MAX_ROW_BYTES;
}

static void
add_later (MazePathList *self, MazePathBatch *batch, const GError *error)
{
  guint n_before = self->paths->len;
  guint n_added = batch->paths->len;

  g_ptr_array_extend_and_steal (self->paths, g_steal_pointer (&batch->paths));
  self->n_bytes += batch->n_bytes;
  if (error != NULL || self->paths->len >= MAX_ROWS || is_full (self))
    self->state = MAZE_LIST_STUCK;
  else if (batch->needs_diagonals)
    self->state = MAZE_LIST_NEEDS_DIAGONALS;
  else if (n_added == 0)
    self->state = n_before > 0 ? MAZE_LIST_COMPLETE : MAZE_LIST_NO_PATH;
  else
    self->state = MAZE_LIST_GROWING;
  if (n_added > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), n_before, 0, n_added);
}

static void
add_earlier (MazePathList *self, MazePathBatch *batch, const GError *error)
{
  self->wants_earlier = FALSE;
  self->n_bytes += error == NULL ? batch->n_bytes : 0;
  self->has_earlier = error == NULL && mpz_cmp_ui (batch->first, 1) > 0 && !is_full (self);
  if (error != NULL)
    return;

  g_ptr_array_extend_and_steal (batch->paths, self->paths);
  self->paths = g_steal_pointer (&batch->paths);
  self->n_wanted += batch->size;
  mpz_set (self->first, batch->first);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, batch->size);
}

static void
arrive (MazePathList *self, MazePathBatch *batch, const GError *error)
{
  if (error != NULL || batch->paths->len == 0)
    {
      g_signal_emit (self, failed_signal, 0,
                     error != NULL ? error->message : _ ("No path has that number"));
      return;
    }

  self->state = batch->kind == MAZE_BATCH_RANDOM ? MAZE_LIST_STUCK : MAZE_LIST_GROWING;
  mpz_set (self->first, batch->first);
  replace_rows (self, g_steal_pointer (&batch->paths));
  g_signal_emit (self, arrived_signal, 0);
}

static void
finish_batch (gpointer owner, gpointer data, const GError *error)
{
  MazePathList *self = owner;
  MazePathBatch *batch = data;

  if (self->tree == NULL)
    self->tree = g_steal_pointer (&batch->tree);
  self->pager = g_steal_pointer (&batch->pager);
  self->is_jumping = FALSE;

  if (batch->kind == MAZE_BATCH_LATER)
    add_later (self, batch, error);
  else if (batch->kind == MAZE_BATCH_EARLIER)
    add_earlier (self, batch, error);
  else
    arrive (self, batch, error);
  continue_work (self);
  maze_analysis_announce (self);
}

/* The batch begins offset paths after the one with number. */
static void
start_batch (MazePathList *self, MazeBatchKind kind, const mpz_t number, long offset, guint size)
{
  static const MazeJobKind paging = { maze_path_batch_fill, finish_batch, maze_path_batch_free,
                                      .title = N_ ("Finding the path…"),
                                      (void (*) (gpointer)) maze_path_list_cancel_jump };
  MazePathBatch *batch =
      maze_path_batch_new (kind, maze_model_get_grid (maze_analysis_get_model (self)));

  mpz_set_si (batch->first, offset);
  mpz_add (batch->first, batch->first, number);
  batch->size = size;
  batch->is_depth_first = self->is_depth_first;
  batch->order = self->order;
  batch->tree = self->tree != NULL ? maze_distance_tree_ref (self->tree) : NULL;
  batch->path_set = self->path_set != NULL ? maze_path_set_ref (self->path_set) : NULL;
  batch->pager = g_steal_pointer (&self->pager);

  self->is_jumping = kind >= MAZE_BATCH_JUMP;

  maze_job_start (maze_analysis_get_slot (self), &paging, batch, self);
}

static void
continue_work (MazePathList *self)
{
  guint n_rows = self->paths->len;
  guint n_behind =
      mpz_cmp_ui (self->first, ROWS_BEHIND) > 0 ? ROWS_BEHIND : mpz_get_ui (self->first) - 1;
  guint n_ahead = self->n_wanted - MIN (n_rows, self->n_wanted);

  if (*maze_analysis_get_slot (self) != NULL)
    return;

  /* After a jump each batch costs much, whatever its size. */
  if (mpz_cmp_ui (self->first, 1) == 0)
    n_ahead = MIN (n_ahead, MAX (n_rows / 2, FIRST_BATCH));

  if (self->wants_earlier && self->has_earlier)
    start_batch (self, MAZE_BATCH_EARLIER, self->first, -(long) n_behind, n_behind);
  else if (n_ahead > 0 && (self->state == MAZE_LIST_SEARCHING || self->state == MAZE_LIST_GROWING))
    start_batch (self, MAZE_BATCH_LATER, self->first, n_rows, n_ahead);
}

static void
forget_pager (MazePathList *self)
{
  maze_job_free_elsewhere (g_steal_pointer (&self->pager), (GDestroyNotify) maze_pager_free);
}

static void
forget (MazeAnalysis *analysis)
{
  MazePathList *self = MAZE_PATH_LIST (analysis);
  const MazeGrid *grid = maze_model_get_grid (maze_analysis_get_model (self));

  self->is_jumping = FALSE;
  forget_pager (self);
  maze_path_list_use_path_set (self, NULL);
  maze_job_free_elsewhere (g_steal_pointer (&self->tree),
                           (GDestroyNotify) maze_distance_tree_unref);

  if (!maze_analysis_is_wanted (self))
    self->state = MAZE_LIST_UNWANTED;
  else if (grid->entrances->len == 0)
    self->state = MAZE_LIST_NO_ENTRANCE;
  else
    self->state = grid->exits->len == 0 ? MAZE_LIST_NO_EXIT : MAZE_LIST_SEARCHING;
  mpz_set_ui (self->first, 1);
  replace_rows (self, maze_compact_paths_new ());
}

static void
start (MazeAnalysis *analysis, const MazeDocument *document)
{
  continue_work (MAZE_PATH_LIST (analysis));
}

void
maze_path_list_set_order (MazePathList *self, const MazeNeighbourOrder *order)
{
  if (self->is_depth_first == (order != NULL) &&
      (order == NULL || memcmp (order, &self->order, sizeof *order) == 0))
    return;

  gboolean is_under_way = self->tree != NULL || *maze_analysis_get_slot (self) != NULL;

  self->is_depth_first = order != NULL;
  if (order != NULL)
    self->order = *order;
  if (!is_under_way)
    return;

  /* The tree stays, and with it all that has been counted. */
  maze_job_drop (maze_analysis_get_slot (self));
  forget_pager (self);
  self->is_jumping = FALSE;
  self->state = MAZE_LIST_SEARCHING;
  mpz_set_ui (self->first, 1);
  replace_rows (self, maze_compact_paths_new ());
  continue_work (self);
  maze_analysis_announce (self);
}

guint
maze_path_list_count_rows (MazePathList *self)
{
  return self->paths->len;
}

MazeListState
maze_path_list_get_state (MazePathList *self)
{
  return self->state;
}

MazeDistanceTree *
maze_path_list_get_distance_tree (MazePathList *self)
{
  return self->tree;
}

void
maze_path_list_use_path_set (MazePathList *self, MazePathSet *path_set)
{
  maze_job_free_elsewhere (self->path_set, (GDestroyNotify) maze_path_set_unref);
  self->path_set = path_set != NULL ? maze_path_set_ref (path_set) : NULL;
}

mpz_srcptr
maze_path_list_get_first_number (MazePathList *self)
{
  return self->first;
}

void
maze_path_list_want (MazePathList *self, guint position)
{
  if (position + ROWS_AHEAD / 2 < self->n_wanted)
    return;

  self->n_wanted = MIN (self->n_wanted + ROWS_AHEAD, MAX_ROWS);
  continue_work (self);
}

void
maze_path_list_want_earlier (MazePathList *self)
{
  self->wants_earlier = self->has_earlier;
  if (self->wants_earlier)
    continue_work (self);
}

gboolean
maze_path_list_has_earlier (MazePathList *self)
{
  return self->has_earlier;
}

void
maze_path_list_jump (MazePathList *self, const mpz_t number)
{
  g_return_if_fail (self->tree != NULL && mpz_sgn (number) > 0);

  /* A new one may take more memory, as this was asked for. */
  forget_pager (self);
  start_batch (self, MAZE_BATCH_JUMP, number, 0, FIRST_BATCH);
  maze_analysis_announce (self);
}

void
maze_path_list_jump_to_random (MazePathList *self)
{
  g_return_if_fail (self->path_set != NULL);

  g_auto (MazeBig) number = maze_big_new ();

  if (maze_path_set_is_quick_to_number (self->path_set))
    {
      maze_big_pick (number.value, self->path_set->total);
      maze_path_list_jump (self, number.value);
      return;
    }
  start_batch (self, MAZE_BATCH_RANDOM, number.value, 0, 1);
  maze_analysis_announce (self);
}

static MazeJob *
get_jump (MazePathList *self)
{
  return self->is_jumping ? *maze_analysis_get_slot (self) : NULL;
}

void
maze_path_list_cancel_jump (MazePathList *self)
{
  if (!self->is_jumping)
    return;

  maze_job_drop (maze_analysis_get_slot (self));
  self->is_jumping = FALSE;
  continue_work (self);
  maze_analysis_announce (self);
}

static GType
get_item_type (GListModel *list)
{
  return MAZE_TYPE_PATH_ITEM;
}

static guint
get_n_items (GListModel *list)
{
  return MAZE_PATH_LIST (list)->paths->len;
}

static gpointer
get_item (GListModel *list, guint position)
{
  MazePathList *self = MAZE_PATH_LIST (list);
  g_auto (MazeBig) number = maze_big_new ();

  mpz_add_ui (number.value, self->first, position);
  return position < self->paths->len
             ? maze_path_item_new (self->paths->pdata[position], number.value)
             : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
maze_path_list_finalize (GObject *object)
{
  MazePathList *self = MAZE_PATH_LIST (object);

  mpz_clear (self->first);
  g_ptr_array_unref (self->paths);

  G_OBJECT_CLASS (maze_path_list_parent_class)->finalize (object);
}

static void
maze_path_list_class_init (MazePathListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_path_list_finalize;
  MAZE_ANALYSIS_CLASS (klass)->forget = forget;
  MAZE_ANALYSIS_CLASS (klass)->start = start;
  MAZE_ANALYSIS_CLASS (klass)->works_in_pauses = TRUE;
  arrived_signal = maze_signal_new (klass, "arrived");
  failed_signal = maze_signal_new_with (klass, "failed", G_TYPE_STRING);
  maze_class_add_computed (klass, "job", MAZE_TYPE_JOB, get_jump);
}

static void
maze_path_list_init (MazePathList *self)
{
  self->paths = maze_compact_paths_new ();
  mpz_init_set_ui (self->first, 1);
}
