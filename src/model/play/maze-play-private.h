/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the files of MazePlay share: maze-play.c runs a game, maze-play-setup.c begins one,
 * maze-play-help.c finds ways, and maze-play-keys.c steers. */

#pragma once

#include "model/play/maze-kept-game.h"
#include "model/play/maze-play.h"
#include "model/play/maze-player-input.h"

struct _MazePlay
{
  GObject parent_instance;

  gboolean is_timed;
  MazeDifficulty difficulty; /* for a maze that was not dealt */
  gboolean has_fog;
  gboolean is_smooth;

  MazePlayState state;
  gboolean is_under_way; /* the clock and the monsters wait for the player's first move */
  MazeJob *job;
  gboolean is_setting_up; /* if there is a job */
  MazePlayerInput input;
  MazePlayerInput replay;
  MazeGameNotes notes;
  MazePath *hint;
  guint hint_moves; /* how many the player had made by then */
  MazePath *walk;
  gboolean shows_solution;
  guint place;
  guint stars;
  gint64 since_the_end;
};

/* After any change. It also notices that the game has ended. */
void maze_play_announce (MazePlay *self);

void maze_play_tell (MazePlay *self, const char *sentence);

/* Takes game. */
void maze_play_begin (MazePlay *self, MazeGame *game);

/* For a MazeJobKind. */
void maze_play_give_up_job (gpointer owner);

/* Whether the player may act. If so, an answer for where they stood is of no more use. */
gboolean maze_play_take_over (MazePlay *self);

gboolean maze_play_has_fog (MazePlay *self);
