/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "marking/maze-itinerary.h"

#include "core/maze-step.h"
#include "formats/maze-notation.h"

MazeCompass
maze_compass_clockwise (const MazeGrid *grid, int first)
{
  MazeCompass self = { 0 };

  for (MazeDirection move = 0; move < grid->board->n_moves && maze_grid_is_square (grid); move++)
    self.numbers[move] = maze_notation_number_move (grid, move) - 1 + first;
  return self;
}

#define UNSEEN G_MAXINT

static gboolean
learn (MazeCompass *self, MazeDirection move, int number)
{
  if (self->numbers[move] != UNSEEN)
    return self->numbers[move] == number;
  for (MazeDirection other = 0; other < MAZE_MAX_MOVES; other++)
    if (self->numbers[other] == number)
      return FALSE;
  self->numbers[move] = number;
  return TRUE;
}

gboolean
maze_compass_infer (MazeCompass *self, const GPtrArray *itineraries, const MazeGrid *grid)
{
  MazeCompass usual = maze_compass_clockwise (grid, 1);
  guint n_unlike_from_1 = 0;
  guint n_unlike_from_0 = 0;
  gboolean ends_in_minus_1 = FALSE; /* as no program does that counts like Mazewright */

  for (MazeDirection move = 0; move < MAZE_MAX_MOVES; move++)
    self->numbers[move] = UNSEEN;
  for (guint i = 0; i < itineraries->len; i++)
    {
      const MazeItinerary *itinerary = itineraries->pdata[i];

      if (maze_itinerary_is_adrift (itinerary) || !maze_grid_is_square (grid))
        return FALSE;
      ends_in_minus_1 |= maze_itinerary_get_last (itinerary)->claim == -1;
      for (guint step = 1; step < itinerary->stops->len; step++)
        {
          const MazeStop *from = maze_itinerary_get (itinerary, step - 1);
          MazeDirection move;

          if (from->claim < 0 || from->claim > (int) grid->board->n_moves ||
              !maze_position_find_direction (from->tile, from[1].tile, &move))
            continue;
          if (!learn (self, move, from->claim))
            return FALSE;
          n_unlike_from_1 += from->claim != usual.numbers[move];
          n_unlike_from_0 += from->claim != usual.numbers[move] - 1;
        }
    }
  return ends_in_minus_1 || MIN (n_unlike_from_1, n_unlike_from_0) > 1;
}

MazeItinerary *
maze_itinerary_new (void)
{
  MazeItinerary *self = g_new0 (MazeItinerary, 1);

  self->stops = g_array_new (FALSE, FALSE, sizeof (MazeStop));
  return self;
}

void
maze_itinerary_free (MazeItinerary *self)
{
  g_array_unref (self->stops);
  g_clear_pointer (&self->letters, g_byte_array_unref);
  g_clear_pointer (&self->heads, g_array_unref);
  g_free (self);
}

guint
maze_itinerary_count_steps (const MazeItinerary *self)
{
  if (maze_itinerary_is_adrift (self))
    return self->letters->len;
  return self->stops->len - (maze_itinerary_get_last (self)->claim == MAZE_NO_CLAIM);
}

gboolean
maze_itinerary_ends_on_exit (const MazeItinerary *self, const MazeGrid *grid)
{
  if (!maze_itinerary_is_adrift (self))
    return maze_grid_get (grid, maze_itinerary_get_last (self)->tile) == MAZE_TILE_EXIT;
  for (guint i = 0; i < self->heads->len; i++)
    if (maze_grid_get (grid, g_array_index (self->heads, MazePosition, i)) == MAZE_TILE_EXIT)
      return TRUE;
  return FALSE;
}

static MazePosition
follow_letter (const MazeGrid *grid, MazePosition from, guint8 letter)
{
  MazeDirection move;

  return maze_board_parse_letter (grid->board, from, (char) letter, &move)
             ? maze_board_step (grid->board, from, move)
             : MAZE_NO_CELL;
}

