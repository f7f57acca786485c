/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From directions on the screen to the moves of any board, and back. */

#pragma once

#include "game/maze-game.h"

/* A MazeDirection as it points on the screen, or one of these. */
typedef guint MazeKey;

enum
{
  MAZE_KEY_UPSTAIRS = MAZE_MAX_MOVES,
  MAZE_KEY_DOWNSTAIRS,
  MAZE_N_KEYS,
};

/* Whether four arrows are too few for the board, so that two at once make a key of their own. */
static inline gboolean
maze_board_has_slants (const MazeBoard *board)
{
  return board->n_moves > MAZE_N_SIDES && (board->type == NULL || board->type->rare_moves == 0);
}

static inline gboolean
maze_move_takes_stairs (const MazeBoard *board, MazeDirection move)
{
  return board->kind == MAZE_BOARD_LEVELS && move >= MAZE_N_SIDES;
}

/* The open way from the player's place that lies nearest to where the key points. Each has a key
 * of its own. Where there is one flight of stairs, either key for them takes it. */
gboolean maze_steer (const MazeGame *game, MazeKey key, MazeDirection *move);

/* The place in the picture at that share of a move. It follows a ring, and leaps at stairs. */
MazePoint maze_move_get_point (const MazeBoard *board, MazePosition from, MazeDirection move,
                               double share);
