/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/maze-player-input.h"

#include "core/boards/maze-cell-geometry.h"

#include <string.h>

/* In milliseconds. */
#define FIRST_REPEAT 190
#define REPEAT MAZE_STEP_MILLISECONDS
#define RUN 55
#define BRISK 70
#define CELL_PERCENT 160 /* of each of those, for a move from cell to cell */
#define CHORD 60         /* between two fingers that mean to come down together */

void
maze_player_input_clear (MazePlayerInput *self)
{
  g_clear_pointer (&self->game, maze_game_free);
  g_clear_pointer (&self->script, g_byte_array_unref);
  g_clear_pointer (&self->times, g_array_unref);
  g_clear_pointer (&self->held, g_byte_array_unref);
  g_clear_pointer (&self->waiting, g_byte_array_unref);
}

void
maze_player_input_set_game (MazePlayerInput *self, MazeGame *game)
{
  maze_player_input_clear (self);
  *self = (MazePlayerInput){ game,
                             self->runs,
                             .held = g_byte_array_new (),
                             .waiting = g_byte_array_new (),
                             .n_shown = game->moves->len,
                             .shown = game->position };
}

void
maze_player_input_stop (MazePlayerInput *self)
{
  g_clear_pointer (&self->script, g_byte_array_unref);
  g_clear_pointer (&self->times, g_array_unref);
  g_byte_array_set_size (self->waiting, 0);
  self->n_played = 0;
  self->is_running = FALSE;
  self->is_in_doorway = FALSE;
  self->is_going_back = FALSE;
  self->awaits_partner = FALSE;
}

static const MazeGrid *
get_grid (const MazePlayerInput *self)
{
  return self->game->round->document->grid;
}

static gint64
get_pace (const MazePlayerInput *self, gint64 milliseconds)
{
  return maze_grid_is_square (get_grid (self)) ? milliseconds : milliseconds * CELL_PERCENT / 100;
}

static gboolean
is_between_cells (const MazePlayerInput *self)
{
  const MazeGame *game = self->game;

  return game->round->is_lattice && maze_grid_is_plain (get_grid (self)) &&
         (game->position.row + game->position.column) % 2 == 1 &&
         maze_game_can_move (game, game->facing);
}

static void
make_move (MazePlayerInput *self, MazeDirection move, gint64 pause)
{
  gboolean has_moved = maze_game_move (self->game, move);
  gboolean was_in_doorway = self->is_in_doorway;
  MazeDirection way_on;

  self->is_running = has_moved && self->runs && maze_game_find_way_on (self->game, &way_on);
  self->is_in_doorway = has_moved && !self->is_running && is_between_cells (self);
  if (self->is_running)
    pause = get_pace (self, RUN);
  else if (self->is_in_doorway)
    pause = 0;
  else if (was_in_doorway)
    pause = (gint64) 2 * REPEAT;
  else
    pause = MAX (self->runs ? FIRST_REPEAT : pause, get_pace (self, REPEAT));
  self->next_move_time = self->game->milliseconds +
                         (gint64) (pause * get_grid (self)->board->lengths[move] / MAZE_COST_ONE);
}

static void
obey (MazePlayerInput *self, MazeKey key, gint64 pause)
{
  MazeDirection move;

  self->awaits_partner = FALSE;
  if (maze_steer (self->game, key, &move))
    make_move (self, move, pause);
  else
    self->next_move_time = self->game->milliseconds + REPEAT;
}

static gboolean
leads_somewhere (const MazePlayerInput *self, MazeKey key)
{
  MazeDirection move;

  return maze_steer (self->game, key, &move);
}

/* Whether the two newest keys make a diagonal that the player can take. */
static gboolean
find_chord (const MazePlayerInput *self, MazeDirection *diagonal)
{
  if (self->held->len < 2 || !maze_board_has_slants (get_grid (self)->board))
    return FALSE;

  const guint8 *keys = self->held->data + self->held->len - 2;
  MazePosition here = { 0, 0 };

  return keys[0] < MAZE_MAX_MOVES && keys[1] < MAZE_MAX_MOVES &&
         maze_direction_find_towards (
             here, maze_position_step (maze_position_step (here, keys[0]), keys[1]), diagonal) &&
         maze_direction_is_diagonal (*diagonal) && leads_somewhere (self, *diagonal);
}

