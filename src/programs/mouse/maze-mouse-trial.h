/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "programs/maze-program.h"
#include "programs/mouse/maze-leash.h"
#include "programs/mouse/maze-mouse-record.h"

#define MAZE_MOUSE_SECONDS 20
#define MAZE_MOUSE_MOVES 100000

/* How one mms program is to run in one maze. It owns nothing. */
typedef struct
{
  const MazeProgram *program;
  const MazeArena *arena;
  double seconds; /* in all; on a leash, from one move or wasReset to the next */
  guint max_moves;
  gboolean stops_at_goal;

  /* Each may be NULL. */
  MazeMouseRecord *record;
  MazeLeash *leash;
  void (*print_log) (const char *text);
} MazeMouseTrial;

typedef enum
{
  MAZE_MOUSE_ENDED_EXIT,
  MAZE_MOUSE_ENDED_TIME,
  MAZE_MOUSE_ENDED_MOVES, /* or any other limit on what it may send */
  MAZE_MOUSE_ENDED_GOAL,
} MazeMouseEnding;

/* It starts as all zeros. */
typedef struct
{
  MazeSimulator state;
  MazeMouseEnding ending;
  gboolean has_fault;    /* the program crashed, failed, flooded or did not read */
  guint n_invalid;       /* lines that were no command */
  char *reason;          /* translated: how it ended, with the likely cause of a failure */
  const char *leftovers; /* translated: that children had to be killed; or NULL */
} MazeMouseOutcome;

/* Waits for the end, so it is not for the window's thread. Fails only if the program cannot be
 * started, or at a cancellation. */
gboolean maze_mouse_trial_run (const MazeMouseTrial *self, MazeMouseOutcome *outcome,
                               MazeProgress *progress, GError **error);

/* A mouse need not end by itself: many go on for ever. */
static inline gboolean
maze_mouse_outcome_passes (const MazeMouseOutcome *self)
{
  return self->state.is_solved && !self->has_fault;
}

void maze_mouse_outcome_clear (MazeMouseOutcome *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeMouseOutcome, maze_mouse_outcome_clear)
