/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the player does by key. */

#include "model/play/maze-play-private.h"

void
maze_play_press (MazePlay *self, MazeKey key)
{
  if (!maze_play_take_over (self))
    return;

  self->is_under_way = TRUE;
  maze_player_input_press (&self->input, key);
  maze_play_announce (self);
}

void
maze_play_release (MazePlay *self, MazeKey key)
{
  if (self->state != MAZE_PLAY_RUNNING)
    return;

  maze_player_input_release (&self->input, key);
  maze_play_announce (self);
}

void
maze_play_release_all (MazePlay *self)
{
  if (self->state != MAZE_PLAY_IDLE)
    maze_player_input_release_all (&self->input);
}

void
maze_play_step_back (MazePlay *self)
{
  if (!maze_play_take_over (self))
    return;

  self->is_under_way |= self->input.game->moves->len > 0;
  maze_player_input_step_back (&self->input);
  maze_play_announce (self);
}

void
maze_play_claim_no_path (MazePlay *self)
{
  if (!maze_play_may_have_no_path (self) || !maze_play_take_over (self))
    return;

  maze_game_claim_no_path (self->input.game);
  maze_play_announce (self);
}
