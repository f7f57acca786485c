/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paths/count/maze-unrank-depth-first.h"

/* At each junction, the paths that take an arc come before those that take the next, so counting
 * them tells which way the wanted one goes. */

#define ANY_EDGE G_MAXUINT32

/* For each node of a level, the ways that lead to it. */
typedef struct
{
  mpz_t *ways;
  gsize n_nodes;
} Tally;

static Tally
tally_new (gsize n_nodes)
{
  Tally self = { g_new (mpz_t, n_nodes), n_nodes };

  for (gsize node = 0; node < n_nodes; node++)
    mpz_init (self.ways[node]);
  return self;
}

static void
tally_clear (Tally *self)
{
  for (gsize node = 0; node < self->n_nodes; node++)
    mpz_clear (self->ways[node]);
  g_free (self->ways);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tally, tally_clear)

/* Of the paths that use edge, which the diagram must allow. */
static gboolean
count_paths (const MazeDiagram *diagram, guint32 edge, mpz_t count, MazeProgress *progress,
             GError **error)
{
  const MazeLevel *deciding = edge != ANY_EDGE ? maze_diagram_find_level (diagram, edge) : NULL;
  g_auto (Tally) above = tally_new (1);

  mpz_set_ui (above.ways[0], 1);
  for (const MazeLevel *level = diagram->levels; level->step != NULL; level++)
    {
      if (!maze_progress_report (progress, 0, 0, error))
        return FALSE;

      Tally below = tally_new (maze_level_count_nodes (&level[1]));

      for (const MazeLink *link = diagram->links + level->first_link;
           link < diagram->links + level[1].first_link; link++)
        if (level != deciding || maze_choice_uses_edge (&level->step->choices[link->choice], edge))
          mpz_add (below.ways[link->to], below.ways[link->to], above.ways[link->from]);
      tally_clear (&above);
      above = below;
    }
  mpz_set (count, above.ways[0]);
  return TRUE;
}

/* Narrows the diagram to the side of edge that has path number left, and makes that its number
 * there. */
static gboolean
decide (MazeDiagram *diagram, guint32 edge, mpz_t left, gboolean *is_used, MazeProgress *progress,
        GError **error)
{
  g_auto (MazeBig) count = maze_big_new ();

  *is_used = maze_diagram_allows_edge (diagram, edge, TRUE);
  if (!*is_used || !maze_diagram_allows_edge (diagram, edge, FALSE))
    return TRUE;
  if (!count_paths (diagram, edge, count.value, progress, error))
    return FALSE;

  *is_used = mpz_cmp (left, count.value) <= 0;
  if (!*is_used)
    mpz_sub (left, left, count.value);
  return maze_diagram_keep_edge (diagram, edge, *is_used, progress, error);
}

gboolean
maze_unrank_depth_first (MazeDiagram *diagram, const guint32 *sorted_arcs, const mpz_t number,
                         MazeStack *arcs, MazeProgress *progress, GError **error)
{
  const MazeGraph *graph = diagram->network->tree->graph;
  g_auto (MazeBig) left = maze_big_new ();
  guint32 last_edge = ANY_EDGE;

  arcs->length = 0;
  if (!count_paths (diagram, ANY_EDGE, left.value, progress, error))
    return FALSE;
  if (mpz_cmp (number, left.value) > 0)
    return TRUE;

  mpz_set (left.value, number);
  for (guint32 vertex = MAZE_SOURCE, place = 0; vertex != MAZE_TARGET;)
    {
      guint32 arc = sorted_arcs[place++];
      gboolean is_used = FALSE;
      guint32 edge;

      if (maze_network_find_edge (diagram->network, arc, &edge) && edge != last_edge &&
          !decide (diagram, edge, left.value, &is_used, progress, error))
        return FALSE;
      if (!is_used)
        continue;

      maze_stack_push (arcs, arc);
      last_edge = edge;
      vertex = graph->arcs[arc].head;
      place = graph->first_arc[vertex];
    }
  return TRUE;
}
