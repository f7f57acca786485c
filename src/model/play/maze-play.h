/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/maze-steering.h"
#include "generate/maze-deal.h"
#include "model/maze-job.h"
#include "render/stage/maze-stage.h"

/* One game after another: setting it up, steering it, helping with it, and its result.
 * These properties can be set: "timed" and "difficulty", which count from the next game on, and
 * "run", "fog" and "smooth". These follow the game: "job", "started", "running", "paused",
 * "can-pause", "over", "may-have-no-path", "can-claim", "hides-solution" and "needs-time".
 *
 * "changed" tells of a move or of a second gone by, and "notice" brings a sentence for the player.
 * "abandoned" tells that there is no game, and none on its way any more. */
#define MAZE_TYPE_PLAY (maze_play_get_type ())
G_DECLARE_FINAL_TYPE (MazePlay, maze_play, MAZE, PLAY, GObject)

typedef enum
{
  MAZE_PLAY_IDLE,
  MAZE_PLAY_RUNNING,
  MAZE_PLAY_PAUSED,
  MAZE_PLAY_OVER,
  MAZE_PLAY_REPLAYING,
} MazePlayState;

/* What follows a game that is over. */
typedef enum
{
  MAZE_SEQUEL_SAME_AGAIN,
  MAZE_SEQUEL_NEXT_LEVEL,
  MAZE_SEQUEL_NEXT_MAZE,
  MAZE_SEQUEL_NONE,
} MazeSequel;

MazePlay *maze_play_new (void);

/* Takes up the game that was left beside this open maze, or on it; or else starts one on it. */
void maze_play_enter (MazePlay *self, const MazeDocument *open_maze);

/* The same, but for a dealt game, which stays kept. */
void maze_play_return_to (MazePlay *self, const MazeDocument *open_maze);

/* Afresh. entrance is a place in the grid's list of them; with any other the start is a random
 * floor tile. */
void maze_play_start (MazePlay *self, const MazeDocument *open_maze, guint entrance);

/* Takes up the kept game if it is that one. open_maze may be NULL. */
void maze_play_deal (MazePlay *self, const MazeDeal *deal, const MazeDocument *open_maze);

/* Stores an unfinished game for later, as ending it or beginning another does. */
void maze_play_keep (MazePlay *self);
void maze_play_end (MazePlay *self);

MazePlayState maze_play_get_state (MazePlay *self);

/* The one that was played, also during its replay. NULL while it is idle. */
const MazeGame *maze_play_get_game (MazePlay *self);

/* NULL unless the game was dealt. */
const MazeDeal *maze_play_get_deal (MazePlay *self);

/* Of the Journey, from 1; or 0. */
guint maze_play_get_level (MazePlay *self);

/* As far as the player can tell. If not, they cannot claim so. */
gboolean maze_play_may_have_no_path (MazePlay *self);

/* A win shows it; after a loss it must be asked for. */
gboolean maze_play_shows_solution (MazePlay *self);
void maze_play_show_solution (MazePlay *self);

MazeSequel maze_play_get_sequel (MazePlay *self);

/* MazeStar: what this go at a level has earned. */
guint maze_play_get_stars (MazePlay *self);

/* Outside the Journey, help stays with a maze through restarts, and so does having seen the
 * solution. */
gboolean maze_play_was_helped (MazePlay *self);
gboolean maze_play_is_second_go (MazePlay *self);

/* Among the best times, from 1; or 0. */
guint maze_play_get_place (MazePlay *self);

/* NULL unless a game or an answer is being worked out. The clock stands still meanwhile. */
MazeJob *maze_play_get_job (MazePlay *self);

/* These do nothing unless the game is running. */
void maze_play_press (MazePlay *self, MazeKey key);
void maze_play_release (MazePlay *self, MazeKey key);
void maze_play_step_back (MazePlay *self);
void maze_play_point_at (MazePlay *self, MazePoint point); /* in the picture, in tiles */
void maze_play_hint (MazePlay *self); /* the next turn; or asked again there, the whole way */
void maze_play_walk_to_exit (MazePlay *self);
void maze_play_claim_no_path (MazePlay *self);

void maze_play_release_all (MazePlay *self);
void maze_play_set_paused (MazePlay *self, gboolean paused);
void maze_play_restart (MazePlay *self);

/* Starts the replay of a game that is over, or ends it. */
void maze_play_toggle_replay (MazePlay *self);

/* For each frame while "needs-time". Returns whether the picture has moved. */
gboolean maze_play_advance (MazePlay *self, gint64 milliseconds);

/* It must not be idle. The caller adds the palette and the map. */
MazeStage maze_play_get_stage (MazePlay *self);
