/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-errands.h"

#include "formats/maze-file.h"
#include "formats/maze-format.h"
#include "model/maze-signals.h"

#include <glib/gi18n.h>

struct _MazeErrands
{
  GObject parent_instance;

  MazeModel *model;
  MazeJob *job;
  const MazeJobKind *kind;
  const char *title;
};

typedef struct
{
  GFile *file;
  MazeRecipe recipe;
  MazeDocument *document;
  MazePathExport *export;
  guint64 state;
  MazeErrandDone done;
  gpointer user_data;
} Errand;

G_DEFINE_FINAL_TYPE (MazeErrands, maze_errands, G_TYPE_OBJECT)

static guint changed_signal;

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  g_clear_object (&errand->file);
  g_clear_pointer (&errand->document, maze_document_free);
  g_clear_pointer (&errand->export, maze_path_export_free);
  g_free (errand);
}

static gboolean
run_open (gpointer data, MazeJob *job, GError **error)
{
  Errand *errand = data;
  g_autoptr (GBytes) bytes = maze_file_load (errand->file, G_CANCELLABLE (job), error);

  if (bytes != NULL)
    errand->document = maze_format_read (bytes, NULL, NULL, error);
  return errand->document != NULL;
}

static gboolean
run_save (gpointer data, MazeJob *job, GError **error)
{
  Errand *errand = data;
  g_autoptr (GBytes) bytes = maze_format_write (errand->document);

  return maze_file_save (errand->file, bytes, G_CANCELLABLE (job), error);
}

static gboolean
run_generate (gpointer data, MazeJob *job, GError **error)
{
  Errand *errand = data;

  errand->document = maze_generate (&errand->recipe, maze_job_get_progress (job), error);
  return errand->document != NULL;
}

static gboolean
run_export (gpointer data, MazeJob *job, GError **error)
{
  Errand *errand = data;
  g_autoptr (GBytes) bytes =
      maze_path_export_write (errand->export, maze_job_get_progress (job), error);

  return bytes != NULL && maze_file_save (errand->file, bytes, G_CANCELLABLE (job), error);
}

static void
finish_errand (gpointer owner, gpointer data, const GError *error)
{
  g_autoptr (MazeErrands) self = g_object_ref (owner);
  Errand *errand = data;

  if (error == NULL && self->kind->run == run_open)
    maze_model_load (self->model, g_steal_pointer (&errand->document), errand->file);
  else if (error == NULL && self->kind->run == run_generate)
    maze_model_replace (self->model, g_steal_pointer (&errand->document));
  else if (error == NULL && self->kind->run == run_save)
    maze_model_mark_saved (self->model, errand->file, errand->state);

  g_signal_emit (self, changed_signal, 0);
  if (errand->done != NULL)
    errand->done (errand->user_data, errand->file, error);
}

static const MazeJobKind opening = { run_open, finish_errand, errand_free };
static const MazeJobKind saving = { run_save, finish_errand, errand_free };
static const MazeJobKind exporting = { run_export, finish_errand, errand_free };
static const MazeJobKind generating = { run_generate, finish_errand, errand_free };

static void
start (MazeErrands *self, const MazeJobKind *kind, const char *title, const Errand *errand)
{
  g_warn_if_fail (self->job == NULL);

  maze_model_end_stroke (self->model);
  self->kind = kind;
  self->title = title;
  maze_job_start (&self->job, kind, g_memdup2 (errand, sizeof *errand), self);
  g_signal_emit (self, changed_signal, 0);
}

void
maze_errands_open (MazeErrands *self, GFile *file, MazeErrandDone done, gpointer user_data)
{
  start (self, &opening, _ ("Opening…"),
         &(Errand){ .file = g_object_ref (file), .done = done, .user_data = user_data });
}

void
maze_errands_save (MazeErrands *self, GFile *file, MazeErrandDone done, gpointer user_data)
{
  Errand errand = { .file = g_object_ref (file),
                    .state = maze_model_get_state (self->model),
                    .done = done,
                    .user_data = user_data };

  errand.document = maze_document_copy (maze_model_get_document (self->model));
  start (self, &saving, _ ("Saving…"), &errand);
}

void
maze_errands_generate (MazeErrands *self, const MazeRecipe *recipe, MazeErrandDone done,
                       gpointer user_data)
{
  start (self, &generating, _ ("Generating…"),
         &(Errand){ .recipe = *recipe, .done = done, .user_data = user_data });
}

void
maze_errands_export_paths (MazeErrands *self, MazePathExport *export, GFile *file,
                           MazeErrandDone done, gpointer user_data)
{
  start (self, &exporting, _ ("Exporting…"),
         &(Errand){
             .file = g_object_ref (file), .export = export, .done = done, .user_data = user_data });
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
    *title = self->title;
  return self->job;
}

gboolean
maze_errands_will_replace (MazeErrands *self)
{
  return self->job != NULL && (self->kind == &opening || self->kind == &generating);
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
