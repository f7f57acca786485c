/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/maze-round.h"

#define MAZE_MIN_DEALT_SIDE 7
#define MAZE_MAX_DEALT_SIDE 2001

/* All that decides a fresh game. */
typedef struct
{
  MazeDifficulty difficulty;
  gboolean is_custom;    /* if not, the difficulty gives the size and the monsters */
  gboolean is_challenge; /* there may be no path */
  int rows;
  int columns;
  guint monsters;
  guint seed;
  guint level; /* of the Journey, which decides all else; or 0 */
} MazeDeal;

MazeDeal maze_deal_preset (MazeDifficulty difficulty, gboolean is_challenge, guint seed);

/* A code such as "N-48213", which gives the same game in every release. It does not tell whether
 * there is a path. That of a level of the Journey is such as "J-7". */
char *maze_deal_to_code (const MazeDeal *self);
gboolean maze_deal_from_code (MazeDeal *self, const char *code);

/* Fails as maze_generate() does. */
MazeRound *maze_deal (const MazeDeal *self, MazeProgress *progress, GError **error);
