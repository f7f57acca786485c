/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-path-list.h"

#include "core/maze-limits.h"
#include "model/maze-signals.h"
#include "paths/maze-lister.h"

/* GtkListView goes blank once its rows are higher than 2^31 pixels together. */
#define MAX_ROWS 10000000
#define ROWS_AHEAD 1000

/* The first batches are small, as a view builds a widget for each of the first rows. */
#define FIRST_BATCH 16
#define BATCH_MICROSECONDS 50000

/* A stroke that pauses this long gets its paths; on a large maze it must end first, since the next
 * tile painted after a snapshot copies the grid. */
#define PAUSE_MILLISECONDS 120
#define LARGE_MAZE_TILES 300000

struct _MazePathList
{
  GObject parent_instance;

  MazeModel *model;
  MazeListState state;
  GPtrArray *routes;
  guint n_wanted;
  MazeLister *lister; /* a job has it while it works */
  MazeJob *job;
  guint pause_source;
};

typedef struct
{
  MazeGrid *grid;
  MazeLister *lister;
  guint size;
  GPtrArray *routes;
  gboolean is_last;
} Batch;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MazePathList, maze_path_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint changed_signal;

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  maze_grid_unref (batch->grid);
  g_clear_pointer (&batch->lister, maze_lister_free);
  g_clear_pointer (&batch->routes, g_ptr_array_unref);
  g_free (batch);
}

static gboolean
run_batch (gpointer data, MazeJob *job, GError **error)
{
  Batch *batch = data;
  MazeProgress *progress = maze_job_get_progress (job);

  if (batch->lister == NULL)
    {
      g_autoptr (MazeGraph) graph =
          maze_graph_new (batch->grid, MAZE_BACKGROUND_BYTES, progress, error);

      if (graph == NULL ||
          (batch->lister = maze_lister_new (graph, MAZE_BACKGROUND_BYTES, progress, error)) == NULL)
        return FALSE;
    }

  gint64 deadline = g_get_monotonic_time () + BATCH_MICROSECONDS;

  do
    {
      MazeRoute *route;

      if (!maze_lister_next (batch->lister, &route, progress, error))
        return FALSE;
      batch->is_last = route == NULL;
      if (route != NULL)
        g_ptr_array_add (batch->routes, route);
    }
  while (!batch->is_last && batch->routes->len < batch->size && g_get_monotonic_time () < deadline);
  return TRUE;
}

static void continue_work (MazePathList *self);

static void
finish_batch (gpointer owner, gpointer data, const GError *error)
{
  MazePathList *self = owner;
  Batch *batch = data;
  guint n_before = self->routes->len;

  g_ptr_array_extend_and_steal (self->routes, g_steal_pointer (&batch->routes));
  if (batch->is_last)
    self->state = self->routes->len > 0 ? MAZE_LIST_COMPLETE : MAZE_LIST_NO_PATH;
  else if (error != NULL || self->routes->len == MAX_ROWS)
    self->state = MAZE_LIST_FULL;
  else
    {
      self->state = MAZE_LIST_GROWING;
      self->lister = g_steal_pointer (&batch->lister);
    }

  g_list_model_items_changed (G_LIST_MODEL (self), n_before, 0, self->routes->len - n_before);
  continue_work (self);
  g_signal_emit (self, changed_signal, 0);
}

static const MazeJobKind listing = { run_batch, finish_batch, batch_free };

static GPtrArray *
new_routes (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) maze_route_unref);
}

static void
continue_work (MazePathList *self)
{
  guint n_rows = self->routes->len;

  if (self->job != NULL || n_rows >= self->n_wanted ||
      (self->state != MAZE_LIST_SEARCHING && self->state != MAZE_LIST_GROWING))
    return;

  Batch *batch = g_new0 (Batch, 1);

  batch->grid = maze_grid_ref (maze_model_get_grid (self->model));
  batch->lister = g_steal_pointer (&self->lister);
  batch->size = MIN (MAX (n_rows / 2, FIRST_BATCH), self->n_wanted - n_rows);
  batch->routes = new_routes ();
  g_clear_handle_id (&self->pause_source, g_source_remove);
  maze_job_start (&self->job, &listing, batch, self);
}

static void
on_stroke_paused (gpointer data)
{
  MazePathList *self = data;

  self->pause_source = 0;
  continue_work (self);
}

static void
stop_work (MazePathList *self)
{
  maze_job_drop (&self->job);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_clear_pointer (&self->lister, maze_lister_free);
}

static void
start_over (MazePathList *self, gboolean awake)
{
  const MazeGrid *grid = maze_model_get_grid (self->model);
  guint n_removed = self->routes->len;

  stop_work (self);
  g_ptr_array_unref (self->routes);
  self->routes = new_routes ();
  self->n_wanted = ROWS_AHEAD;

  if (!awake)
    self->state = MAZE_LIST_ASLEEP;
  else if (grid->entrances->len == 0)
    self->state = MAZE_LIST_NO_ENTRANCE;
  else
    self->state = grid->exits->len == 0 ? MAZE_LIST_NO_EXIT : MAZE_LIST_SEARCHING;

  if (!maze_model_is_in_stroke (self->model))
    continue_work (self);
  else if (grid->n_indices < LARGE_MAZE_TILES)
    self->pause_source = g_timeout_add_once (PAUSE_MILLISECONDS, on_stroke_paused, self);

  if (n_removed > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, n_removed, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_edited (MazePathList *self)
{
  if (self->state != MAZE_LIST_ASLEEP)
    start_over (self, TRUE);
}

static void
on_model_changed (MazePathList *self)
{
  if (!maze_model_is_in_stroke (self->model))
    continue_work (self);
}

void
maze_path_list_set_awake (MazePathList *self, gboolean awake)
{
  if (awake != (self->state != MAZE_LIST_ASLEEP))
    start_over (self, awake);
}

MazeListState
maze_path_list_get_state (MazePathList *self)
{
  return self->state;
}

void
maze_path_list_want (MazePathList *self, guint position)
{
  if (position + ROWS_AHEAD / 2 < self->n_wanted)
    return;

  self->n_wanted = MIN ((position / ROWS_AHEAD + 2) * ROWS_AHEAD, MAX_ROWS);
  continue_work (self);
}

MazeJob *
maze_path_list_get_job (MazePathList *self)
{
  return self->job;
}

static GType
get_item_type (GListModel *list)
{
  return MAZE_TYPE_PATH_ITEM;
}

static guint
get_n_items (GListModel *list)
{
  return MAZE_PATH_LIST (list)->routes->len;
}

static gpointer
get_item (GListModel *list, guint position)
{
  MazePathList *self = MAZE_PATH_LIST (list);
  g_autofree char *number = g_strdup_printf ("%u", position + 1);

  return position < self->routes->len ? maze_path_item_new (self->routes->pdata[position], number)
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

  stop_work (self);
  g_ptr_array_unref (self->routes);
  g_object_unref (self->model);
  G_OBJECT_CLASS (maze_path_list_parent_class)->finalize (object);
}

static void
maze_path_list_class_init (MazePathListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_path_list_finalize;
  changed_signal = maze_signal_new (klass, "changed");
}

static void
maze_path_list_init (MazePathList *self)
{
  self->routes = new_routes ();
}

MazePathList *
maze_path_list_new (MazeModel *model)
{
  MazePathList *self = g_object_new (MAZE_TYPE_PATH_LIST, NULL);

  self->model = g_object_ref (model);
  maze_listen (model, "edited", on_edited, self);
  maze_listen (model, "changed", on_model_changed, self);
  return self;
}
