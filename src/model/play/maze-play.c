/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/boards/maze-cell-geometry.h"
#include "model/maze-object.h"
#include "model/play/maze-journey-record.h"
#include "model/play/maze-play-private.h"
#include "model/play/maze-scores.h"

#include <glib/gi18n.h>

#define CELEBRATION_MILLISECONDS 1800
#define REPLAY_SPEED 3

G_DEFINE_FINAL_TYPE (MazePlay, maze_play, G_TYPE_OBJECT)

static guint changed_signal;
static guint notice_signal;
static guint abandoned_signal;

void
maze_play_tell (MazePlay *self, const char *sentence)
{
  g_signal_emit (self, notice_signal, 0, sentence);
}

void
maze_play_keep (MazePlay *self)
{
  const MazeGame *game = self->input.game;
  g_autoptr (GError) error = NULL;

  if (game == NULL)
    return;

  if (game->outcome != MAZE_OUTCOME_NONE || (!self->notes.is_dealt && game->moves->len == 0))
    maze_kept_game_discard (&self->notes);
  else if (!maze_kept_game_save (game, &self->notes, &error))
    {
      g_prefix_error_literal (&error, _ ("The game could not be kept: "));
      maze_play_tell (self, error->message);
    }
}

static void
record_result (MazePlay *self)
{
  const MazeGame *game = self->input.game;
  const MazeGameNotes *notes = &self->notes;
  g_autoptr (GError) error = NULL;

  /* A lucky claim would beat any walk. */
  if (game->outcome != MAZE_OUTCOME_ESCAPED || !notes->is_dealt)
    return;

  if (notes->deal.level > 0)
    {
      self->stars = maze_journey_award_stars (game, notes->was_helped);
      maze_journey_record_add (notes->deal.level, self->stars,
                               notes->was_helped ? 0 : game->milliseconds, &error);
    }
  else if (!notes->deal.is_custom && !notes->was_helped && !notes->is_second_go)
    self->place = maze_scores_add (notes->deal.difficulty, game->milliseconds, &error);
  if (error != NULL)
    {
      g_prefix_error_literal (&error, _ ("The time could not be saved: "));
      maze_play_tell (self, error->message);
    }
}

void
maze_play_announce (MazePlay *self)
{
  if (self->state == MAZE_PLAY_RUNNING && self->input.game->outcome != MAZE_OUTCOME_NONE)
    {
      self->state = MAZE_PLAY_OVER;
      self->walk = maze_game_build_walk (self->input.game);
      self->shows_solution = maze_outcome_is_win (self->input.game->outcome);
      self->since_the_end = 0;
      record_result (self);
      maze_play_keep (self);
    }
  maze_object_update (self);
  g_signal_emit (self, changed_signal, 0);
}

void
maze_play_give_up_job (gpointer owner)
{
  MazePlay *self = owner;

  maze_job_drop (&self->job);
  maze_play_announce (self);
  if (self->state == MAZE_PLAY_IDLE)
    g_signal_emit (self, abandoned_signal, 0);
}

gboolean
maze_play_take_over (MazePlay *self)
{
  if (self->state != MAZE_PLAY_RUNNING || (self->job != NULL && self->is_setting_up))
    return FALSE;

  maze_job_drop (&self->job);
  return TRUE;
}

static void
forget_game (MazePlay *self)
{
  maze_job_drop (&self->job);
  maze_player_input_clear (&self->input);
  maze_player_input_clear (&self->replay);
  g_clear_pointer (&self->hint, maze_path_unref);
  g_clear_pointer (&self->walk, maze_path_unref);
  self->place = self->stars = 0;
  self->is_under_way = self->shows_solution = FALSE;
  self->state = MAZE_PLAY_IDLE;
}

void
maze_play_begin (MazePlay *self, MazeGame *game)
{
  forget_game (self);
  maze_player_input_set_game (&self->input, game);
  self->state = MAZE_PLAY_RUNNING;
  maze_play_announce (self);
}

void
maze_play_end (MazePlay *self)
{
  maze_play_keep (self);
  forget_game (self);
  maze_play_announce (self);
}

void
maze_play_restart (MazePlay *self)
{
  gboolean is_journey = maze_play_get_level (self) > 0;

  if (self->state == MAZE_PLAY_IDLE)
    return;

  /* A level is there to be learnt, and won again for its stars. */
  self->notes.was_helped &= !is_journey;
  self->notes.is_second_go |= self->shows_solution;
  maze_play_begin (self, maze_game_new (self->input.game->round, self->is_timed && !is_journey));
}

void
maze_play_show_solution (MazePlay *self)
{
  self->shows_solution = self->walk != NULL;
  maze_play_announce (self);
}

