/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-errands.h"

#include "formats/maze-file.h"
#include "formats/maze-format.h"
#include "model/maze-signals.h"

#include <glib/gi18n.h>

/* Up to this many tiles an operation takes a few milliseconds, and a key that follows it is not
 * lost. */
#define QUICK_TILES 100000

typedef struct _Errand Errand;

typedef struct
{
  MazeJobKind job;
  const char *title;
  void (*apply) (Errand *errand, MazeModel *model); /* nullable */
  gboolean replaces;
} Kind;

struct _Errand
{
  MazeErrandDone done;
  gpointer user_data;
  MazeOrigin origin; /* its file is the errand's */
  MazeSource *source;
  MazeDocument *document;
  guint64 state;
  MazeOperation operation;
  MazeChange *change;
  MazeProduct product;
  GBytes *bytes;
};

struct _MazeErrands
{
  GObject parent_instance;
  MazeModel *model;
  MazeJob *job;
  const Kind *kind;
  Errand *finished;
};

G_DEFINE_FINAL_TYPE (MazeErrands, maze_errands, G_TYPE_OBJECT)

static guint changed_signal;

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  maze_origin_clear (&errand->origin);
  maze_operation_clear (&errand->operation);
  g_clear_pointer (&errand->source, maze_source_free);
  g_clear_pointer (&errand->document, maze_document_free);
  g_clear_pointer (&errand->change, maze_change_free);
  g_clear_pointer (&errand->product.data, errand->product.free_data);
  g_clear_pointer (&errand->bytes, g_bytes_unref);
  g_free (errand);
}

static gboolean
run_open (gpointer data, MazeJob *job, GError **error)
{
  return maze_source_read (((Errand *) data)->source, G_CANCELLABLE (job), error);
}

static void
apply_open (Errand *errand, MazeModel *model)
{
  MazeSource *source = errand->source;

  if (source->reading->doubt != NULL)
    return;
  maze_model_load (model, g_steal_pointer (&source->reading->document), &source->origin);
  if (source->is_draft || source->origin.file == NULL)
    maze_model_mark_unsaved (model);
}

static gboolean
run_save (gpointer data, MazeJob *job, GError **error)
{
  Errand *errand = data;
  MazeOrigin *origin = &errand->origin;
  g_autoptr (GBytes) bytes = maze_format_write (errand->document);
  g_autofree char *expected = g_steal_pointer (&origin->stamp);
  g_autofree char *found = expected != NULL ? maze_file_query_stamp (origin->file) : NULL;

  if (found != NULL && !g_str_equal (found, expected))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                           _ ("Another program has changed the file since it was opened."));
      return FALSE;
    }
  if (!maze_file_save (origin->file, bytes, G_CANCELLABLE (job), error))
    return FALSE;
  origin->stamp = maze_file_query_stamp (origin->file);
  return TRUE;
}

static void
apply_save (Errand *errand, MazeModel *model)
{
  maze_model_mark_saved (model, &errand->origin, errand->state);
}

static gboolean
run_generate (gpointer data, MazeJob *job, GError **error)
{
  Errand *errand = data;
  MazeDocument *document =
      maze_generate (&errand->operation.recipe, maze_job_get_progress (job), error);

  errand->change = document != NULL ? maze_change_new_replacement (document) : NULL;
  return document != NULL;
}

static gboolean
run_operation (gpointer data, MazeJob *job, GError **error)
{
  Errand *errand = data;
  g_autoptr (MazeDocument) document = g_steal_pointer (&errand->document);

  errand->change = maze_operation_run (&errand->operation, document,
                                       job != NULL ? maze_job_get_progress (job) : NULL, error);
  return errand->change != NULL;
}

static void
apply_change (Errand *errand, MazeModel *model)
{
  maze_model_apply (model, g_steal_pointer (&errand->change));
}

static gboolean
run_export (gpointer data, MazeJob *job, GError **error)
{
  Errand *errand = data;

  errand->bytes = errand->product.make (errand->product.data, maze_job_get_progress (job), error);
  return errand->bytes != NULL &&
         (errand->origin.file == NULL ||
          maze_file_save (errand->origin.file, errand->bytes, G_CANCELLABLE (job), error));
}

static void
finish (gpointer owner, gpointer data, const GError *error)
{
  g_autoptr (MazeErrands) self = g_object_ref (owner);
  Errand *errand = data;

  if (error == NULL && self->kind->apply != NULL)
    self->kind->apply (errand, self->model);
  g_signal_emit (self, changed_signal, 0);
  self->finished = errand;
  if (errand->done != NULL)
    errand->done (errand->user_data, errand->origin.file, error);
  self->finished = NULL;
}

