/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "marking/maze-marker.h"

#include "marking/read/maze-answer.h"
#include "paths/list/maze-k-shortest.h"
#include "paths/maze-totals.h"
#include "solve/maze-solver.h"

#include <glib/gi18n.h>
#include <string.h>

/* The count only says how many paths are missing, not whether any is. */
#define COUNTING_SECONDS 2

struct _MazeMarker
{
  MazeGrid *grid;
  MazeMarkingRules rules;
  MazePath *shortest;
  MazePath *cheapest;
};

const MazeMarkingGoalNames maze_marking_goals[MAZE_N_MARKING_GOALS] = {
  [MAZE_GOAL_ANY_PATH] = { "path", N_ ("Any path") },
  [MAZE_GOAL_SHORTEST] = { "shortest", N_ ("A shortest path") },
  [MAZE_GOAL_CHEAPEST] = { "cheapest", N_ ("A cheapest path") },
  [MAZE_GOAL_ALL_PATHS] = { "all", N_ ("All paths") },
};

MazeMarker *
maze_marker_new (MazeGrid *grid, MazeMarkingRules rules, MazeProgress *progress, GError **error)
{
  g_autoptr (MazeMarker) self = g_new0 (MazeMarker, 1);

  self->grid = maze_grid_ref (grid);
  self->rules = rules;
  if (!maze_find_shortest_path (grid, &self->shortest, progress, error) ||
      (maze_grid_has_costs (grid) &&
       !maze_find_cheapest_path (grid, &self->cheapest, progress, error)))
    return NULL;
  return g_steal_pointer (&self);
}

void
maze_marker_free (MazeMarker *self)
{
  maze_grid_unref (self->grid);
  g_clear_pointer (&self->shortest, maze_path_unref);
  g_clear_pointer (&self->cheapest, maze_path_unref);
  g_free (self);
}

const MazePath *
maze_marker_get_shortest (const MazeMarker *self)
{
  return self->shortest;
}

static guint
hash_path (gconstpointer data)
{
  const MazePath *path = data;
  guint hash = path->start.row * MAZE_MAX_SIDE + path->start.column;

  for (guint step = 0; step < path->steps; step++)
    hash = hash * 31 + path->moves[step];
  return hash;
}

static gboolean
paths_equal (gconstpointer first, gconstpointer second)
{
  const MazePath *a = first;
  const MazePath *b = second;

  return maze_position_equal (a->start, b->start) && a->steps == b->steps &&
         memcmp (a->moves, b->moves, a->steps) == 0;
}

/* Among any n + 1 paths one is not in a list of n, so this ends soon however many there are. */
static gboolean
find_unlisted (MazeDistanceTree *tree, GHashTable *listed, MazePath **unlisted,
               MazeProgress *progress, GError **error)
{
  g_autoptr (MazeKShortest) lister = maze_k_shortest_new (tree, MAZE_BACKGROUND_BYTES);

  while (*unlisted == NULL)
    {
      g_autoptr (MazeCompactPath) next = NULL;

      if (!maze_k_shortest_next (lister, &next, progress, error))
        return FALSE;
      if (next == NULL)
        break;
      *unlisted = maze_compact_path_expand (next);
      if (g_hash_table_contains (listed, *unlisted))
        g_clear_pointer (unlisted, maze_path_unref);
    }
  return TRUE;
}

static gboolean
tally_missing (const MazeMarker *self, GHashTable *listed, MazeListTally *list,
               MazeProgress *progress, GError **error)
{
  g_autoptr (MazeDistanceTree) tree = NULL;

  if (!maze_distance_tree_find (self->grid, MAZE_BACKGROUND_BYTES, &tree, progress, error) ||
      (tree != NULL && !find_unlisted (tree, listed, &list->missing, progress, error)))
    return FALSE;
  if (list->missing == NULL)
    {
      list->n_missing = g_strdup ("0");
      return TRUE;
    }

  MazeCountLimits limits = { COUNTING_SECONDS, MAZE_BACKGROUND_BYTES };
  g_autoptr (MazeTotals) totals =
      maze_totals_find (tree, NULL, MAZE_TOTALS_COUNT, limits, progress, error);
  g_auto (MazeBig) n_missing = maze_big_new ();

  if (totals != NULL && totals->count->is_exact)
    {
      mpz_sub_ui (n_missing.value, totals->count->count, g_hash_table_size (listed));
      list->n_missing = maze_big_to_digits (n_missing.value);
    }
  return totals != NULL;
}

