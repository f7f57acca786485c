/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-pilot.h"

#include <string.h>

/* In milliseconds. */
#define FIRST_REPEAT 190
#define REPEAT 100
#define RUN 55
#define BRISK 70

typedef struct
{
  gint64 time;
  MazeDirection move;
} Cue;

void
maze_pilot_clear (MazePilot *self)
{
  g_clear_pointer (&self->game, maze_game_free);
  g_clear_pointer (&self->script, g_array_unref);
  g_clear_pointer (&self->held, g_byte_array_unref);
  g_clear_pointer (&self->waiting, g_byte_array_unref);
}

void
maze_pilot_set_game (MazePilot *self, MazeGame *game)
{
  maze_pilot_clear (self);
  *self = (MazePilot){ game,
                       self->runs,
                       g_array_new (FALSE, FALSE, sizeof (Cue)),
                       0,
                       g_byte_array_new (),
                       g_byte_array_new (),
                       .shown = game->position };
}

void
maze_pilot_stop (MazePilot *self)
{
  g_array_set_size (self->script, 0);
  g_byte_array_set_size (self->waiting, 0);
  self->n_played = 0;
  self->is_running = FALSE;
}

static void
make_move (MazePilot *self, MazeDirection move, gint64 pause)
{
  MazeDirection way_on;

  self->is_running = maze_game_move (self->game, move) && self->runs &&
                     maze_game_find_way_on (self->game, &way_on);
  self->next_move_time = self->game->milliseconds + (self->is_running ? RUN
                                                     : self->runs     ? FIRST_REPEAT
                                                                      : pause);
}

void
maze_pilot_press (MazePilot *self, MazeDirection move)
{
  guint8 byte = move;

  /* The keyboard's own repeats come at a pace that differs from desk to desk. */
  if (self->held->len > 0 && memchr (self->held->data, byte, self->held->len) != NULL)
    return;

  g_byte_array_append (self->held, &byte, 1);
  if ((self->is_running || self->waiting->len > 0) &&
      move != maze_direction_opposite (self->game->facing))
    g_byte_array_append (self->waiting, &byte, 1);
  else
    {
      maze_pilot_stop (self);
      make_move (self, move, FIRST_REPEAT);
    }
}

void
maze_pilot_release (MazePilot *self, MazeDirection move)
{
  for (guint i = self->held->len; i-- > 0;)
    if (self->held->data[i] == move)
      g_byte_array_remove_index (self->held, i);
}

void
maze_pilot_release_all (MazePilot *self)
{
  g_byte_array_set_size (self->held, 0);
}

void
maze_pilot_follow (MazePilot *self, const MazePlan *plan, gboolean keeps_time)
{
  maze_pilot_stop (self);
  for (guint i = 0; i < plan->actions->len; i++)
    {
      Cue cue = { keeps_time ? (gint64) (plan->first_slot + i) * MAZE_SLOT_MILLISECONDS
                             : self->game->milliseconds + (gint64) i * BRISK,
                  plan->actions->data[i] };

      if (plan->actions->data[i] != MAZE_WAIT)
        g_array_append_val (self->script, cue);
    }
}

void
maze_pilot_replay (MazePilot *self, const MazeGame *recording)
{
  maze_pilot_set_game (self, maze_game_new (recording->round, recording->is_timed));
  for (guint i = 0; i < recording->moves->len; i++)
    g_array_append_vals (
        self->script,
        &(Cue){ g_array_index (recording->move_times, gint64, i), recording->moves->data[i] }, 1);
}

/* The newest key that leads somewhere, so that holding two slips round a corner. */
static MazeDirection
choose_held (const MazePilot *self)
{
  guint i = self->held->len;

  while (--i > 0 && !maze_tile_is_open (maze_grid_get (
                        self->game->round->document->grid,
                        maze_position_step (self->game->position, self->held->data[i]))))
    continue;
  return self->held->data[i];
}

/* Makes the next move, if one is due by then. */
static gboolean
move_by (MazePilot *self, gint64 time)
{
  const Cue *cue = self->n_played < self->script->len
                       ? &g_array_index (self->script, Cue, self->n_played)
                       : NULL;
  gint64 due = cue != NULL ? cue->time : self->next_move_time;
  MazeDirection move;

  if (due > time || self->game->outcome != MAZE_OUTCOME_NONE ||
      (cue == NULL && !self->is_running && self->waiting->len + self->held->len == 0))
    return FALSE;

  maze_game_wait_until (self->game, due);
  if (cue != NULL)
    {
      maze_game_move (self->game, cue->move);
      self->n_played++;
    }
  else if (self->is_running && maze_game_find_way_on (self->game, &move))
    make_move (self, move, REPEAT);
  else if (self->waiting->len > 0)
    {
      make_move (self, self->waiting->data[0], FIRST_REPEAT);
      g_byte_array_remove_index (self->waiting, 0);
    }
  else if (self->held->len > 0)
    make_move (self, choose_held (self), REPEAT);
  return TRUE;
}

void
maze_pilot_advance (MazePilot *self, gint64 milliseconds)
{
  const GByteArray *moves = self->game->moves;
  gint64 time = self->game->milliseconds + milliseconds;

  while (move_by (self, time))
    continue;
  maze_game_wait_until (self->game, time);

  /* The further the picture is behind, the faster it goes. */
  self->glide += (double) milliseconds / REPEAT * MAX (moves->len - self->n_shown - self->glide, 1);
  for (; self->glide >= 1 && self->n_shown < moves->len; self->glide--)
    self->shown = maze_position_step (self->shown, moves->data[self->n_shown++]);
  if (self->n_shown == moves->len)
    self->glide = 0;
}

gboolean
maze_pilot_locate_picture (const MazePilot *self, double *row, double *column)
{
  gboolean is_moving = self->n_shown < self->game->moves->len;
  MazePosition next = is_moving
                          ? maze_position_step (self->shown, self->game->moves->data[self->n_shown])
                          : self->shown;

  *row = self->shown.row + self->glide * (next.row - self->shown.row);
  *column = self->shown.column + self->glide * (next.column - self->shown.column);
  return is_moving;
}
