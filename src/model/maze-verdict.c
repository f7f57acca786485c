/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-verdict.h"

#include "game/maze-planner.h"
#include "model/maze-job.h"
#include "model/maze-signals.h"

#define SECONDS 5

struct _MazeVerdict
{
  GObject parent_instance;

  MazeModel *model;
  MazeJob *job;
  MazeVerdictAnswer answer;
};

typedef struct
{
  MazeDocument *document;
  gboolean is_winnable;
} Check;

G_DEFINE_FINAL_TYPE (MazeVerdict, maze_verdict, G_TYPE_OBJECT)

static guint changed_signal;

static void
check_free (gpointer data)
{
  maze_document_free (((Check *) data)->document);
  g_free (data);
}

static gboolean
run_check (gpointer data, MazeJob *job, GError **error)
{
  Check *check = data;

  maze_progress_allow_seconds (maze_job_get_progress (job), SECONDS);
  return maze_check_winnable (check->document, &check->is_winnable, maze_job_get_progress (job),
                              error);
}

static void
finish_check (gpointer owner, gpointer data, const GError *error)
{
  MazeVerdict *self = owner;

  self->answer = error != NULL                   ? MAZE_VERDICT_UNKNOWN
                 : ((Check *) data)->is_winnable ? MAZE_VERDICT_WINNABLE
                                                 : MAZE_VERDICT_NOT_WINNABLE;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_edited (MazeVerdict *self)
{
  const MazeProperties *properties = maze_model_get_document (self->model)->properties;

  maze_job_drop (&self->job);
  self->answer = properties->monsters->len > 0 || properties->time_limit > 0
                     ? MAZE_VERDICT_PENDING
                     : MAZE_VERDICT_NOT_NEEDED;
}

static void
on_model_changed (MazeVerdict *self)
{
  static const MazeJobKind checking = { run_check, finish_check, check_free };

  if (self->answer == MAZE_VERDICT_PENDING && self->job == NULL &&
      !maze_model_is_in_stroke (self->model))
    maze_job_start (
        &self->job, &checking,
        g_memdup2 (&(Check){ maze_document_copy (maze_model_get_document (self->model)) },
                   sizeof (Check)),
        self);
}

MazeVerdictAnswer
maze_verdict_get_answer (MazeVerdict *self)
{
  return self->answer;
}

static void
maze_verdict_finalize (GObject *object)
{
  MazeVerdict *self = MAZE_VERDICT (object);

  maze_job_drop (&self->job);
  g_object_unref (self->model);
  G_OBJECT_CLASS (maze_verdict_parent_class)->finalize (object);
}

static void
maze_verdict_class_init (MazeVerdictClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_verdict_finalize;
  changed_signal = maze_signal_new (klass, "changed");
}

static void
maze_verdict_init (MazeVerdict *self)
{
}

MazeVerdict *
maze_verdict_new (MazeModel *model)
{
  MazeVerdict *self = g_object_new (MAZE_TYPE_VERDICT, NULL);

  self->model = g_object_ref (model);
  maze_listen (model, "edited", on_edited, self);
  maze_listen (model, "changed", on_model_changed, self);
  return self;
}