void
maze_play_set_paused (MazePlay *self, gboolean paused)
{
  if (self->state != (paused ? MAZE_PLAY_RUNNING : MAZE_PLAY_PAUSED))
    return;

  maze_player_input_release_all (&self->input);
  self->state = paused ? MAZE_PLAY_PAUSED : MAZE_PLAY_RUNNING;
  maze_play_announce (self);
}

void
maze_play_toggle_replay (MazePlay *self)
{
  if (self->state == MAZE_PLAY_OVER)
    maze_player_input_replay (&self->replay, self->input.game);
  if (self->walk != NULL)
    self->state = self->state == MAZE_PLAY_OVER ? MAZE_PLAY_REPLAYING : MAZE_PLAY_OVER;
  self->since_the_end = CELEBRATION_MILLISECONDS;
  maze_play_announce (self);
}

static gboolean
needs_time (MazePlay *self)
{
  return (self->state == MAZE_PLAY_RUNNING && self->is_under_way) ||
         self->state == MAZE_PLAY_REPLAYING ||
         (self->state == MAZE_PLAY_OVER && self->since_the_end < CELEBRATION_MILLISECONDS);
}

gboolean
maze_play_advance (MazePlay *self, gint64 milliseconds)
{
  const MazeGame *game = self->input.game;
  MazePoint point;

  if (!needs_time (self) || self->job != NULL)
    return FALSE;

  if (self->state == MAZE_PLAY_REPLAYING)
    {
      maze_player_input_advance (
          &self->replay,
          MIN (milliseconds * REPLAY_SPEED, game->milliseconds - self->replay.game->milliseconds));
      if (self->replay.game->milliseconds == game->milliseconds)
        maze_play_toggle_replay (self);
      return TRUE;
    }

  gboolean was_moving = maze_player_input_locate_picture (&self->input, &point);
  gint64 second = game->milliseconds / 1000;
  guint n_moves = game->moves->len;

  self->since_the_end += milliseconds;
  maze_player_input_advance (&self->input, milliseconds);
  if (self->state == MAZE_PLAY_RUNNING &&
      (game->outcome != MAZE_OUTCOME_NONE || second != game->milliseconds / 1000 ||
       n_moves != game->moves->len))
    maze_play_announce (self);
  if (!needs_time (self))
    maze_object_update (self);
  return was_moving || self->state == MAZE_PLAY_OVER ||
         game->round->document->properties->monsters->len > 0;
}

MazeStage
maze_play_get_stage (MazePlay *self)
{
  const MazePlayerInput *input = self->state == MAZE_PLAY_REPLAYING ? &self->replay : &self->input;
  gboolean shows_end = self->state == MAZE_PLAY_OVER;
  MazeStage stage = {
    .game = input->game,
    .player =
        maze_board_get_centre (input->game->round->document->grid->board, input->game->position),
    .is_smooth = self->is_smooth,
    .has_fog = maze_play_has_fog (self) && !self->shows_solution,
    .hint = self->walk == NULL ? self->hint : NULL,
    .walk = shows_end ? self->walk : NULL,
    .shows_solution = shows_end && self->shows_solution,
  };

  if (stage.is_smooth)
    maze_player_input_locate_picture (input, &stage.player);
  if (stage.is_smooth && shows_end && maze_outcome_is_win (stage.game->outcome))
    stage.celebration = (double) self->since_the_end / CELEBRATION_MILLISECONDS;
  return stage;
}

MazePlayState
maze_play_get_state (MazePlay *self)
{
  return self->state;
}

const MazeGame *
maze_play_get_game (MazePlay *self)
{
  return self->input.game;
}

const MazeDeal *
maze_play_get_deal (MazePlay *self)
{
  return self->notes.is_dealt && self->state != MAZE_PLAY_IDLE ? &self->notes.deal : NULL;
}

guint
maze_play_get_level (MazePlay *self)
{
  return maze_play_get_deal (self) != NULL ? self->notes.deal.level : 0;
}

gboolean
maze_play_has_fog (MazePlay *self)
{
  guint level = maze_play_get_level (self);

  return self->has_fog || (level > 0 && maze_journey_get_level (level)->has_fog);
}

/* A maze keeps its recipe until it is edited. */
static gboolean
was_generated_with_a_path (const MazeRound *round)
{
  const char *recipe = round->document->properties->recipe;

  for (guint i = 0; i < maze_n_generators && recipe != NULL; i++)
    if (maze_generators[i].may_have_no_path && strstr (recipe, maze_generators[i].name) != NULL)
      return FALSE;
  return recipe != NULL && maze_round_has_path (round);
}