static const Kind opening = {
  { run_open, finish, errand_free }, N_ ("Opening…"), apply_open, TRUE
};
static const Kind saving = { { run_save, finish, errand_free }, N_ ("Saving…"), apply_save };
static const Kind generating = {
  { run_generate, finish, errand_free }, N_ ("Generating…"), apply_change, TRUE
};
static const Kind editing = {
  { run_operation, finish, errand_free }, N_ ("Editing…"), apply_change, TRUE
};
static const Kind exporting = { { run_export, finish, errand_free }, N_ ("Exporting…") };

static Errand *
prepare (MazeErrands *self, const Kind *kind, GFile *file, MazeErrandDone done, gpointer user_data)
{
  Errand *errand = g_new (Errand, 1);

  g_warn_if_fail (self->job == NULL);
  maze_model_end_stroke (self->model);
  self->kind = kind;
  *errand = (Errand){ done, user_data };
  g_set_object (&errand->origin.file, file);
  return errand;
}

static void
start (MazeErrands *self, Errand *errand)
{
  maze_job_start (&self->job, &self->kind->job, errand, self);
  g_signal_emit (self, changed_signal, 0);
}

void
maze_errands_open (MazeErrands *self, MazeSource *source, MazeErrandDone done, gpointer user_data)
{
  Errand *errand = prepare (self, &opening, source->origin.file, done, user_data);

  errand->source = source;
  start (self, errand);
}

void
maze_errands_save (MazeErrands *self, GFile *file, gboolean overwrites, MazeErrandDone done,
                   gpointer user_data)
{
  Errand *errand = prepare (self, &saving, file, done, user_data);
  const MazeOrigin *origin = maze_model_get_origin (self->model);

  if (!overwrites && origin->file != NULL && g_file_equal (origin->file, file))
    errand->origin.stamp = g_strdup (origin->stamp);
  errand->state = maze_model_get_state (self->model);
  errand->document = maze_document_copy (maze_model_get_document (self->model));
  start (self, errand);
}

void
maze_errands_generate (MazeErrands *self, const MazeRecipe *recipe, MazeErrandDone done,
                       gpointer user_data)
{
  Errand *errand = prepare (self, &generating, NULL, done, user_data);

  errand->operation.recipe = *recipe;
  start (self, errand);
}

void
maze_errands_operate (MazeErrands *self, MazeOperation operation, MazeErrandDone done,
                      gpointer user_data)
{
  Errand *errand = prepare (self, &editing, NULL, done, user_data);
  g_autoptr (GError) error = NULL;

  errand->operation = operation;
  errand->document = maze_document_copy (maze_model_get_document (self->model));
  if (errand->document->grid->n_indices > QUICK_TILES ||
      (gint64) maze_area_get_rows (operation.area) * maze_area_get_columns (operation.area) >
          QUICK_TILES ||
      (operation.text != NULL && g_bytes_get_size (operation.text) > QUICK_TILES))
    {
      start (self, errand);
      return;
    }
  run_operation (errand, NULL, &error);
  finish (self, errand, error);
  errand_free (errand);
}

void
maze_errands_export (MazeErrands *self, MazeProduct product, GFile *file, MazeErrandDone done,
                     gpointer user_data)
{
  Errand *errand = prepare (self, &exporting, file, done, user_data);

  errand->product = product;
  start (self, errand);
}

MazeSource *
maze_errands_get_source (MazeErrands *self)
{
  return self->finished->source;
}

MazeArea
maze_errands_get_area (MazeErrands *self)
{
  return self->finished->operation.area;
}

GBytes *
maze_errands_get_bytes (MazeErrands *self)
{
  return self->finished->bytes;
}

void
maze_errands_cancel (MazeErrands *self)
{
  maze_job_drop (&self->job);
  g_signal_emit (self, changed_signal, 0);
}

MazeJob *
maze_errands_get_job (MazeErrands *self, const char **title)
{
  if (self->job != NULL && title != NULL)
    *title = _ (self->kind->title);
  return self->job;
}

gboolean
maze_errands_will_replace (MazeErrands *self)
{
  return self->job != NULL && self->kind->replaces;
}

gboolean
maze_errands_is_saving (MazeErrands *self)
{
  return self->job != NULL && self->kind == &saving;
}

static void
maze_errands_finalize (GObject *object)
{
  MazeErrands *self = MAZE_ERRANDS (object);

  maze_job_drop (&self->job);
  g_object_unref (self->model);
  G_OBJECT_CLASS (maze_errands_parent_class)->finalize (object);
}

static void
maze_errands_class_init (MazeErrandsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_errands_finalize;
  changed_signal = maze_signal_new (klass, "changed");
}

static void
maze_errands_init (MazeErrands *self)
{
}

MazeErrands *
maze_errands_new (MazeModel *model)
{
  MazeErrands *self = g_object_new (MAZE_TYPE_ERRANDS, NULL);

  self->model = g_object_ref (model);
  return self;
}
