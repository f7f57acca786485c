/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/maze-round.h"

typedef enum
{
  MAZE_OUTCOME_NONE,
  MAZE_OUTCOME_ESCAPED,
  MAZE_OUTCOME_RIGHT_CLAIM,
  MAZE_OUTCOME_WRONG_CLAIM,
  MAZE_OUTCOME_OUT_OF_TIME,
  MAZE_OUTCOME_CAUGHT,
} MazeOutcome;

/* What the player has left on a tile: 0, or one of these two plus the MazeDirection last taken
 * there. */
enum
{
  MAZE_PRINT_ONWARD = 4,
  MAZE_PRINT_DOUBLED_BACK = 8,
  MAZE_PRINT_DIRECTION = 3,
};

/* The rules of play. It has no clock: time is passed in. Once it has an outcome, nothing changes
 * it. The fields are there to be read. */
typedef struct
{
  MazeRound *round;
  gboolean is_timed;
  MazeOutcome outcome;
  gint64 milliseconds;
  MazePosition position;
  MazeDirection facing;
  GByteArray *moves;  /* MazeDirection, for each step taken */
  GArray *move_times; /* gint64 */
  guint8 *prints;     /* for each index of the grid */
  guint8 *seen;       /* the same: whether the player has had it in sight */

  /*< private >*/
  GByteArray *trail; /* the moves that have not been taken back */
} MazeGame;

MazeGame *maze_game_new (MazeRound *round, gboolean is_timed);
void maze_game_free (MazeGame *self);

/* Each returns whether the player moved. */
gboolean maze_game_move (MazeGame *self, MazeDirection move);
gboolean maze_game_step_back (MazeGame *self);

/* Lets time pass up to then, and the monsters move. */
void maze_game_wait_until (MazeGame *self, gint64 milliseconds);

void maze_game_claim_no_path (MazeGame *self);

/* Whether the player is in a corridor with one way on, and which that is. */
gboolean maze_game_find_way_on (const MazeGame *self, MazeDirection *move);

/* Every step taken. */
MazePath *maze_game_build_walk (const MazeGame *self);

static inline gboolean
maze_outcome_is_win (MazeOutcome outcome)
{
  return outcome == MAZE_OUTCOME_ESCAPED || outcome == MAZE_OUTCOME_RIGHT_CLAIM;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeGame, maze_game_free)
