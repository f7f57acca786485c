/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paths/count/maze-diagram.h"

#include "core/maze-error.h"

#include <math.h>
#include <string.h>

#define NO_LEVEL G_MAXUINT32

#define EMPTY_SPAN ((MazeSpan){ G_MAXINT32 / 2, -G_MAXINT32 / 2 })

#define ORDER_SECONDS 0.5

/* Real diagrams have had down to a fifth of the nodes that their cost foretells. */
#define LEAST_BYTES_PER_COST 5

static gsize
count_nodes (const MazeDiagram *self)
{
  return self->levels[self->n_steps + 1].first_node;
}

static gsize
count_links (const MazeDiagram *self)
{
  return self->levels[self->n_steps].first_link;
}

gsize
maze_diagram_get_n_bytes (const MazeDiagram *self)
{
  return count_nodes (self) * sizeof (MazeSpan) + count_links (self) * sizeof (MazeLink);
}

static inline void
widen (MazeSpan *span, MazeSpan by)
{
  if (by.low <= by.high)
    *span = (MazeSpan){ MIN (span->low, by.low), MAX (span->high, by.high) };
}

static MazeSpan *
new_empty_spans (gsize n_spans)
{
  MazeSpan *spans = g_new (MazeSpan, n_spans);

  for (gsize i = 0; i < n_spans; i++)
    spans[i] = EMPTY_SPAN;
  return spans;
}

/* Which links of one level may stay. */
typedef struct
{
  const MazeLevel *level;
  guint32 edge;
  gboolean is_used;
} Filter;

static inline gboolean
passes (const Filter *filter, const MazeLevel *level, const MazeChoice *choice)
{
  return level != filter->level || maze_choice_uses_edge (choice, filter->edge) == filter->is_used;
}

/* Shrinks the spans of a level to what the level below can give. */
static void
narrow_upwards (MazeDiagram *self, const MazeLevel *level, const Filter *filter)
{
  g_autofree MazeSpan *given = new_empty_spans (maze_level_count_nodes (level));
  MazeSpan *spans = self->spans + level->first_node;
  const MazeSpan *below = self->spans + level[1].first_node;

  for (const MazeLink *link = self->links + level->first_link;
       link < self->links + level[1].first_link; link++)
    {
      const MazeChoice *choice = &level->step->choices[link->choice];

      if (passes (filter, level, choice))
        widen (&given[link->from], maze_span_shift (below[link->to], (gint32) choice->steps));
    }
  for (gsize node = 0; node < maze_level_count_nodes (level); node++)
    spans[node] = maze_span_intersect (spans[node], given[node]);
}

/* Shrinks the spans of the level below to what this one asks for, and moves what is left of the
 * links and of that level up to close the gaps. old is the two levels as they were. Takes names,
 * which are the new places of this level's nodes, and returns those for the level below. */
static guint32 *
narrow_downwards (MazeDiagram *self, MazeLevel *level, const MazeLevel *old, guint32 *names,
                  const Filter *filter)
{
  gsize n_below = maze_level_count_nodes (&old[1]);
  g_autofree MazeSpan *asked = new_empty_spans (n_below);
  guint32 *names_below = g_new (guint32, n_below);
  const MazeSpan *below = self->spans + old[1].first_node;
  MazeLink *first_kept = self->links + level->first_link;
  MazeLink *kept = first_kept;

  for (const MazeLink *link = self->links + old->first_link; link < self->links + old[1].first_link;
       link++)
    {
      const MazeChoice *choice = &level->step->choices[link->choice];

      if (names[link->from] == G_MAXUINT32 || !passes (filter, level, choice))
        continue;

      MazeSpan span =
          maze_span_intersect (maze_span_shift (self->spans[level->first_node + names[link->from]],
                                                -(gint32) choice->steps),
                               below[link->to]);

      widen (&asked[link->to], span);
      if (span.low <= span.high)
        *kept++ = (MazeLink){ names[link->from], link->to, link->choice };
    }

  guint32 n_kept = 0;

  for (gsize node = 0; node < n_below; node++)
    {
      self->spans[level[1].first_node + n_kept] = asked[node];
      names_below[node] = asked[node].low <= asked[node].high ? n_kept++ : G_MAXUINT32;
    }
  for (MazeLink *link = first_kept; link < kept; link++)
    link->to = names_below[link->to];

  level[1].first_link = kept - self->links;
  level[2].first_node = level[1].first_node + n_kept;
  g_free (names);
  return names_below;
}

