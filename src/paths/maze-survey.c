/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paths/maze-survey.h"

#include "core/maze-error.h"

#include <float.h>
#include <math.h>

/* A descent counts lengths about once for every ten levels, and adds about this many limbs a
 * second. */
#define QUICK_WORK 4e9

MazeSurvey *
maze_survey_new (MazeSignposts *signposts, const mpz_t total, gsize max_bytes,
                 MazeProgress *progress, GError **error)
{
  g_autoptr (MazeSurvey) self = g_atomic_rc_box_new0 (MazeSurvey);
  g_autoptr (MazeNetwork) network = maze_network_new (signposts, MAZE_ANY_EXCESS, progress, error);
  g_autoptr (GError) lengths_error = NULL;

  mpz_init_set (self->total, total);
  maze_progress_begin_phase (progress, 0, 0.4);
  self->diagram = network != NULL ? maze_diagram_new (network, max_bytes, progress, error) : NULL;
  if (self->diagram == NULL)
    return NULL;

  maze_progress_begin_phase (progress, 0.4, 1);
  self->lengths =
      maze_lengths_count (self->diagram, max_bytes - maze_diagram_get_n_bytes (self->diagram),
                          progress, &lengths_error);
  if (!g_error_matches (lengths_error, MAZE_ERROR, MAZE_ERROR_CANCELLED))
    return g_steal_pointer (&self);

  g_propagate_error (error, g_steal_pointer (&lengths_error));
  return NULL;
}

