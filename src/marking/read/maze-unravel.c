/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "marking/read/maze-unravel.h"

typedef struct
{
  const GArray *mentions;
  const MazeGrid *grid;
  MazeConvention convention;
  gboolean labels_every_step;
  MazeItineraries *result;

  MazeItinerary *open; /* the path that is being read, or NULL */
  const MazeMention *first;
  const MazeMention *last;
} Unraveller;

MazeItineraries *
maze_itineraries_new (void)
{
  MazeItineraries *self = g_new0 (MazeItineraries, 1);

  self->itineraries = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_itinerary_free);
  return self;
}

void
maze_itineraries_free (MazeItineraries *self)
{
  g_ptr_array_unref (self->itineraries);
  g_free (self);
}

gsize
maze_itineraries_count_steps (const MazeItineraries *self)
{
  gsize steps = 0;

  for (guint i = 0; i < self->itineraries->len; i++)
    steps += maze_itinerary_count_steps (self->itineraries->pdata[i]);
  return steps;
}

/* NULL past either end. */
static const MazeMention *
get_mention (const Unraveller *self, guint i)
{
  return i < self->mentions->len ? &g_array_index (self->mentions, MazeMention, i) : NULL;
}

static MazeStop
locate (const Unraveller *self, const MazeMention *mention)
{
  MazePosition tile =
      maze_board_find_position (self->grid->board, mention->stop.numbers, self->convention.origin);

  return (MazeStop){ self->convention.is_transposed ? (MazePosition){ tile.column, tile.row }
                                                    : tile,
                     mention->stop.claim };
}

static gboolean
are_adjacent (const Unraveller *self, MazePosition a, MazePosition b)
{
  MazeDirection move;

  return maze_board_find_move (self->grid->board, a, b, &move);
}

static gboolean
is_end (MazeTile tile)
{
  return tile == MAZE_TILE_ENTRANCE || tile == MAZE_TILE_EXIT;
}

static gboolean
shares_line (const MazeMention *mention, const MazeMention *other)
{
  return other != NULL && other->line == mention->line;
}

/* Such as "Size: 9 8", or "Step 3: (2,2)". */
static gboolean
is_labelled_alone (const Unraveller *self, guint i)
{
  const MazeMention *mention = get_mention (self, i);

  return mention->is_among_words && (mention->moves == NULL || mention->moves->len == 1) &&
         !shares_line (mention, get_mention (self, i - 1)) &&
         !shares_line (mention, get_mention (self, i + 1));
}

static gboolean
labels_most_steps (const Unraveller *self)
{
  gsize n_labelled = 0;
  gsize n_others = 0;

  for (guint i = 0; i < self->mentions->len; i++)
    if (is_labelled_alone (self, i))
      n_labelled++;
    else
      n_others += get_mention (self, i)->moves != NULL ? get_mention (self, i)->moves->len : 1;
  return n_labelled >= n_others;
}

/* Whether it is labelled like the one before it, as "Step 3" is after "Step 2". */
static gboolean
is_in_series (const Unraveller *self, guint i)
{
  return self->labels_every_step && i > 0 && i < self->mentions->len &&
         is_labelled_alone (self, i) && is_labelled_alone (self, i - 1) &&
         get_mention (self, i)->label == get_mention (self, i - 1)->label;
}

static gboolean
is_next_to (const Unraveller *self, const MazeMention *mention, const MazeMention *other)
{
  return other != NULL && mention->has_stop && other->has_stop &&
         are_adjacent (self, locate (self, mention).tile, locate (self, other).tile);
}

static gboolean
is_aside (const Unraveller *self, guint i)
{
  const MazeMention *mention = get_mention (self, i);

  return is_labelled_alone (self, i) && !is_next_to (self, mention, get_mention (self, i - 1)) &&
         !is_next_to (self, mention, get_mention (self, i + 1));
}