static gboolean
narrow (MazeDiagram *self, const Filter *filter, MazeProgress *progress, GError **error)
{
  g_autofree MazeLevel *old = g_memdup2 (self->levels, (self->n_steps + 2) * sizeof *old);
  g_autofree guint32 *names = g_new0 (guint32, 1);

  for (guint32 i = self->n_steps; i-- > 0;)
    {
      if (i % 4 == 0 && !maze_progress_report (progress, 0, 0, error))
        return FALSE;
      narrow_upwards (self, &self->levels[i], filter);
    }
  for (guint32 i = 0; i < self->n_steps; i++)
    {
      if (i % 2 == 0 && !maze_progress_report (progress, 0, 0, error))
        return FALSE;
      names = narrow_downwards (self, &self->levels[i], &old[i], names, filter);
    }

  self->links = g_renew (MazeLink, self->links, count_links (self) + 1);
  self->spans = g_renew (MazeSpan, self->spans, count_nodes (self));
  return TRUE;
}

gboolean
maze_diagram_keep_lengths (MazeDiagram *self, MazeSpan span, MazeProgress *progress, GError **error)
{
  MazeSpan *all = self->spans;

  /* The ends of every span stay lengths that the unit allows. */
  if (span.low > all->low)
    all->low += (span.low - all->low + self->unit - 1) / self->unit * self->unit;
  if (span.high < all->high)
    all->high -= (all->high - span.high + self->unit - 1) / self->unit * self->unit;
  return narrow (self, &(Filter){ NULL }, progress, error);
}

const MazeLevel *
maze_diagram_find_level (const MazeDiagram *self, guint32 edge)
{
  return &self->levels[g_array_index (self->level_of_edge, guint32, edge)];
}

gboolean
maze_diagram_keep_edge (MazeDiagram *self, guint32 edge, gboolean is_used, MazeProgress *progress,
                        GError **error)
{
  return narrow (self, &(Filter){ maze_diagram_find_level (self, edge), edge, is_used }, progress,
                 error);
}

gboolean
maze_diagram_allows_edge (const MazeDiagram *self, guint32 edge, gboolean is_used)
{
  guint32 i = g_array_index (self->level_of_edge, guint32, edge);

  if (i == NO_LEVEL)
    return !is_used;

  for (gsize link = self->levels[i].first_link; link < self->levels[i + 1].first_link; link++)
    if (maze_choice_uses_edge (&self->levels[i].step->choices[self->links[link].choice], edge) ==
        is_used)
      return TRUE;
  return FALSE;
}

/* Returns the cost of all sweeps together, or 0 after a failure. */
static double
plan_levels (MazeDiagram *self, gsize max_bytes, MazeProgress *progress, GError **error)
{
  g_autoptr (GArray) levels = g_array_new (FALSE, TRUE, sizeof (MazeLevel));
  double cost = 0;

  for (guint block = 0; block < self->network->blocks->len; block++)
    {
      MazeSweep *sweep =
          maze_sweep_new (self->network->blocks->pdata[block], ORDER_SECONDS, progress, error);

      if (sweep == NULL)
        return 0;
      g_ptr_array_add (self->sweeps, sweep);
      cost += sweep->cost;
      if (cost * LEAST_BYTES_PER_COST > (double) max_bytes)
        return maze_fail_out_of_memory (error);

      for (const MazeStep *step = sweep->steps; step < sweep->steps + sweep->n_steps; step++)
        {
          for (guint choice = 1; choice <= step->n_singles; choice++)
            g_array_index (self->level_of_edge, guint32, step->choices[choice].edges[0]) =
                levels->len;
          g_array_append_vals (levels, &(MazeLevel){ step }, 1);
        }
    }

  self->n_steps = levels->len;
  self->levels = g_array_steal (g_array_set_size (levels, self->n_steps + 2), NULL);
  self->levels[1].first_node = 1;
  return cost;
}

static gboolean
fill_levels (MazeDiagram *self, double cost, gsize max_bytes, MazeProgress *progress,
             GError **error)
{
  gint64 start = g_get_monotonic_time ();
  MazeLevel *level = self->levels;
  gsize capacity = 0;
  double done = 0;

  for (guint block = 0; block < self->sweeps->len; block++)
    {
      const MazeSweep *sweep = self->sweeps->pdata[block];
      g_autoptr (MazeLayer) layer = maze_layer_new (sweep);

      for (guint32 i = 0; i < sweep->n_steps; i++, level++)
        {
          if (!maze_layer_advance (layer, level->step, error))
            return FALSE;
          level[1].first_link = level->first_link + layer->n_links;
          level[2].first_node = level[1].first_node + layer->n_states;

          /* With room to weigh the nodes. */
          gsize n_bytes = level[1].first_link * sizeof (MazeLink) +
                          level[2].first_node * (sizeof (MazeSpan) + sizeof (double));

          done += level->step->cost;
          if (n_bytes > max_bytes)
            return maze_fail_out_of_memory (error);
          if (!maze_progress_forecast (progress, start, done / cost, error))
            return FALSE;

          if (level[1].first_link > capacity)
            self->links = g_renew (MazeLink, self->links, capacity = 2 * level[1].first_link);
          memcpy (self->links + level->first_link, layer->links,
                  layer->n_links * sizeof (MazeLink));
        }
    }
  return TRUE;
}

