/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/analysis/maze-facts-report.h"

#include "model/analysis/maze-verdict-scene.h"
#include "model/maze-object.h"

#include "solve/maze-distances.h"
#include "solve/maze-solver.h"

#include <string.h>

typedef struct
{
  MazeGrid *grid;
  gboolean wants_distances;
  char *text;
  int origin;
  gboolean lists_all;
  MazeFindings *findings;
} Inquiry;

struct _MazeFactsReport
{
  MazeAnalysis parent_instance;

  gboolean wants_distances;
  char *answer;
  gboolean counts_from_zero;
  gboolean lists_all;
  MazeFindings *findings;
};

G_DEFINE_FINAL_TYPE (MazeFactsReport, maze_facts_report, MAZE_TYPE_ANALYSIS)

static void
findings_free (MazeFindings *findings)
{
  g_free (findings->distances);
  g_free (findings->tints);
  g_clear_pointer (&findings->verdict, maze_verdict_free);
  g_free (findings);
}

static void
inquiry_free (gpointer data)
{
  Inquiry *inquiry = data;

  maze_grid_unref (inquiry->grid);
  g_free (inquiry->text);
  g_clear_pointer (&inquiry->findings, findings_free);
  g_free (inquiry);
}

static gboolean
measure_distances (const MazeGrid *grid, MazeFindings *findings, MazeProgress *progress,
                   GError **error)
{
  MazeIndex farthest;

  findings->distances = maze_distances_measure (grid, grid->entrances, &farthest, progress, error);
  if (findings->distances == NULL)
    return FALSE;

  double end = findings->distances[farthest] + 1.0;

  findings->greatest_distance = MAX (findings->distances[farthest], 1) - 1;
  findings->tints = g_malloc (grid->n_indices);
  for (gsize i = 0; i < grid->n_indices; i++)
    findings->tints[i] = maze_tint_for_share ((float) MIN (findings->distances[i] / end, 0.99));
  return TRUE;
}

static gboolean
mark (const Inquiry *inquiry, MazeProgress *progress, GError **error)
{
  g_autoptr (GBytes) text = g_bytes_new (inquiry->text, strlen (inquiry->text));
  MazeMarkingRules rules = { MAZE_GOAL_ANY_PATH, inquiry->origin };
  MazeVerdict **verdict = &inquiry->findings->verdict;

  *verdict = maze_mark (inquiry->grid, text, rules, progress, error);
  if (*verdict != NULL && (*verdict)->n_paths > 1 && inquiry->lists_all)
    {
      maze_verdict_free (*verdict);
      rules.goal = MAZE_GOAL_ALL_PATHS;
      *verdict = maze_mark (inquiry->grid, text, rules, progress, error);
    }
  return *verdict != NULL;
}

static gboolean
inquire (gpointer data, MazeJob *job, GError **error)
{
  Inquiry *inquiry = data;
  MazeProgress *progress = maze_job_get_progress (job);
  MazeFindings *findings = inquiry->findings = g_new0 (MazeFindings, 1);
  g_autoptr (MazePath) shortest = NULL;

  if (!maze_find_shortest_path (inquiry->grid, &shortest, progress, error) ||
      !maze_rate_difficulty (inquiry->grid, &findings->difficulty, progress, error))
    return FALSE;

  findings->shortest_steps = shortest != NULL ? shortest->steps : 0;
  findings->facts = maze_facts_measure (inquiry->grid);
  if (inquiry->text[strspn (inquiry->text, " \t\r\n")] != '\0' && !mark (inquiry, progress, error))
    return FALSE;
  return !inquiry->wants_distances || measure_distances (inquiry->grid, findings, progress, error);
}

static void
finish_inquiry (gpointer owner, gpointer data, const GError *error)
{
  if (error == NULL)
    MAZE_FACTS_REPORT (owner)->findings = g_steal_pointer (&((Inquiry *) data)->findings);
  maze_analysis_announce (owner);
}

static void
start (MazeAnalysis *analysis, const MazeDocument *document)
{
  static const MazeJobKind inquiring = { inquire, finish_inquiry, inquiry_free };
  MazeFactsReport *self = MAZE_FACTS_REPORT (analysis);
  Inquiry inquiry = { maze_grid_ref (document->grid), self->wants_distances,
                      g_strdup (self->answer != NULL ? self->answer : ""), !self->counts_from_zero,
                      self->lists_all };

  maze_job_start (maze_analysis_get_slot (self), &inquiring, g_memdup2 (&inquiry, sizeof inquiry),
                  self);
}

static void
forget (MazeAnalysis *analysis)
{
  g_clear_pointer (&MAZE_FACTS_REPORT (analysis)->findings, findings_free);
}

const MazeFindings *
maze_facts_report_get_findings (MazeFactsReport *self)
{
  return self->findings;
}

void
maze_facts_report_fill_scene (MazeFactsReport *self, MazeScene *scene)
{
  if (self->findings != NULL && self->findings->distances != NULL)
    {
      scene->tints = self->findings->tints;
      scene->g = self->findings->distances;
    }
}

void
maze_facts_report_draw_answer (MazeFactsReport *self, MazeScene *scene)
{
  if (self->findings != NULL && self->findings->verdict != NULL)
    maze_verdict_fill_scene (self->findings->verdict, scene);
}

static void
maze_facts_report_class_init (MazeFactsReportClass *klass)
{
  MAZE_ANALYSIS_CLASS (klass)->forget = forget;
  MAZE_ANALYSIS_CLASS (klass)->start = start;
  maze_class_add_stored (klass, "distances", G_TYPE_BOOLEAN, MazeFactsReport, wants_distances);
  maze_class_add_stored (klass, "answer", G_TYPE_STRING, MazeFactsReport, answer);
  maze_class_add_stored (klass, "lists-all", G_TYPE_BOOLEAN, MazeFactsReport, lists_all);
  maze_class_add_stored (klass, "count-from-zero", G_TYPE_BOOLEAN, MazeFactsReport,
                         counts_from_zero);
}

static void
maze_facts_report_init (MazeFactsReport *self)
{
}