/* The newest key that leads somewhere, so that holding two slips round a corner. Stairs take a
 * press each, or they would lead up and down for ever. */
static MazeKey
choose_held (const MazePlayerInput *self)
{
  MazeDirection diagonal;

  if (find_chord (self, &diagonal))
    return diagonal;
  for (guint i = self->held->len; i-- > 0;)
    if (self->held->data[i] < MAZE_KEY_UPSTAIRS && leads_somewhere (self, self->held->data[i]))
      return self->held->data[i];
  return MAZE_N_KEYS;
}

static void
play_script (MazePlayerInput *self)
{
  MazeDirection move = self->script->data[self->n_played++];

  if (move != MAZE_WAIT)
    maze_game_move (self->game, move);
  self->next_move_time = self->keeps_time ? self->next_move_time + MAZE_SLOT_MILLISECONDS
                                          : self->game->milliseconds + get_pace (self, BRISK);
}

static void
go_back (MazePlayerInput *self)
{
  MazeDirection back;

  self->is_going_back = maze_game_find_way_back (self->game, &back) &&
                        maze_game_move (self->game, back) && is_between_cells (self);
  self->next_move_time = self->game->milliseconds + (self->is_going_back ? 0 : BRISK);
}

/* Makes the next move, if one is due by then. */
static gboolean
move_by (MazePlayerInput *self, gint64 time)
{
  gboolean is_scripted = self->script != NULL && self->n_played < self->script->len;
  gboolean goes_on = self->is_running || self->is_in_doorway || self->is_going_back;
  gint64 due = is_scripted && self->times != NULL
                   ? g_array_index (self->times, gint64, self->n_played)
                   : MAX (self->next_move_time, self->game->ready_time);
  MazeDirection move;

  if (due > time || self->game->outcome != MAZE_OUTCOME_NONE ||
      (!is_scripted && !goes_on && self->waiting->len + self->held->len == 0))
    return FALSE;

  maze_game_wait_until (self->game, due);
  if (is_scripted)
    play_script (self);
  else if (self->is_going_back)
    go_back (self);
  else if (self->is_in_doorway)
    make_move (self, self->game->facing, REPEAT);
  else if (self->is_running && maze_game_find_way_on (self->game, &move))
    make_move (self, move, REPEAT);
  else if (self->waiting->len > 0)
    {
      obey (self, self->waiting->data[0], FIRST_REPEAT);
      g_byte_array_remove_index (self->waiting, 0);
    }
  else
    obey (self, choose_held (self), REPEAT);
  return TRUE;
}

static void
move_after (MazePlayerInput *self, gint64 pause)
{
  self->next_move_time = self->game->milliseconds + pause;
  while (move_by (self, self->game->milliseconds))
    continue;
}

static gboolean
turns_back (const MazePlayerInput *self, MazeKey key)
{
  MazeDirection move;

  return maze_steer (self->game, key, &move) &&
         move == maze_direction_opposite (self->game->facing);
}

void
maze_player_input_press (MazePlayerInput *self, MazeKey key)
{
  guint8 byte = key;
  MazeDirection diagonal;

  /* The keyboard's own repeats come at a pace that differs from desk to desk. */
  if (self->held->len > 0 && memchr (self->held->data, byte, self->held->len) != NULL)
    return;

  g_byte_array_append (self->held, &byte, 1);

  /* While wading only the last key counts, or impatient ones would carry the player far. */
  gboolean is_wading = self->game->ready_time > self->game->milliseconds;
  gboolean is_chord = find_chord (self, &diagonal);
  gboolean is_in_doorway = self->is_in_doorway && !turns_back (self, key);

  if ((self->is_running || (self->waiting->len > 0 && !is_wading && !is_chord)) &&
      !turns_back (self, key))
    {
      g_byte_array_append (self->waiting, &byte, 1);
      return;
    }

  maze_player_input_stop (self);
  g_byte_array_append (self->waiting, &(guint8){ is_chord ? diagonal : key }, 1);
  self->is_in_doorway = is_in_doorway;
  self->awaits_partner =
      !is_chord && maze_board_has_slants (get_grid (self)->board) && key < MAZE_N_SIDES;
  move_after (self, self->awaits_partner ? CHORD : 0);
}