static gboolean
open_spans (MazeDiagram *self, MazeProgress *progress, GError **error)
{
  self->spans = g_new (MazeSpan, count_nodes (self));
  for (gsize node = 0; node < count_nodes (self); node++)
    {
      if (!maze_progress_tick (progress, node, 0, error))
        return FALSE;
      self->spans[node] = MAZE_ANY_LENGTH;
    }
  self->spans[count_nodes (self) - 1].high = 0;
  return narrow (self, &(Filter){ NULL }, progress, error);
}

/* The greatest common divisor of what each link loses against the shortest way. */
static gboolean
find_unit (MazeDiagram *self, MazeProgress *progress, GError **error)
{
  guint32 unit = 0;

  for (const MazeLevel *level = self->levels; level->step != NULL && unit != 1; level++)
    {
      if (!maze_progress_report (progress, 0, 0, error))
        return FALSE;
      for (const MazeLink *link = self->links + level->first_link;
           link < self->links + level[1].first_link; link++)
        for (guint32 loss = level->step->choices[link->choice].steps +
                            self->spans[level[1].first_node + link->to].low -
                            self->spans[level->first_node + link->from].low;
             unit == 0 ? loss != 0 : loss % unit != 0;)
          {
            guint32 rest = unit == 0 ? loss : loss % unit;

            loss = unit;
            unit = rest;
          }
    }
  self->unit = (gint32) MAX (unit, 1);
  return TRUE;
}

MazeDiagram *
maze_diagram_new (MazeNetwork *network, gsize max_bytes, MazeProgress *progress, GError **error)
{
  g_autoptr (MazeDiagram) self = g_new0 (MazeDiagram, 1);

  self->network = maze_network_ref (network);
  self->sweeps = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_sweep_free);
  self->level_of_edge =
      g_array_set_size (g_array_new (FALSE, FALSE, sizeof (guint32)), network->corridors->len);
  memset (self->level_of_edge->data, 0xff, network->corridors->len * sizeof (guint32));

  double cost = plan_levels (self, max_bytes, progress, error);

  if (cost == 0 || !fill_levels (self, cost, max_bytes, progress, error) ||
      !open_spans (self, progress, error) || !find_unit (self, progress, error))
    return NULL;
  return g_steal_pointer (&self);
}

MazeDiagram *
maze_diagram_copy (const MazeDiagram *self)
{
  MazeDiagram *copy = g_memdup2 (self, sizeof *self);

  maze_network_ref (self->network);
  g_ptr_array_ref (self->sweeps);
  g_array_ref (self->level_of_edge);
  copy->levels = g_memdup2 (self->levels, (self->n_steps + 2) * sizeof (MazeLevel));
  copy->links = g_memdup2 (self->links, (count_links (self) + 1) * sizeof (MazeLink));
  copy->spans = g_memdup2 (self->spans, count_nodes (self) * sizeof (MazeSpan));
  return copy;
}

void
maze_diagram_free (MazeDiagram *self)
{
  maze_network_unref (self->network);
  g_ptr_array_unref (self->sweeps);
  g_array_unref (self->level_of_edge);
  g_free (self->levels);
  g_free (self->links);
  g_free (self->spans);
  g_free (self);
}

double *
maze_diagram_weigh (const MazeDiagram *self, double *bits, MazeProgress *progress, GError **error)
{
  g_autofree double *weights = g_new0 (double, count_nodes (self));
  double scaled_bits = 0;

  if (maze_level_count_nodes (&self->levels[self->n_steps]) > 0)
    weights[count_nodes (self) - 1] = 1;
  for (const MazeLevel *level = self->levels + self->n_steps; level-- > self->levels;)
    {
      double *here = weights + level->first_node;
      const double *below = weights + level[1].first_node;
      double sum = 0;

      if (!maze_progress_report (progress, 0, 0, error))
        return NULL;
      for (const MazeLink *link = self->links + level->first_link;
           link < self->links + level[1].first_link; link++)
        {
          here[link->from] += below[link->to];
          sum += below[link->to];
        }
      for (gsize node = 0; node < maze_level_count_nodes (level) && sum > 0; node++)
        here[node] /= sum;
      scaled_bits += sum > 0 ? log2 (sum) : 0;
    }
  if (bits != NULL)
    *bits = scaled_bits;
  return g_steal_pointer (&weights);
}

const MazeLink *
maze_diagram_find_links (const MazeDiagram *self, guint32 level, guint32 node)
{
  gsize low = self->levels[level].first_link;
  gsize high = self->levels[level + 1].first_link;

  while (low < high)
    {
      gsize middle = (low + high) / 2;

      if (self->links[middle].from < node)
        low = middle + 1;
      else
        high = middle;
    }
  return self->links + low;
}