MazeSurvey *
maze_survey_ref (MazeSurvey *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_survey (gpointer data)
{
  MazeSurvey *self = data;

  g_clear_pointer (&self->diagram, maze_diagram_free);
  g_clear_pointer (&self->lengths, maze_lengths_free);
  mpz_clear (self->total);
}

void
maze_survey_unref (MazeSurvey *self)
{
  g_atomic_rc_box_release_full (self, clear_survey);
}

/* Every path takes one link of a level, so a link's share is its ways above times its ways below,
 * as a part of the level's sum. Takes above, and returns the same for the next level. */
static double *
share_out_level (const MazeDiagram *diagram, const MazeLevel *level, double *above,
                 const double *weights, double *edge_shares)
{
  g_autofree double *of_choices = g_new0 (double, level->step->n_choices);
  double *next = g_new0 (double, maze_level_count_nodes (&level[1]));
  double sum = 0;

  for (const MazeLink *link = diagram->links + level->first_link;
       link < diagram->links + level[1].first_link; link++)
    {
      double ways = above[link->from] * weights[level[1].first_node + link->to];

      of_choices[link->choice] += ways;
      sum += ways;
      next[link->to] += above[link->from];
    }
  for (gsize node = 0; node < maze_level_count_nodes (&level[1]); node++)
    next[node] /= sum;
  for (guint i = 0; i < level->step->n_choices; i++)
    for (guint j = 0; j < level->step->choices[i].n_edges; j++)
      edge_shares[level->step->choices[i].edges[j]] += of_choices[i] / sum;
  g_free (above);
  return next;
}

/* A junction has two edges of each path through it, and an entrance or exit one. */
static void
spread_over_tiles (const MazeNetwork *network, const double *edge_shares, float *shares)
{
  const MazeGraph *graph = network->signposts->graph;
  g_auto (MazeStack) tiles = { 0 };

  for (guint edge = 0; edge < network->corridors->len; edge++)
    {
      MazeCorridor corridor = g_array_index (network->corridors, MazeCorridor, edge);

      maze_graph_list_tiles (graph, corridor.tail, corridor.arc, &tiles);
      for (gsize i = 0; i < tiles.length; i++)
        {
          gboolean is_junction =
              (i == 0 && corridor.tail != MAZE_SOURCE) ||
              (i == tiles.length - 1 && graph->arcs[corridor.arc].head != MAZE_TARGET);
          float sum = shares[tiles.items[i]] +
                      (float) (is_junction ? edge_shares[edge] / 2 : edge_shares[edge]);

          shares[tiles.items[i]] = CLAMP (sum, FLT_MIN, 1 - FLT_EPSILON);
        }
    }
}

static void
mark_only_end (const GArray *ends, float *shares)
{
  float *only = NULL;
  guint n_used = 0;

  for (guint i = 0; i < ends->len; i++)
    if (shares[g_array_index (ends, MazeIndex, i)] > 0 && n_used++ == 0)
      only = &shares[g_array_index (ends, MazeIndex, i)];
  if (n_used == 1)
    *only = 1;
}

/* From the shape of the network, since rounding cannot tell every path from nearly every path. */
static void
mark_unavoidable (const MazeNetwork *network, float *shares)
{
  const MazeGraph *graph = network->signposts->graph;
  g_auto (MazeStack) tiles = { 0 };

  for (guint i = 0; i < network->joints->len; i++)
    shares[maze_grid_index (graph->grid, maze_graph_get_position (
                                             graph, g_array_index (network->joints, guint32, i)))] =
        1;
  for (guint i = 0; i < network->blocks->len; i++)
    {
      const MazeBlock *block = network->blocks->pdata[i];
      MazeCorridor corridor = g_array_index (network->corridors, MazeCorridor, block->edges[0].id);

      maze_graph_list_tiles (graph, corridor.tail, corridor.arc, &tiles);
      while (block->n_edges == 1 && tiles.length > 0)
        shares[maze_stack_pop (&tiles)] = 1;
    }
  mark_only_end (graph->grid->entrances, shares);
  mark_only_end (graph->grid->exits, shares);
}

float *
maze_survey_measure_shares (const MazeSurvey *self, MazeProgress *progress, GError **error)
{
  const MazeDiagram *diagram = self->diagram;
  const MazeNetwork *network = diagram->network;
  g_autofree double *weights = maze_diagram_weigh (diagram, NULL, progress, error);
  g_autofree double *edge_shares = g_new0 (double, network->corridors->len);
  g_autofree double *above = g_memdup2 (&(double){ 1 }, sizeof (double));

  for (const MazeLevel *level = diagram->levels; level->step != NULL; level++)
    {
      if (weights == NULL || !maze_progress_report (progress, 0, 0, error))
        return NULL;
      above = share_out_level (diagram, level, above, weights, edge_shares);
    }

  float *shares = g_new0 (float, network->signposts->graph->grid->n_indices);

  spread_over_tiles (network, edge_shares, shares);
  mark_unavoidable (network, shares);
  return shares;
}

MazeRoute *
maze_survey_pick_route (const MazeSurvey *self, MazeRandom *random, MazeProgress *progress,
                        GError **error)
{
  const MazeDiagram *diagram = self->diagram;
  g_autofree double *weights = maze_diagram_weigh (diagram, NULL, progress, error);
  g_auto (MazeStack) edges = { 0 };
  guint32 node = 0;

  if (weights == NULL)
    return NULL;

  for (guint32 i = 0; i < diagram->n_steps; i++)
    {
      const double *below = weights + diagram->levels[i + 1].first_node;
      const MazeLink *chosen = maze_diagram_find_links (diagram, i, node);
      const MazeLink *end = maze_diagram_find_links (diagram, i, node + 1);
      double sum = 0;

      /* Each link replaces the choice so far with the chance of its part in the sum so far. */
      for (const MazeLink *link = chosen; link < end; link++)
        {
          sum += below[link->to];
          if (ldexp ((double) (maze_random_next (random) >> 11), -53) * sum < below[link->to])
            chosen = link;
        }
      maze_choice_push_edges (&diagram->levels[i].step->choices[chosen->choice], &edges);
      node = chosen->to;
    }
  return maze_network_build_route (diagram->network, &edges);
}

gboolean
maze_survey_is_quick_to_number (const MazeSurvey *self)
{
  return self->lengths != NULL && self->lengths->work * self->diagram->n_steps < QUICK_WORK;
}