static MazePosition
get_entrance (const MazeGrid *grid, guint i)
{
  return i < grid->entrances->len
             ? maze_grid_position (grid, g_array_index (grid->entrances, MazeIndex, i))
             : (MazePosition){ 0, 0 };
}

static void
add_moves_adrift (MazeItinerary *self, const MazeGrid *grid, const GByteArray *letters)
{
  if (self->letters == NULL)
    {
      self->letters = g_byte_array_new ();
      self->heads = g_array_new (FALSE, FALSE, sizeof (MazePosition));
      for (guint i = 0; i < grid->entrances->len; i++)
        g_array_append_vals (self->heads, (MazePosition[]){ get_entrance (grid, i) }, 1);
    }
  g_byte_array_append (self->letters, letters->data, letters->len);
  for (guint i = 0; i < self->heads->len; i++)
    {
      MazePosition *head = &g_array_index (self->heads, MazePosition, i);

      for (guint step = 0; step < letters->len && maze_tile_is_open (maze_grid_get (grid, *head));
           step++)
        *head = follow_letter (grid, *head, letters->data[step]);
    }
}

void
maze_itinerary_add_moves (MazeItinerary *self, const MazeGrid *grid, const GByteArray *letters)
{
  if (self->stops->len == 0)
    {
      add_moves_adrift (self, grid, letters);
      return;
    }
  for (guint i = 0; i < letters->len; i++)
    {
      MazeStop stop = {
        follow_letter (grid, maze_itinerary_get_last (self)->tile, letters->data[i]), MAZE_NO_CLAIM
      };

      g_array_append_val (self->stops, stop);
    }
}

gboolean
maze_itinerary_turn_forwards (MazeItinerary *self, const MazeGrid *grid)
{
  if (self->stops->len < 2)
    return FALSE;

  MazeStop *first = maze_itinerary_get (self, 0);
  MazeStop *last = maze_itinerary_get_last (self);
  MazeTile start = maze_grid_get (grid, first->tile);

  if (start == MAZE_TILE_ENTRANCE ||
      (start != MAZE_TILE_EXIT && maze_grid_get (grid, last->tile) != MAZE_TILE_ENTRANCE))
    return FALSE;
  for (; first < last; first++, last--)
    {
      MazeStop other = *first;

      *first = *last;
      *last = other;
    }
  return TRUE;
}

/* On a board of cells a digit is a letter like any other. */
static gboolean
claims (const MazeStop *stop, const MazeGrid *grid, const MazeCompass *compass, MazeDirection move)
{
  char letter = maze_board_get_letter (grid->board, stop->tile, move);

  return stop->claim == MAZE_NAMED_CLAIM (letter) ||
         stop->claim == (maze_grid_is_square (grid) ? compass->numbers[move] : letter - '0');
}

/* Many books leave the exit out of their triples, since the last direction leads there. */
static gboolean
find_implied_stop (const MazeStop *last, const MazeGrid *grid, const MazeCompass *compass,
                   MazeStop *implied)
{
  if (maze_grid_get (grid, last->tile) != MAZE_TILE_EXIT)
    for (MazeDirection move = 0; move < grid->board->n_moves; move++)
      if (claims (last, grid, compass, move))
        {
          *implied = (MazeStop){ maze_board_step (grid->board, last->tile, move), MAZE_NO_CLAIM };
          return TRUE;
        }
  return FALSE;
}

