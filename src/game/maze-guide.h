/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/maze-game.h"
#include "game/maze-planner.h"

/* Ways for a player who asks. A question copies what it needs of a game, so that it can be answered
 * on another thread. */
typedef struct _MazeQuestion MazeQuestion;

/* The best way to an exit, clear of the monsters. */
MazeQuestion *maze_question_new_for_exit (const MazeGame *game);

/* A way to an open tile, with no regard for monsters. Sets is_help unless the player could see the
 * way for themselves: the tile is in a straight open line, or was trodden before. */
MazeQuestion *maze_question_new_for_tile (const MazeGame *game, MazePosition tile,
                                          gboolean *is_help);

/* Sets plan to NULL if there is no way. Fails as maze_plan_find() does. */
gboolean maze_question_answer (const MazeQuestion *self, MazePlan **plan, MazeProgress *progress,
                               GError **error);

void maze_question_free (MazeQuestion *self);

/* The beginning of a way, until just past the next fork. */
MazePath *maze_hint_new_next_turn (const MazePath *way, const MazeGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeQuestion, maze_question_free)
