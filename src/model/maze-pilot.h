/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/maze-game.h"
#include "game/maze-planner.h"

/* Turns keys, plans and recordings into moves of a game as its time passes, and lets the player's
 * picture glide after them. It starts as all zeros. */
typedef struct
{
  MazeGame *game;
  gboolean runs; /* along corridors, to the next fork */

  /*< private >*/
  GArray *script; /* the moves to come, and when */
  guint n_played;
  GByteArray *held;    /* MazeDirection, the newest last */
  GByteArray *waiting; /* keys that were pressed during a run */
  gboolean is_running;
  gint64 next_move_time;
  guint n_shown;      /* the moves that the picture has finished */
  MazePosition shown; /* where those lead */
  double glide;       /* how far it is into the next */
} MazePilot;

/* Takes game, and forgets all else. */
void maze_pilot_set_game (MazePilot *self, MazeGame *game);
void maze_pilot_clear (MazePilot *self);

/* A press moves at once, or as soon as a run ends, and then again and again until its release. */
void maze_pilot_press (MazePilot *self, MazeDirection move);
void maze_pilot_release (MazePilot *self, MazeDirection move);
void maze_pilot_release_all (MazePilot *self);

/* Ends a run, a plan or a replay. */
void maze_pilot_stop (MazePilot *self);

/* keeps_time is for a plan that is timed to the monsters; any other is walked briskly. */
void maze_pilot_follow (MazePilot *self, const MazePlan *plan, gboolean keeps_time);
void maze_pilot_replay (MazePilot *self, const MazeGame *recording);

void maze_pilot_advance (MazePilot *self, gint64 milliseconds);

/* Returns whether the picture is still on its way. */
gboolean maze_pilot_locate_picture (const MazePilot *self, double *row, double *column);
