/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/paths/maze-path-stats.h"

#include "core/maze-limits.h"
#include "model/maze-object.h"
#include "render/maze-scene.h"

#include <glib/gi18n.h>

/* For each of the two stages. */
#define BACKGROUND_SECONDS 2.5
#define REQUESTED_SECONDS 900

typedef struct
{
  MazeTotals *totals;
  GArray *bars;
  guint8 *tints;
} Findings;

struct _MazePathStats
{
  GObject parent_instance;

  MazePathList *list;
  double seconds;
  MazeDistanceTree *tree;
  MazeJob *job;
  gboolean is_trying_longer;
  gboolean has_tried_longer;
  Findings *findings; /* never NULL */
};

typedef struct
{
  MazeDistanceTree *tree;
  MazeCountLimits limits;
  MazeTotals *earlier; /* nullable */
  MazeTotalsDetail detail;
  Findings *findings;
} Stage;

G_DEFINE_FINAL_TYPE (MazePathStats, maze_path_stats, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce (MazePathStats *self)
{
  maze_object_update (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
findings_free (gpointer data)
{
  Findings *findings = data;

  g_clear_pointer (&findings->totals, maze_totals_unref);
  g_clear_pointer (&findings->bars, g_array_unref);
  g_free (findings->tints);
  g_free (findings);
}

static void
stage_free (gpointer data)
{
  Stage *stage = data;

  maze_distance_tree_unref (stage->tree);
  g_clear_pointer (&stage->earlier, maze_totals_unref);
  g_clear_pointer (&stage->findings, findings_free);
  g_free (stage);
}

static gboolean
run_stage (gpointer data, MazeJob *job, GError **error)
{
  Stage *stage = data;
  Findings *findings = stage->findings = g_new0 (Findings, 1);
  MazeTotals *totals = findings->totals =
      maze_totals_find (stage->tree, stage->earlier, stage->detail, stage->limits,
                        maze_job_get_progress (job), error);

  if (totals == NULL)
    return FALSE;

  if (totals->lengths != NULL)
    findings->bars = maze_histogram_new (totals->lengths);
  if (totals->shares != NULL)
    findings->tints = maze_tints_for_shares (totals->shares, stage->tree->graph->grid->n_indices);
  return TRUE;
}

static void
replace_findings (MazePathStats *self, Findings *findings)
{
  maze_job_free_elsewhere (self->findings, findings_free);
  self->findings = findings;
}

static void
end_work (MazePathStats *self)
{
  self->has_tried_longer = self->is_trying_longer;
  self->is_trying_longer = FALSE;
}

static void
cancel_longer (gpointer owner)
{
  MazePathStats *self = owner;

  maze_job_drop (&self->job);
  self->is_trying_longer = FALSE;
  announce (self);
}

static void start_next_stage (MazePathStats *self);

static void
finish_stage (gpointer owner, gpointer data, const GError *error)
{
  MazePathStats *self = owner;
  Stage *stage = data;

  if (maze_path_stats_get_path_set (self) == NULL || stage->findings->totals->path_set != NULL)
    replace_findings (self, g_steal_pointer (&stage->findings));
  maze_path_list_use_path_set (self->list, maze_path_stats_get_path_set (self));
  if (stage->detail == MAZE_TOTALS_COUNT && maze_path_stats_get_count (self)->is_exact)
    start_next_stage (self);
  else
    end_work (self);
  announce (self);
}

static void
start_next_stage (MazePathStats *self)
{
  static const MazeJobKind counting = { run_stage, finish_stage, stage_free,
                                        .title = N_ ("Counting…"), cancel_longer };
  MazeTotals *earlier = self->findings->totals;
  Stage *stage = g_new0 (Stage, 1);

  stage->tree = maze_distance_tree_ref (self->tree);
  stage->earlier = earlier != NULL ? maze_totals_ref (earlier) : NULL;
  stage->detail =
      earlier != NULL && earlier->count->is_exact ? MAZE_TOTALS_BY_TILE : MAZE_TOTALS_COUNT;
  stage->limits = self->is_trying_longer
                      ? (MazeCountLimits){ REQUESTED_SECONDS, MAZE_REQUESTED_BYTES }
                      : (MazeCountLimits){ self->seconds, MAZE_BACKGROUND_BYTES };
  maze_job_start (&self->job, &counting, stage, self);
}

static void
forget_maze (MazePathStats *self)
{
  maze_job_drop (&self->job);
  maze_job_free_elsewhere (g_steal_pointer (&self->tree),
                           (GDestroyNotify) maze_distance_tree_unref);
  self->is_trying_longer = self->has_tried_longer = FALSE;
}

static void
on_list_changed (MazePathStats *self)
{
  MazeDistanceTree *tree = maze_path_list_get_distance_tree (self->list);

  if (tree != self->tree)
    {
      forget_maze (self);
      replace_findings (self, g_new0 (Findings, 1));
    }
  if (tree != self->tree)
    {
      self->tree = maze_distance_tree_ref (tree);
      start_next_stage (self);
    }
  announce (self);
}

MazePathList *
maze_path_stats_get_list (MazePathStats *self)
{
  return self->list;
}

gboolean
maze_path_stats_has_paths (MazePathStats *self)
{
  return maze_path_list_count_rows (self->list) > 0;
}

static gboolean
is_exact (MazePathStats *self)
{
  const MazeCount *count = maze_path_stats_get_count (self);

  return maze_path_list_get_state (self->list) == MAZE_LIST_COMPLETE ||
         (count != NULL && count->is_exact);
}

gboolean
maze_path_stats_get_total (MazePathStats *self, mpz_t total)
{
  const MazeCount *count = maze_path_stats_get_count (self);

  mpz_add_ui (total, maze_path_list_get_first_number (self->list),
              maze_path_list_count_rows (self->list));
  mpz_sub_ui (total, total, 1);
  if (count != NULL && mpz_cmp (count->count, total) > 0)
    mpz_set (total, count->count);
  return is_exact (self);
}

const MazeCount *
maze_path_stats_get_count (MazePathStats *self)
{
  return self->findings->totals != NULL ? self->findings->totals->count : NULL;
}

MazePathSet *
maze_path_stats_get_path_set (MazePathStats *self)
{
  return self->findings->totals != NULL ? self->findings->totals->path_set : NULL;
}

GArray *
maze_path_stats_get_bars (MazePathStats *self)
{
  return self->findings->bars;
}

const float *
maze_path_stats_get_shares (MazePathStats *self)
{
  return self->findings->totals != NULL ? self->findings->totals->shares : NULL;
}

const guint8 *
maze_path_stats_get_tints (MazePathStats *self)
{
  return self->findings->tints;
}

gboolean
maze_path_stats_is_at_work (MazePathStats *self)
{
  return self->job != NULL;
}

static gboolean
can_try_longer (MazePathStats *self)
{
  return self->findings->totals != NULL && self->job == NULL && !self->has_tried_longer &&
         (self->findings->bars == NULL || self->findings->tints == NULL);
}

void
maze_path_stats_try_longer (MazePathStats *self)
{
  g_return_if_fail (can_try_longer (self));

  self->is_trying_longer = TRUE;
  start_next_stage (self);
  announce (self);
}

gboolean
maze_path_stats_is_trying_longer (MazePathStats *self)
{
  return self->is_trying_longer;
}

static MazeJob *
get_longer_job (MazePathStats *self)
{
  return self->is_trying_longer ? self->job : NULL;
}

void
maze_path_stats_set_seconds (MazePathStats *self, double seconds)
{
  self->seconds = seconds;
}

static void
maze_path_stats_finalize (GObject *object)
{
  MazePathStats *self = MAZE_PATH_STATS (object);

  forget_maze (self);
  replace_findings (self, NULL);

  G_OBJECT_CLASS (maze_path_stats_parent_class)->finalize (object);
}

static void
maze_path_stats_class_init (MazePathStatsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_path_stats_finalize;
  changed_signal = maze_signal_new (klass, "changed");
  maze_class_add_stored (klass, "list", MAZE_TYPE_PATH_LIST, MazePathStats, list);
  maze_class_add_computed (klass, "has-paths", G_TYPE_BOOLEAN, maze_path_stats_has_paths);
  maze_class_add_computed (klass, "exact", G_TYPE_BOOLEAN, is_exact);
  maze_class_add_computed (klass, "can-try-longer", G_TYPE_BOOLEAN, can_try_longer);
  maze_class_add_computed (klass, "job", MAZE_TYPE_JOB, get_longer_job);
}

static void
maze_path_stats_init (MazePathStats *self)
{
  self->seconds = BACKGROUND_SECONDS;
  self->findings = g_new0 (Findings, 1);
}

MazePathStats *
maze_path_stats_new (MazePathList *list)
{
  MazePathStats *self = g_object_new (MAZE_TYPE_PATH_STATS, "list", list, NULL);

  maze_listen (list, "changed", on_list_changed, self);
  return self;
}
