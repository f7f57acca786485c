/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/maze-planner.h"
#include "game/maze-steering.h"

/* Turns keys, plans and recordings into moves of a game as its time passes, and lets the player's
 * picture glide after them. It starts as all zeros. */
typedef struct
{
  MazeGame *game;
  gboolean runs; /* along corridors, to the next fork */

  /*< private >*/
  GByteArray *script; /* the moves to come, as in a plan; or NULL */
  GArray *times;      /* of each; NULL if they come at a steady pace */
  gboolean keeps_time;
  guint n_played;
  GByteArray *held;        /* MazeKey, the newest last */
  GByteArray *waiting;     /* keys that were pressed during a run, or while wading */
  gboolean awaits_partner; /* the one that waits may yet become a diagonal */
  gboolean is_running;
  gboolean is_in_doorway; /* of a lattice, on the way to the next cell */
  gboolean is_going_back;
  gint64 next_move_time;
  guint n_shown;      /* the moves that the picture has finished */
  MazePosition shown; /* where those lead */
  double glide;       /* how far it is into the next */
} MazePlayerInput;

/* Takes game, and forgets all else. */
void maze_player_input_set_game (MazePlayerInput *self, MazeGame *game);
void maze_player_input_clear (MazePlayerInput *self);

/* A press moves at once, or as soon as a run or the wading ends, and then again and again until its
 * release. Where there are diagonals two keys make one, so the first waits a moment for the second.
 * On a lattice it moves a whole cell. */
void maze_player_input_press (MazePlayerInput *self, MazeKey key);
void maze_player_input_release (MazePlayerInput *self, MazeKey key);
void maze_player_input_release_all (MazePlayerInput *self);

/* At once, or as soon as the wading ends. */
void maze_player_input_step_back (MazePlayerInput *self);

/* Ends a run, a plan or a replay. */
void maze_player_input_stop (MazePlayerInput *self);

/* keeps_time is for a plan that is timed to the monsters; any other is walked briskly. */
void maze_player_input_follow (MazePlayerInput *self, const MazePlan *plan, gboolean keeps_time);
void maze_player_input_replay (MazePlayerInput *self, const MazeGame *recording);

void maze_player_input_advance (MazePlayerInput *self, gint64 milliseconds);

/* Returns whether the picture is still on its way. */
gboolean maze_player_input_locate_picture (const MazePlayerInput *self, MazePoint *point);
