/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-census.h"

#include "core/maze-limits.h"
#include "model/maze-signals.h"
#include "render/maze-scene.h"

#include <math.h>

/* For each of the two stages. */
#define BACKGROUND_SECONDS 2.5
#define REQUESTED_SECONDS 900

typedef struct
{
  MazeSurvey *survey;
  GArray *bars;
  float *shares;
  guint8 *tints;
} Findings;

struct _MazeCensus
{
  GObject parent_instance;

  MazePathList *list;
  double seconds;
  MazeSignposts *signposts;
  MazeJob *job;
  gboolean is_trying_longer;
  gboolean has_tried_longer;
  MazeCount *count;
  Findings *findings; /* never NULL */
};

typedef struct
{
  MazeSignposts *signposts;
  MazeCountLimits limits;
  mpz_t total;
  MazeCount *count;
  Findings *findings;
} Stage;

G_DEFINE_FINAL_TYPE (MazeCensus, maze_census, G_TYPE_OBJECT)

static guint changed_signal;

static void
findings_free (gpointer data)
{
  Findings *findings = data;

  g_clear_pointer (&findings->survey, maze_survey_unref);
  g_clear_pointer (&findings->bars, g_array_unref);
  g_free (findings->shares);
  g_free (findings->tints);
  g_free (findings);
}

static void
stage_free (gpointer data)
{
  Stage *stage = data;

  maze_signposts_unref (stage->signposts);
  mpz_clear (stage->total);
  g_clear_pointer (&stage->count, maze_count_free);
  g_clear_pointer (&stage->findings, findings_free);
  g_free (stage);
}

static gboolean
run_count (gpointer data, MazeJob *job, GError **error)
{
  Stage *stage = data;

  stage->count =
      maze_count_paths (stage->signposts, stage->limits, maze_job_get_progress (job), error);
  return stage->count != NULL;
}

static gboolean
run_survey (gpointer data, MazeJob *job, GError **error)
{
  Stage *stage = data;
  Findings *findings = stage->findings = g_new0 (Findings, 1);
  MazeProgress *progress = maze_job_get_progress (job);
  gsize n_indices = stage->signposts->graph->grid->n_indices;
  gsize map_bytes = n_indices * (sizeof *findings->shares + sizeof *findings->tints);

  maze_progress_allow_seconds (progress, stage->limits.seconds);
  findings->survey = maze_survey_new (
      stage->signposts, stage->total,
      stage->limits.max_bytes - MIN (map_bytes, stage->limits.max_bytes / 2), progress, error);
  if (findings->survey == NULL)
    return FALSE;

  maze_progress_allow_seconds (progress, INFINITY);
  if (findings->survey->lengths != NULL)
    findings->bars = maze_bars_new (findings->survey->lengths);
  if (map_bytes <= stage->limits.max_bytes / 2)
    findings->shares = maze_survey_measure_shares (findings->survey, progress, NULL);
  if (findings->shares != NULL)
    findings->tints = maze_tints_for_shares (findings->shares, n_indices);
  return TRUE;
}

static void
replace_findings (MazeCensus *self, Findings *findings)
{
  maze_job_free_elsewhere (self->findings, findings_free);
  self->findings = findings;
}

static void
end_work (MazeCensus *self)
{
  self->has_tried_longer = self->is_trying_longer;
  self->is_trying_longer = FALSE;
}

static void
finish_survey (gpointer owner, gpointer data, const GError *error)
{
  MazeCensus *self = owner;
  Stage *stage = data;

  if (error == NULL)
    {
      replace_findings (self, g_steal_pointer (&stage->findings));
      maze_path_list_set_survey (self->list, self->findings->survey);
    }
  end_work (self);
  g_signal_emit (self, changed_signal, 0);
}

static void start_next_stage (MazeCensus *self);

