/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/maze-game.h"

#include "game/maze-monster.h"
#include "game/maze-sight.h"

static const MazeGrid *
get_grid (const MazeGame *self)
{
  return self->round->document->grid;
}

gboolean
maze_game_can_move (const MazeGame *self, MazeDirection move)
{
  return maze_grid_can_step (get_grid (self), maze_grid_index (get_grid (self), self->position),
                             move);
}

static void
look_around (MazeGame *self)
{
  maze_sight_look_around (self->seen, get_grid (self),
                          maze_grid_index (get_grid (self), self->position));
}

static void
check_monsters (MazeGame *self)
{
  const GPtrArray *monsters = self->round->document->properties->monsters;

  for (guint i = 0; i < monsters->len; i++)
    if (maze_monster_catches (get_grid (self),
                              maze_monster_get_position (
                                  monsters->pdata[i], self->milliseconds / MAZE_TICK_MILLISECONDS),
                              self->position))
      self->outcome = MAZE_OUTCOME_CAUGHT;
}

MazeGame *
maze_game_new (MazeRound *round, gboolean is_timed)
{
  MazeGame *self = g_new0 (MazeGame, 1);

  self->round = maze_round_ref (round);
  self->is_timed = is_timed;
  self->position = round->start;
  self->facing = MAZE_RIGHT;
  self->moves = g_byte_array_new ();
  self->move_times = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->trail = g_byte_array_new ();
  self->prints = g_malloc0 (get_grid (self)->n_indices);
  self->seen = maze_sight_new (get_grid (self));
  look_around (self);
  check_monsters (self);
  return self;
}

void
maze_game_free (MazeGame *self)
{
  maze_round_unref (self->round);
  g_byte_array_unref (self->moves);
  g_array_unref (self->move_times);
  g_byte_array_unref (self->trail);
  g_free (self->prints);
  g_free (self->seen);
  g_free (self);
}

gboolean
maze_game_find_way_back (const MazeGame *self, MazeDirection *move)
{
  if (self->trail->len > 0)
    *move = maze_direction_opposite (self->trail->data[self->trail->len - 1]);
  return self->trail->len > 0;
}

static void
begin_wading (MazeGame *self, MazeDirection move)
{
  const MazeGrid *grid = get_grid (self);
  MazeIndex index = maze_grid_index (grid, self->position);

  if (maze_grid_get_ground (grid, index) > 1)
    self->ready_time = self->milliseconds + (gint64) (maze_grid_get_cost (grid, move, index) *
                                                      MAZE_STEP_MILLISECONDS / MAZE_COST_ONE);
}

gboolean
maze_game_move (MazeGame *self, MazeDirection move)
{
  MazePosition next = maze_board_step (get_grid (self)->board, self->position, move);
  MazeDirection back;
  guint8 byte = move;

  if (self->outcome != MAZE_OUTCOME_NONE || self->milliseconds < self->ready_time)
    return FALSE;
  self->facing = move;
  if (!maze_game_can_move (self, move))
    return FALSE;

  gboolean doubles_back = maze_game_find_way_back (self, &back) && back == move;

  if (doubles_back)
    g_byte_array_set_size (self->trail, self->trail->len - 1);
  else
    g_byte_array_append (self->trail, &byte, 1);
  self->prints[maze_grid_index (get_grid (self), self->position)] =
      (doubles_back ? MAZE_PRINT_DOUBLED_BACK : MAZE_PRINT_ONWARD) | move;
  g_byte_array_append (self->moves, &byte, 1);
  g_array_append_val (self->move_times, self->milliseconds);
  self->position = next;
  begin_wading (self, move);
  look_around (self);

  /* A monster at the exit guards it. */
  if (maze_grid_get (get_grid (self), next) == MAZE_TILE_EXIT)
    self->outcome = MAZE_OUTCOME_ESCAPED;
  check_monsters (self);
  return TRUE;
}

void
maze_game_wait_until (MazeGame *self, gint64 milliseconds)
{
  gint64 limit = self->is_timed ? (gint64) self->round->seconds * 1000 : G_MAXINT64;

  while (self->outcome == MAZE_OUTCOME_NONE && self->milliseconds < milliseconds)
    {
      gint64 next_tick = (self->milliseconds / MAZE_TICK_MILLISECONDS + 1) * MAZE_TICK_MILLISECONDS;

      self->milliseconds = MIN (next_tick, milliseconds);
      if (self->milliseconds >= limit)
        self->outcome = MAZE_OUTCOME_OUT_OF_TIME;
      else if (self->milliseconds == next_tick)
        check_monsters (self);
    }
}

void
maze_game_claim_no_path (MazeGame *self)
{
  if (self->outcome == MAZE_OUTCOME_NONE)
    self->outcome =
        maze_round_has_path (self->round) ? MAZE_OUTCOME_WRONG_CLAIM : MAZE_OUTCOME_RIGHT_CLAIM;
}

/* A diagonal that could be made as two straight moves is no way of its own, or every bend would be
 * a fork. */
static gboolean
is_way (const MazeGame *self, MazeDirection move)
{
  return maze_game_can_move (self, move) &&
         (!maze_grid_is_square (get_grid (self)) || !maze_direction_is_diagonal (move) ||
          (!maze_game_can_move (self, maze_diagonal_get_vertical (move)) &&
           !maze_game_can_move (self, maze_diagonal_get_horizontal (move))));
}

gboolean
maze_game_find_way_on (const MazeGame *self, MazeDirection *move)
{
  guint n_ways = 0;

  for (MazeDirection way = 0; way < get_grid (self)->board->n_moves; way++)
    if (way != maze_direction_opposite (self->facing) && is_way (self, way))
      {
        *move = way;
        n_ways++;
      }
  return n_ways == 1 && self->outcome == MAZE_OUTCOME_NONE;
}

MazePath *
maze_game_build_walk (const MazeGame *self)
{
  return maze_path_new_take (self->round->document->grid->board, self->round->start,
                             g_memdup2 (self->moves->data, self->moves->len), self->moves->len);
}
