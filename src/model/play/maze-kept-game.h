/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game that was left unfinished, kept in the user's state folder as its moves. There is room for
 * one that was dealt and one on the person's own maze, so that trying a drawing costs no level. */

#pragma once

#include "game/maze-game.h"
#include "generate/maze-deal.h"

/* Tells one maze from another. */
typedef struct
{
  char digits[33];
} MazeFingerprint;

MazeFingerprint maze_fingerprint_take (const MazeDocument *document);

/* What there is to know of a game besides the game itself. */
typedef struct
{
  gboolean is_dealt;
  MazeDeal deal;
  MazeFingerprint open_maze; /* which it is played on; or if it was dealt, in place of */
  gboolean was_helped;
  gboolean is_second_go;
} MazeGameNotes;

typedef struct
{
  MazeGameNotes notes;
  MazePosition start;
  MazeDifficulty difficulty;

  /*< private >*/
  GKeyFile *file;
} MazeKeptGame;

gboolean maze_kept_game_save (const MazeGame *game, const MazeGameNotes *notes, GError **error);

/* Removes what is kept, if it is that game. */
void maze_kept_game_discard (const MazeGameNotes *notes);

/* The dealt game stays, but no longer in place of any open maze. */
void maze_kept_game_put_dealt_aside (void);

/* NULL if there is none that can be read. */
MazeKeptGame *maze_kept_game_load (gboolean is_dealt);
void maze_kept_game_free (MazeKeptGame *self);

/* Whether it has the same code; or if it was not dealt, the same maze. */
gboolean maze_kept_game_matches (const MazeKeptGame *self, const MazeGameNotes *notes);

/* Makes its moves again. NULL if they do not fit the round. */
MazeGame *maze_kept_game_resume (const MazeKeptGame *self, MazeRound *round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeKeptGame, maze_kept_game_free)
