/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-document.h"
#include "core/maze-progress.h"
#include "game/maze-monster.h"

/* A fair pace is two moves a tick, so time goes in slots, each with one move or none. A move
 * into costly ground takes as many slots as that ground, and the player waits out the rest on it.
 */
#define MAZE_SLOT_MILLISECONDS (MAZE_TICK_MILLISECONDS / 2)
#define MAZE_WAIT MAZE_MAX_MOVES

/* A way to an exit that no monster can spoil. */
typedef struct
{
  const MazeBoard *board;
  MazePosition start;
  guint32 first_slot;
  GByteArray *actions; /* for each slot, a MazeDirection or MAZE_WAIT */
} MazePlan;

/* Where a player is as a slot begins, and for how many slots they must still wade there. */
typedef struct
{
  MazePosition position;
  guint32 slot;
  guint wading;
} MazePlanStart;

/* Sets plan to the quickest from start, or from any entrance at the beginning if that is NULL; or
 * to NULL if there is none within seconds of the game's beginning (0 for no limit). Fails when it
 * is cancelled, or with MAZE_ERROR_OUT_OF_REACH. */
gboolean maze_plan_find (const MazeDocument *document, const MazePlanStart *start, guint seconds,
                         MazePlan **plan, MazeProgress *progress, GError **error);
void maze_plan_free (MazePlan *self);

/* Its moves, without the waiting. */
MazePath *maze_plan_build_path (const MazePlan *self);

/* How many slots a path takes, with no waiting for monsters. The game ends as its last tile is
 * entered. */
guint64 maze_path_count_slots (const MazePath *path, const MazeGrid *grid);

/* With the document's monsters and time limit. Fails as maze_plan_find() does. */
gboolean maze_check_winnable (const MazeDocument *document, gboolean *is_winnable,
                              MazeProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazePlan, maze_plan_free)
