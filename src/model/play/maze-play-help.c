/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hints, and walking for the player. */

#include "core/boards/maze-cell-geometry.h"
#include "game/maze-guide.h"
#include "model/play/maze-play-private.h"

#include <glib/gi18n.h>
#include <math.h>

typedef enum
{
  USE_FOR_NEXT_TURN,
  USE_AS_HINT,
  USE_TO_REACH_EXIT,
  USE_TO_REACH_TILE,
} AnswerUse;

/* The data of a job that finds a way. */
typedef struct
{
  MazeQuestion *question;
  AnswerUse use;
  MazePlan *plan;
  MazePath *path; /* the plan, as a hint */
} Asking;

static void
asking_free (gpointer data)
{
  Asking *asking = data;

  maze_question_free (asking->question);
  g_clear_pointer (&asking->plan, maze_plan_free);
  g_clear_pointer (&asking->path, maze_path_unref);
  g_free (asking);
}

static gboolean
run_asking (gpointer data, MazeJob *job, GError **error)
{
  Asking *asking = data;

  if (!maze_question_answer (asking->question, &asking->plan, maze_job_get_progress (job), error))
    return FALSE;
  if (asking->plan != NULL && asking->use != USE_TO_REACH_TILE)
    asking->path = maze_plan_build_path (asking->plan);
  return TRUE;
}

static void
finish_asking (gpointer owner, gpointer data, const GError *error)
{
  MazePlay *self = owner;
  Asking *asking = data;
  const MazeDocument *document = self->input.game->round->document;
  gboolean has_monsters = document->properties->monsters->len > 0;
  const char *no_way = has_monsters ? _ ("There is no safe way to an exit from here.")
                                    : _ ("There is no way to an exit from here.");

  if (asking->path != NULL)
    {
      g_clear_pointer (&self->hint, maze_path_unref);
      self->hint = asking->use == USE_FOR_NEXT_TURN
                       ? maze_hint_new_next_turn (asking->path, document->grid)
                       : maze_path_ref (asking->path);
      self->hint_moves = self->input.game->moves->len;
    }
  if (asking->plan != NULL && asking->use >= USE_TO_REACH_EXIT)
    {
      maze_player_input_follow (&self->input, asking->plan,
                                has_monsters && asking->use == USE_TO_REACH_EXIT);
      self->is_under_way = TRUE;
    }
  maze_play_announce (self);
  if (asking->plan == NULL)
    maze_play_tell (self, error != NULL                      ? error->message
                          : asking->use == USE_TO_REACH_TILE ? _ ("There is no way there.")
                                                             : no_way);
}

static void
ask (MazePlay *self, MazeQuestion *question, AnswerUse use, gboolean is_help)
{
  static const MazeJobKind asking = { run_asking, finish_asking, asking_free,
                                      .title = N_ ("Working it out…"), maze_play_give_up_job };

  self->is_setting_up = FALSE;
  self->notes.was_helped |= is_help;
  maze_player_input_stop (&self->input);
  maze_job_start (&self->job, &asking, g_memdup2 (&(Asking){ question, use }, sizeof (Asking)),
                  self);
  maze_play_announce (self);
}

void
maze_play_hint (MazePlay *self)
{
  if (maze_play_take_over (self))
    ask (self, maze_question_new_for_exit (self->input.game),
         self->hint != NULL && self->hint_moves == self->input.game->moves->len ? USE_AS_HINT
                                                                                : USE_FOR_NEXT_TURN,
         TRUE);
}

void
maze_play_walk_to_exit (MazePlay *self)
{
  if (maze_play_take_over (self))
    ask (self, maze_question_new_for_exit (self->input.game), USE_TO_REACH_EXIT, TRUE);
}

static void
walk_to (MazePlay *self, MazePosition tile)
{
  const MazeGame *game = self->input.game;
  gboolean is_help;

  if (!maze_tile_is_open (maze_grid_get (game->round->document->grid, tile)) ||
      maze_position_equal (tile, game->position) ||
      (maze_play_has_fog (self) &&
       !game->seen[maze_grid_index (game->round->document->grid, tile)]) ||
      !maze_play_take_over (self))
    return;

  MazeQuestion *question = maze_question_new_for_tile (game, tile, &is_help);

  if (is_help && self->notes.is_dealt && !self->notes.was_helped)
    maze_play_tell (self, _ ("A click round a corner counts as help."));
  ask (self, question, USE_TO_REACH_TILE, is_help);
}

void
maze_play_point_at (MazePlay *self, MazePoint point)
{
  if (self->state != MAZE_PLAY_RUNNING)
    return;

  const MazeGame *game = self->input.game;
  const MazeBoard *board = game->round->document->grid->board;
  MazePosition tile = board->kind == MAZE_BOARD_SQUARE
                          ? (MazePosition){ (int) floor (point.y), (int) floor (point.x) }
                          : maze_board_locate (board, point);
  MazeDirection stairs;

  /* The other end of the stairs underfoot may be out of view. */
  if (maze_position_equal (tile, game->position) &&
      maze_steer (game,
                  point.y < maze_board_get_centre (board, tile).y ? MAZE_KEY_UPSTAIRS
                                                                  : MAZE_KEY_DOWNSTAIRS,
                  &stairs))
    tile = maze_board_step (board, tile, stairs);
  walk_to (self, tile);
}