static MazeFault
judge_step (const MazeGrid *grid, const MazeCompass *compass, GHashTable *trodden,
            const MazeStop *from, MazePosition to, guint8 *move)
{
  MazeTile tile = maze_grid_get (grid, to);
  MazeDirection way;

  if (maze_grid_get (grid, from->tile) == MAZE_TILE_EXIT)
    return MAZE_FAULT_PAST_EXIT;
  if (!maze_grid_is_square (grid) && maze_position_equal (to, MAZE_NO_CELL))
    return MAZE_FAULT_WALL;
  if (!maze_board_find_move (grid->board, from->tile, to, &way) || way >= grid->board->n_moves)
    return MAZE_FAULT_JUMP;
  *move = way;
  if (from->claim != MAZE_NO_CLAIM && !claims (from, grid, compass, way))
    return MAZE_FAULT_WRONG_DIRECTION;
  if (!maze_grid_contains (grid, to))
    return MAZE_FAULT_OUTSIDE;
  if (!maze_tile_is_open (tile))
    return MAZE_FAULT_WALL;
  if (!maze_grid_can_step (grid, maze_grid_index (grid, from->tile), way))
    return maze_grid_is_square (grid) ? MAZE_FAULT_CORNER : MAZE_FAULT_WALL;
  if (!g_hash_table_add (trodden, GUINT_TO_POINTER (maze_grid_index (grid, to))))
    return MAZE_FAULT_REVISIT;
  return tile == MAZE_TILE_ENTRANCE ? MAZE_FAULT_OTHER_ENTRANCE : MAZE_FAULT_NONE;
}

static MazeAttempt *
walk_stops (const MazeItinerary *self, const MazeGrid *grid, const MazeCompass *compass)
{
  MazeAttempt *attempt = g_new0 (MazeAttempt, 1);
  MazeStop here = *maze_itinerary_get (self, 0);
  MazePosition start = here.tile;
  MazeStop implied = { 0 };

  attempt->steps = self->stops->len - 1 +
                   find_implied_stop (maze_itinerary_get_last (self), grid, compass, &implied);
  attempt->wrong_tile = start;
  if (maze_grid_get (grid, start) != MAZE_TILE_ENTRANCE)
    {
      attempt->fault = MAZE_FAULT_WRONG_START;
      return attempt;
    }

  g_autoptr (GHashTable) trodden = g_hash_table_new (NULL, NULL);
  guint8 *moves = g_malloc (attempt->steps + 1);
  guint n_right = 0;

  g_hash_table_add (trodden, GUINT_TO_POINTER (maze_grid_index (grid, start)));
  for (; n_right < attempt->steps; n_right++)
    {
      MazeStop next =
          n_right + 1 < self->stops->len ? *maze_itinerary_get (self, n_right + 1) : implied;

      attempt->wrong_tile =
          maze_grid_is_square (grid) || maze_board_has_cell (grid->board, next.tile) ? next.tile
                                                                                     : here.tile;
      attempt->fault = judge_step (grid, compass, trodden, &here, next.tile, &moves[n_right]);
      if (attempt->fault != MAZE_FAULT_NONE)
        break;
      here = next;
    }
  if (attempt->fault == MAZE_FAULT_NONE && maze_grid_get (grid, here.tile) != MAZE_TILE_EXIT)
    attempt->fault = MAZE_FAULT_STOPS_SHORT;
  attempt->right_part = maze_path_new_take (grid->board, start, moves, n_right);
  if (attempt->fault == MAZE_FAULT_NONE)
    attempt->cost = maze_path_get_cost (attempt->right_part, grid);
  else
    attempt->first_wrong_step = n_right + 1;
  return attempt;
}

MazeAttempt *
maze_itinerary_walk (const MazeItinerary *self, const MazeGrid *grid, const MazeCompass *compass)
{
  MazeAttempt *best = NULL;

  if (!maze_itinerary_is_adrift (self))
    return walk_stops (self, grid, compass);
  for (guint i = 0; best == NULL || (i < grid->entrances->len && best->fault != MAZE_FAULT_NONE);
       i++)
    {
      g_autoptr (MazeItinerary) moored = maze_itinerary_new ();

      g_array_append_vals (moored->stops, &(MazeStop){ get_entrance (grid, i), MAZE_NO_CLAIM }, 1);
      maze_itinerary_add_moves (moored, grid, self->letters);

      g_autoptr (MazeAttempt) attempt = walk_stops (moored, grid, compass);

      if (best == NULL || attempt->fault == MAZE_FAULT_NONE ||
          attempt->first_wrong_step > best->first_wrong_step)
        {
          g_clear_pointer (&best, maze_attempt_free);
          best = g_steal_pointer (&attempt);
        }
    }
  return best;
}