static void
finish_count (gpointer owner, gpointer data, const GError *error)
{
  MazeCensus *self = owner;
  Stage *stage = data;

  g_clear_pointer (&self->count, maze_count_free);
  self->count = g_steal_pointer (&stage->count);
  if (self->count->is_exact)
    start_next_stage (self);
  else
    end_work (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_next_stage (MazeCensus *self)
{
  static const MazeJobKind counting = { run_count, finish_count, stage_free };
  static const MazeJobKind surveying = { run_survey, finish_survey, stage_free };
  gboolean is_counted = self->count != NULL && self->count->is_exact;
  gsize max_bytes = self->is_trying_longer ? MAZE_REQUESTED_BYTES : MAZE_BACKGROUND_BYTES;
  gsize n_used =
      self->signposts->graph->n_bytes +
      (self->findings->survey != NULL ? maze_diagram_get_n_bytes (self->findings->survey->diagram)
                                      : 0);
  Stage *stage = g_new0 (Stage, 1);

  stage->signposts = maze_signposts_ref (self->signposts);
  stage->limits = (MazeCountLimits){ self->is_trying_longer ? REQUESTED_SECONDS : self->seconds,
                                     max_bytes - MIN (n_used, max_bytes) };
  mpz_init (stage->total);
  if (is_counted)
    mpz_set (stage->total, self->count->count);
  maze_job_start (&self->job, is_counted ? &surveying : &counting, stage, self);
}

static void
forget_maze (MazeCensus *self)
{
  maze_job_drop (&self->job);
  maze_job_free_elsewhere (g_steal_pointer (&self->signposts),
                           (GDestroyNotify) maze_signposts_unref);
  g_clear_pointer (&self->count, maze_count_free);
  self->is_trying_longer = self->has_tried_longer = FALSE;
}

static void
on_list_changed (MazeCensus *self)
{
  MazeSignposts *signposts = maze_path_list_get_signposts (self->list);

  if (signposts == self->signposts)
    return;

  forget_maze (self);
  replace_findings (self, g_new0 (Findings, 1));
  if (signposts != NULL)
    {
      self->signposts = maze_signposts_ref (signposts);
      start_next_stage (self);
    }
  g_signal_emit (self, changed_signal, 0);
}

const MazeCount *
maze_census_get_count (MazeCensus *self)
{
  return self->count;
}

MazeSurvey *
maze_census_get_survey (MazeCensus *self)
{
  return self->findings->survey;
}

GArray *
maze_census_get_bars (MazeCensus *self)
{
  return self->findings->bars;
}

const float *
maze_census_get_shares (MazeCensus *self)
{
  return self->findings->shares;
}

const guint8 *
maze_census_get_tints (MazeCensus *self)
{
  return self->findings->tints;
}

gboolean
maze_census_is_at_work (MazeCensus *self)
{
  return self->job != NULL;
}

gboolean
maze_census_can_try_longer (MazeCensus *self)
{
  return self->count != NULL && self->job == NULL && !self->has_tried_longer &&
         (self->findings->bars == NULL || self->findings->shares == NULL);
}

void
maze_census_try_longer (MazeCensus *self)
{
  g_return_if_fail (maze_census_can_try_longer (self));

  self->is_trying_longer = TRUE;
  start_next_stage (self);
  g_signal_emit (self, changed_signal, 0);
}

MazeJob *
maze_census_get_longer_job (MazeCensus *self)
{
  return self->is_trying_longer ? self->job : NULL;
}

void
maze_census_cancel_longer (MazeCensus *self)
{
  if (!self->is_trying_longer)
    return;

  maze_job_drop (&self->job);
  self->is_trying_longer = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

void
maze_census_set_seconds (MazeCensus *self, double seconds)
{
  self->seconds = seconds;
}

static void
maze_census_finalize (GObject *object)
{
  MazeCensus *self = MAZE_CENSUS (object);

  forget_maze (self);
  replace_findings (self, NULL);
  g_object_unref (self->list);
  G_OBJECT_CLASS (maze_census_parent_class)->finalize (object);
}

static void
maze_census_class_init (MazeCensusClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_census_finalize;
  changed_signal = maze_signal_new (klass, "changed");
}

static void
maze_census_init (MazeCensus *self)
{
  self->seconds = BACKGROUND_SECONDS;
  self->findings = g_new0 (Findings, 1);
}

MazeCensus *
maze_census_new (MazePathList *list)
{
  MazeCensus *self = g_object_new (MAZE_TYPE_CENSUS, NULL);

  self->list = g_object_ref (list);
  maze_listen (list, "changed", on_list_changed, self);
  return self;
}