void
maze_player_input_release (MazePlayerInput *self, MazeKey key)
{
  MazeDirection diagonal;

  /* Nor do two fingers come up together. */
  if (find_chord (self, &diagonal))
    self->next_move_time = MAX (self->next_move_time, self->game->milliseconds + CHORD);
  for (guint i = self->held->len; i-- > 0;)
    if (self->held->data[i] == key)
      g_byte_array_remove_index (self->held, i);
  if (self->awaits_partner && self->held->len == 0)
    move_after (self, 0);
}

void
maze_player_input_release_all (MazePlayerInput *self)
{
  g_byte_array_set_size (self->held, 0);
}

void
maze_player_input_follow (MazePlayerInput *self, const MazePlan *plan, gboolean keeps_time)
{
  maze_player_input_stop (self);
  self->script = g_byte_array_ref (plan->actions);
  self->keeps_time = keeps_time;
  self->next_move_time =
      keeps_time ? (gint64) plan->first_slot * MAZE_SLOT_MILLISECONDS : self->game->milliseconds;
}

void
maze_player_input_step_back (MazePlayerInput *self)
{
  maze_player_input_stop (self);
  self->is_going_back = TRUE;
  move_after (self, 0);
}

void
maze_player_input_replay (MazePlayerInput *self, const MazeGame *recording)
{
  maze_player_input_set_game (self, maze_game_new (recording->round, recording->is_timed));
  self->script = g_byte_array_ref (recording->moves);
  self->times = g_array_ref (recording->move_times);
}

/* That of the move which the picture is making, if any. */
static double
get_shown_cost (const MazePlayerInput *self)
{
  if (self->n_shown == self->game->moves->len)
    return 1;

  const MazeGrid *grid = get_grid (self);
  MazeDirection move = self->game->moves->data[self->n_shown];

  return maze_cost_to_double (maze_grid_get_cost (
      grid, move, maze_grid_index (grid, maze_board_step (grid->board, self->shown, move))));
}

void
maze_player_input_advance (MazePlayerInput *self, gint64 milliseconds)
{
  const GByteArray *moves = self->game->moves;
  gint64 time = self->game->milliseconds + milliseconds;

  while (move_by (self, time))
    continue;
  maze_game_wait_until (self->game, time);

  /* The further the picture is behind, the faster it goes. */
  self->glide += (double) milliseconds / (double) get_pace (self, REPEAT) / get_shown_cost (self) *
                 MAX (moves->len - self->n_shown - self->glide, 1);
  for (; self->glide >= 1 && self->n_shown < moves->len; self->glide--)
    self->shown =
        maze_board_step (get_grid (self)->board, self->shown, moves->data[self->n_shown++]);
  if (self->n_shown == moves->len)
    self->glide = 0;
}

gboolean
maze_player_input_locate_picture (const MazePlayerInput *self, MazePoint *point)
{
  const MazeBoard *board = get_grid (self)->board;
  gboolean is_moving = self->n_shown < self->game->moves->len;

  /* Into costly ground it plunges and then creeps, so that it is soon where the monsters see it. */
  double share = get_shown_cost (self) >= 2 ? self->glide * (2 - self->glide) : self->glide;

  *point = is_moving ? maze_move_get_point (board, self->shown,
                                            self->game->moves->data[self->n_shown], share)
                     : maze_board_get_centre (board, self->shown);
  return is_moving;
}