static gboolean
moves_go_on (const Unraveller *self, const MazeMention *mention)
{
  gboolean is_one_a_line =
      mention->moves->len == 1 && self->last->moves != NULL && self->last->moves->len == 1;
  gboolean is_wrapped = mention->gap == MAZE_GAP_LINE && !self->convention.is_list;

  return !mention->has_stop && (is_one_a_line || is_wrapped) &&
         !maze_itinerary_ends_on_exit (self->open, self->grid);
}

/* It must not matter here whether the paths are printed from the entrance or from the exit. */
static gboolean
stops_go_on (const Unraveller *self, guint i)
{
  const MazeMention *mention = get_mention (self, i);
  MazePosition from = maze_itinerary_get_last (self->open)->tile;
  MazePosition to = locate (self, mention).tile;
  MazeTile first = maze_grid_get (self->grid, maze_itinerary_get (self->open, 0)->tile);
  MazeTile last = maze_grid_get (self->grid, from);
  MazeTile next = maze_grid_get (self->grid, to);
  gboolean is_whole = is_end (last) && last != first;
  gboolean starts_again = is_end (next) && next == first;
  gboolean is_set_apart =
      (mention->gap == MAZE_GAP_WORDS || self->last->is_among_words) && !is_in_series (self, i);

  if (mention->gap == MAZE_GAP_NONE)
    return !(is_whole && starts_again);
  if (are_adjacent (self, from, to))
    return !(is_whole && is_end (next)) &&
           !(starts_again && shares_line (mention, get_mention (self, i + 1)));
  return !is_whole && !starts_again && !(is_set_apart && (is_end (last) || is_end (next)));
}

static gboolean
goes_on (const Unraveller *self, guint i)
{
  const MazeMention *mention = get_mention (self, i);

  if (self->open == NULL || mention->gap == MAZE_GAP_ENTRY)
    return FALSE;
  return mention->moves != NULL ? moves_go_on (self, mention)
                                : self->last->moves == NULL && stops_go_on (self, i);
}

static gboolean
only_names_ends (const Unraveller *self)
{
  const MazeStop *first = maze_itinerary_get (self->open, 0);
  const MazeStop *last = maze_itinerary_get_last (self->open);
  guint i = self->first - get_mention (self, 0);

  if (is_in_series (self, i) || is_in_series (self, i + 1))
    return FALSE;
  return self->first->is_among_words && self->last->is_among_words && self->open->stops->len <= 2 &&
         first->claim == MAZE_NO_CLAIM && is_end (maze_grid_get (self->grid, first->tile)) &&
         is_end (maze_grid_get (self->grid, last->tile)) &&
         !are_adjacent (self, first->tile, last->tile);
}

static void
close_path (Unraveller *self)
{
  MazeItineraries *result = self->result;

  if (self->open != NULL && (self->last->moves != NULL || !only_names_ends (self)))
    {
      g_ptr_array_add (result->itineraries, g_steal_pointer (&self->open));
      if (self->first->follows_shortest)
        result->called_shortest = result->itineraries->len;
    }
  g_clear_pointer (&self->open, maze_itinerary_free);
}

MazeItineraries *
maze_unravel (const GArray *mentions, const MazeGrid *grid, MazeConvention convention)
{
  Unraveller self = { mentions, grid, convention, .result = maze_itineraries_new () };

  self.labels_every_step = labels_most_steps (&self);
  for (guint i = 0; i < mentions->len; i++)
    {
      const MazeMention *mention = get_mention (&self, i);
      MazeStop stop = locate (&self, mention);

      self.result->n_lines += !shares_line (mention, get_mention (&self, i - 1));
      self.result->has_words |= mention->is_among_words;
      if (!self.labels_every_step && is_aside (&self, i))
        continue;
      if (!goes_on (&self, i))
        {
          close_path (&self);
          self.open = maze_itinerary_new ();
          self.first = mention;
        }
      self.last = mention;
      if (mention->has_stop)
        g_array_append_val (self.open->stops, stop);
      if (mention->moves != NULL)
        maze_itinerary_add_moves (self.open, grid, mention->moves);
    }
  close_path (&self);
  return self.result;
}