static gboolean
mark_list (const MazeMarker *self, MazeAnswer *answer, MazeVerdict *verdict, MazeProgress *progress,
           GError **error)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (hash_path, paths_equal);
  MazeListTally *list = verdict->list = g_new0 (MazeListTally, 1);

  for (guint i = 0; i < answer->attempts->len; i++)
    {
      MazeAttempt *attempt = answer->attempts->pdata[i];
      gboolean is_path = attempt->fault == MAZE_FAULT_NONE;
      MazeAttempt *original = is_path ? g_hash_table_lookup (listed, attempt->right_part) : NULL;

      if (original != NULL && attempt->number == answer->called_shortest && !self->rules.is_strict)
        {
          verdict->assumptions |= MAZE_ASSUMED_SHORTEST_AGAIN;
          continue;
        }
      list->n_listed++;
      if (!is_path)
        list->n_wrong++;
      else if (original == NULL)
        g_hash_table_insert (listed, attempt->right_part, attempt);
      else if (list->n_repeated++ == 0)
        {
          list->repeat = attempt->number;
          list->original = original->number;
        }
    }
  if (!tally_missing (self, listed, list, progress, error))
    return FALSE;

  verdict->attempt = maze_answer_take_attempt (answer, list->repeat);
  if (list->n_wrong > 0)
    verdict->fault = verdict->attempt->fault;
  else if (list->n_repeated > 0)
    verdict->fault = MAZE_FAULT_PATH_REPEATED;
  else if (list->n_listed > 0 && list->missing != NULL)
    verdict->fault = MAZE_FAULT_PATH_MISSING;
  else if (verdict->fault == MAZE_FAULT_EMPTY && list->missing == NULL)
    verdict->fault = MAZE_FAULT_NONE; /* a list of no paths */
  return TRUE;
}

static void
mark_path (const MazeMarker *self, MazeAnswer *answer, MazeVerdict *verdict)
{
  MazeMarkingGoal goal = self->rules.goal;
  MazeAttempt *attempt = verdict->attempt =
      maze_answer_take_attempt (answer, answer->called_shortest);

  if (goal == MAZE_GOAL_CHEAPEST && self->cheapest == NULL)
    goal = MAZE_GOAL_SHORTEST;
  if (attempt == NULL)
    return;
  if (attempt->fault != MAZE_FAULT_NONE)
    verdict->fault = attempt->fault;
  else if (goal == MAZE_GOAL_SHORTEST && attempt->steps > self->shortest->steps)
    verdict->fault = MAZE_FAULT_NOT_SHORTEST;
  else if (goal == MAZE_GOAL_CHEAPEST && attempt->cost > verdict->least_cost)
    verdict->fault = MAZE_FAULT_NOT_CHEAPEST;
  if (attempt->fault == MAZE_FAULT_NONE && verdict->n_paths > 1)
    verdict->assumptions |=
        answer->called_shortest > 0 ? MAZE_ASSUMED_SHORTEST_OF_MANY : MAZE_ASSUMED_FIRST_OF_MANY;
}

MazeVerdict *
maze_marker_mark (const MazeMarker *self, GBytes *bytes, MazeProgress *progress, GError **error)
{
  g_autoptr (MazeAnswer) answer =
      maze_answer_read (self->grid, bytes, self->rules, progress, error);

  if (answer == NULL)
    return NULL;

  g_autoptr (MazeVerdict) verdict = g_new0 (MazeVerdict, 1);

  verdict->fault = answer->fault;
  verdict->assumptions = answer->assumptions;
  verdict->origin = answer->origin;
  verdict->is_transposed = answer->is_transposed;
  verdict->n_paths = answer->attempts->len;
  if (self->shortest != NULL)
    verdict->shortest = maze_path_ref (self->shortest);
  else if (answer->fault == MAZE_FAULT_DENIES_PATH)
    verdict->fault = MAZE_FAULT_NONE;
  if (self->cheapest != NULL)
    {
      verdict->cheapest = maze_path_ref (self->cheapest);
      verdict->least_cost = maze_path_get_cost (self->cheapest, self->grid);
    }

  if (self->rules.goal != MAZE_GOAL_ALL_PATHS)
    mark_path (self, answer, verdict);
  else if (!mark_list (self, answer, verdict, progress, error))
    return NULL;
  maze_verdict_phrase (verdict, self->grid);
  return g_steal_pointer (&verdict);
}

MazeVerdict *
maze_mark (MazeGrid *grid, GBytes *answer, MazeMarkingRules rules, MazeProgress *progress,
           GError **error)
{
  g_autoptr (MazeMarker) marker = maze_marker_new (grid, rules, progress, error);

  return marker != NULL ? maze_marker_mark (marker, answer, progress, error) : NULL;
}