gboolean
maze_play_may_have_no_path (MazePlay *self)
{
  return self->state != MAZE_PLAY_IDLE &&
         (self->notes.is_dealt ? self->notes.deal.is_challenge
                               : !was_generated_with_a_path (self->input.game->round));
}

gboolean
maze_play_shows_solution (MazePlay *self)
{
  return self->shows_solution;
}

guint
maze_play_get_stars (MazePlay *self)
{
  return self->stars;
}

MazeSequel
maze_play_get_sequel (MazePlay *self)
{
  if (self->input.game == NULL || !maze_outcome_is_win (self->input.game->outcome))
    return MAZE_SEQUEL_SAME_AGAIN;
  if (!self->notes.is_dealt || self->notes.deal.level == MAZE_N_JOURNEY_LEVELS)
    return MAZE_SEQUEL_NONE;
  return self->notes.deal.level > 0 ? MAZE_SEQUEL_NEXT_LEVEL : MAZE_SEQUEL_NEXT_MAZE;
}

gboolean
maze_play_was_helped (MazePlay *self)
{
  return self->notes.was_helped;
}

gboolean
maze_play_is_second_go (MazePlay *self)
{
  return self->notes.is_second_go;
}

guint
maze_play_get_place (MazePlay *self)
{
  return self->place;
}

MazeJob *
maze_play_get_job (MazePlay *self)
{
  return self->job;
}

static gboolean
is_started (MazePlay *self)
{
  return self->state != MAZE_PLAY_IDLE;
}

static gboolean
is_running (MazePlay *self)
{
  return self->state == MAZE_PLAY_RUNNING;
}

static gboolean
is_paused (MazePlay *self)
{
  return self->state == MAZE_PLAY_PAUSED;
}

static gboolean
can_pause (MazePlay *self)
{
  return is_running (self) || is_paused (self);
}

static gboolean
is_over (MazePlay *self)
{
  return self->state >= MAZE_PLAY_OVER;
}

static gboolean
can_claim (MazePlay *self)
{
  return is_running (self) && maze_play_may_have_no_path (self);
}

static gboolean
hides_solution (MazePlay *self)
{
  return is_over (self) && !self->shows_solution;
}

static void
maze_play_finalize (GObject *object)
{
  forget_game (MAZE_PLAY (object));
  G_OBJECT_CLASS (maze_play_parent_class)->finalize (object);
}

static void
maze_play_class_init (MazePlayClass *klass)
{
  static const char *const difficulties[] = { "easy", "normal", "hard" };

  G_OBJECT_CLASS (klass)->finalize = maze_play_finalize;
  changed_signal = maze_signal_new (klass, "changed");
  notice_signal = maze_signal_new_with (klass, "notice", G_TYPE_STRING);
  abandoned_signal = maze_signal_new (klass, "abandoned");

  maze_class_add_named (klass, "difficulty", MAZE_NAMES (difficulties), MazePlay, difficulty);
  maze_class_add_stored (klass, "timed", G_TYPE_BOOLEAN, MazePlay, is_timed);
  maze_class_add_stored (klass, "run", G_TYPE_BOOLEAN, MazePlay, input.runs);
  maze_class_add_stored (klass, "fog", G_TYPE_BOOLEAN, MazePlay, has_fog);
  maze_class_add_stored (klass, "smooth", G_TYPE_BOOLEAN, MazePlay, is_smooth);
  maze_class_add_computed (klass, "job", MAZE_TYPE_JOB, maze_play_get_job);
  maze_class_add_computed (klass, "started", G_TYPE_BOOLEAN, is_started);
  maze_class_add_computed (klass, "running", G_TYPE_BOOLEAN, is_running);
  maze_class_add_computed (klass, "paused", G_TYPE_BOOLEAN, is_paused);
  maze_class_add_computed (klass, "can-pause", G_TYPE_BOOLEAN, can_pause);
  maze_class_add_computed (klass, "over", G_TYPE_BOOLEAN, is_over);
  maze_class_add_computed (klass, "may-have-no-path", G_TYPE_BOOLEAN, maze_play_may_have_no_path);
  maze_class_add_computed (klass, "can-claim", G_TYPE_BOOLEAN, can_claim);
  maze_class_add_computed (klass, "hides-solution", G_TYPE_BOOLEAN, hides_solution);
  maze_class_add_computed (klass, "needs-time", G_TYPE_BOOLEAN, needs_time);
}

static void
maze_play_init (MazePlay *self)
{
  self->is_timed = TRUE;
  self->difficulty = MAZE_DIFFICULTY_NORMAL;
}

MazePlay *
maze_play_new (void)
{
  return g_object_new (MAZE_TYPE_PLAY, NULL);
}
