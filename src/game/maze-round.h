/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-document.h"
#include "core/maze-progress.h"
#include "core/maze-random.h"

typedef enum
{
  MAZE_DIFFICULTY_EASY,
  MAZE_DIFFICULTY_NORMAL,
  MAZE_DIFFICULTY_HARD,
  MAZE_N_DIFFICULTIES,
} MazeDifficulty;

/* All that is settled before a game begins. It does not change once games use it. */
typedef struct
{
  MazeDocument *document;
  MazePosition start;
  MazeDifficulty difficulty;
  guint seconds;
  gboolean is_lattice;
  gboolean has_costs;

  /* The most that earn a star, in a level of the Journey; else 0. */
  guint par_seconds;
  guint par_cost;

  /* The walls that cut the exit off, as MazeIndex, and the shortest way once they are gone, or with
   * costs the cheapest. That is NULL if there is no exit, or not even breaking walls leads to one.
   */
  GArray *cuts;
  MazePath *shortest;
} MazeRound;

/* Copies document. Fails only when it is cancelled. */
MazeRound *maze_round_new (const MazeDocument *document, MazePosition start,
                           MazeDifficulty difficulty, MazeProgress *progress, GError **error);
MazeRound *maze_round_ref (MazeRound *self);
void maze_round_unref (MazeRound *self);

/* Walls up a tile of the shortest way that no other way gets round. The time allowed stays as it
 * is. */
void maze_round_cut (MazeRound *self, MazeIndex index);

static inline gboolean
maze_round_has_path (const MazeRound *self)
{
  return self->shortest != NULL && self->cuts->len == 0;
}

/* Any floor tile that no monster has within reach at the beginning. Fails if there is none. */
gboolean maze_round_pick_start (const MazeDocument *document, MazeRandom *random,
                                MazePosition *start);

/* A copy of grid in which start is the one entrance, and the others are floor. */
MazeGrid *maze_grid_new_starting_at (MazeGrid *grid, MazePosition start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeRound, maze_round_unref)
