/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-play.h"

#include "core/maze-error.h"
#include "game/maze-guide.h"
#include "model/maze-pilot.h"
#include "model/maze-scores.h"
#include "model/maze-signals.h"

#include <glib/gi18n.h>

#define CELEBRATION_MILLISECONDS 1800
#define REPLAY_SPEED 3

/* The data of a job that sets a game up. */
typedef struct
{
  MazeDocument *document; /* NULL for a deal */
  guint entrance;
  MazeDeal deal;
  MazeRound *round;
  MazeWallStyle wall_style;
} Setup;

typedef enum
{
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
} Asking;

struct _MazePlay
{
  GObject parent_instance;

  MazePlayOptions options;
  MazePlayState state;
  MazeJob *job;
  gboolean is_setting_up; /* if there is a job */
  MazePilot pilot;
  MazePilot replay;
  gboolean is_dealt;
  MazeDeal deal;
  MazeWallStyle wall_style;
  gboolean was_helped;
  gboolean is_second_go;
  MazePath *hint;
  MazePath *walk;
  guint place;
  gint64 since_the_end;
};

G_DEFINE_FINAL_TYPE (MazePlay, maze_play, G_TYPE_OBJECT)

static guint changed_signal;
static guint notice_signal;

static void
record_time (MazePlay *self)
{
  g_autoptr (GError) error = NULL;

  /* A lucky claim would beat any walk. */
  if (self->pilot.game->outcome != MAZE_OUTCOME_ESCAPED || !self->is_dealt ||
      self->deal.is_custom || self->was_helped || self->is_second_go)
    return;

  self->place = maze_scores_add (self->deal.difficulty, self->pilot.game->milliseconds, &error);
  if (error != NULL)
    {
      g_prefix_error_literal (&error, _ ("The time could not be saved: "));
      g_signal_emit (self, notice_signal, 0, error->message);
    }
}

static void
announce (MazePlay *self)
{
  if (self->state == MAZE_PLAY_RUNNING && self->pilot.game->outcome != MAZE_OUTCOME_NONE)
    {
      self->state = MAZE_PLAY_OVER;
      self->walk = maze_game_build_walk (self->pilot.game);
      self->since_the_end = 0;
      record_time (self);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
forget_game (MazePlay *self)
{
  maze_job_drop (&self->job);
  maze_pilot_clear (&self->pilot);
  maze_pilot_clear (&self->replay);
  g_clear_pointer (&self->hint, maze_path_unref);
  g_clear_pointer (&self->walk, maze_path_unref);
  self->place = 0;
  self->state = MAZE_PLAY_IDLE;
}

static void
begin_game (MazePlay *self, MazeRound *round)
{
  MazeGame *game = maze_game_new (round, self->options.is_timed);

  forget_game (self);
  maze_pilot_set_game (&self->pilot, game);
  self->state = MAZE_PLAY_RUNNING;
  announce (self);
}

static void
setup_free (gpointer data)
{
  Setup *setup = data;

  g_clear_pointer (&setup->document, maze_document_free);
  g_clear_pointer (&setup->round, maze_round_unref);
  g_free (setup);
}

static gboolean
find_start (const Setup *setup, MazePosition *start, GError **error)
{
  const MazeGrid *grid = setup->document->grid;

  if (setup->entrance < grid->entrances->len)
    *start = maze_grid_position (grid, g_array_index (grid->entrances, MazeIndex, setup->entrance));
  else if (!maze_round_pick_start (setup->document, &(MazeRandom){ g_random_int () }, start))
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                           _ ("There is no free floor tile to start on."));
      return FALSE;
    }
  return TRUE;
}

static gboolean
run_setup (gpointer data, MazeJob *job, GError **error)
{
  Setup *setup = data;
  MazePosition start;

  if (setup->document == NULL)
    setup->round = maze_deal (&setup->deal, maze_job_get_progress (job), error);
  else if (find_start (setup, &start, error))
    setup->round = maze_round_new (setup->document, start, setup->deal.difficulty,
                                   maze_job_get_progress (job), error);
  if (setup->round != NULL)
    setup->wall_style = maze_wall_style_suiting (setup->round->document->grid);
  return setup->round != NULL;
}

static void
finish_setup (gpointer owner, gpointer data, const GError *error)
{
  MazePlay *self = owner;
  Setup *setup = data;

  if (error != NULL)
    {
      announce (self);
      g_signal_emit (self, notice_signal, 0, error->message);
      return;
    }

  self->is_dealt = setup->document == NULL;
  self->deal = setup->deal;
  self->wall_style = setup->wall_style;
  self->was_helped = self->is_second_go = FALSE;
  begin_game (self, setup->round);
}

static void
set_up (MazePlay *self, const Setup *setup)
{
  static const MazeJobKind setting_up = { run_setup, finish_setup, setup_free };

  self->is_setting_up = TRUE;
  maze_job_start (&self->job, &setting_up, g_memdup2 (setup, sizeof *setup), self);
  announce (self);
}

void
maze_play_start (MazePlay *self, const MazeDocument *document, guint entrance)
{
  set_up (self, &(Setup){ maze_document_copy (document),
                          entrance < document->grid->entrances->len ? entrance : MAZE_RANDOM_START,
                          { self->options.difficulty } });
}

void
maze_play_deal (MazePlay *self, const MazeDeal *deal)
{
  set_up (self, &(Setup){ .deal = *deal });
}

void
maze_play_end (MazePlay *self)
{
  forget_game (self);
  announce (self);
}

void
maze_play_restart (MazePlay *self)
{
  if (self->state == MAZE_PLAY_IDLE)
    return;

  self->is_second_go |= self->walk != NULL;
  begin_game (self, self->pilot.game->round);
}

static void
asking_free (gpointer data)
{
  Asking *asking = data;

  maze_question_free (asking->question);
  g_clear_pointer (&asking->plan, maze_plan_free);
  g_free (asking);
}

static gboolean
run_asking (gpointer data, MazeJob *job, GError **error)
{
  Asking *asking = data;

  return maze_question_answer (asking->question, &asking->plan, maze_job_get_progress (job), error);
}

static void
finish_asking (gpointer owner, gpointer data, const GError *error)
{
  MazePlay *self = owner;
  Asking *asking = data;
  gboolean has_monsters = self->pilot.game->round->document->properties->monsters->len > 0;
  const char *no_way = has_monsters ? _ ("There is no safe way to an exit from here.")
                                    : _ ("There is no way to an exit from here.");

  if (asking->plan != NULL && asking->use != USE_TO_REACH_TILE)
    {
      g_clear_pointer (&self->hint, maze_path_unref);
      self->hint = maze_plan_build_path (asking->plan);
    }
  if (asking->plan != NULL && asking->use != USE_AS_HINT)
    maze_pilot_follow (&self->pilot, asking->plan,
                       has_monsters && asking->use == USE_TO_REACH_EXIT);
  announce (self);
  if (asking->plan == NULL)
    g_signal_emit (self, notice_signal, 0,
                   error != NULL                      ? error->message
                   : asking->use == USE_TO_REACH_TILE ? _ ("There is no way to that tile.")
                                                      : no_way);
}

static void
ask (MazePlay *self, MazeQuestion *question, AnswerUse use, gboolean is_help)
{
  static const MazeJobKind asking = { run_asking, finish_asking, asking_free };

  self->is_setting_up = FALSE;
  self->was_helped |= is_help;
  maze_pilot_stop (&self->pilot);
  maze_job_start (&self->job, &asking, g_memdup2 (&(Asking){ question, use }, sizeof (Asking)),
                  self);
  announce (self);
}

/* Whether the player may act. If so, an answer for where they stood is of no more use. */
static gboolean
take_over (MazePlay *self)
{
  if (self->state != MAZE_PLAY_RUNNING || (self->job != NULL && self->is_setting_up))
    return FALSE;

  maze_job_drop (&self->job);
  return TRUE;
}

void
maze_play_hint (MazePlay *self)
{
  if (take_over (self))
    ask (self, maze_question_new_for_exit (self->pilot.game), USE_AS_HINT, TRUE);
}

void
maze_play_walk_to_exit (MazePlay *self)
{
  if (take_over (self))
    ask (self, maze_question_new_for_exit (self->pilot.game), USE_TO_REACH_EXIT, TRUE);
}

void
maze_play_walk_to (MazePlay *self, MazePosition tile)
{
  const MazeGame *game = self->pilot.game;
  gboolean is_help;

  if (self->state != MAZE_PLAY_RUNNING ||
      !maze_tile_is_open (maze_grid_get (game->round->document->grid, tile)) ||
      maze_position_equal (tile, game->position) ||
      (self->options.has_fog && !game->seen[maze_grid_index (game->round->document->grid, tile)]) ||
      !take_over (self))
    return;

  MazeQuestion *question = maze_question_new_for_tile (game, tile, &is_help);

  ask (self, question, USE_TO_REACH_TILE, is_help);
}

void
maze_play_press (MazePlay *self, MazeDirection move)
{
  if (!take_over (self))
    return;

  maze_pilot_press (&self->pilot, move);
  announce (self);
}

void
maze_play_release (MazePlay *self, MazeDirection move)
{
  if (self->state != MAZE_PLAY_IDLE)
    maze_pilot_release (&self->pilot, move);
}

void
maze_play_release_all (MazePlay *self)
{
  if (self->state != MAZE_PLAY_IDLE)
    maze_pilot_release_all (&self->pilot);
}

void
maze_play_step_back (MazePlay *self)
{
  if (!take_over (self))
    return;

  maze_pilot_stop (&self->pilot);
  maze_game_step_back (self->pilot.game);
  announce (self);
}

void
maze_play_claim_no_path (MazePlay *self)
{
  if (!take_over (self))
    return;

  maze_game_claim_no_path (self->pilot.game);
  announce (self);
}

void
maze_play_set_paused (MazePlay *self, gboolean paused)
{
  if (self->state != (paused ? MAZE_PLAY_RUNNING : MAZE_PLAY_PAUSED))
    return;

  maze_pilot_release_all (&self->pilot);
  self->state = paused ? MAZE_PLAY_PAUSED : MAZE_PLAY_RUNNING;
  announce (self);
}

void
maze_play_toggle_replay (MazePlay *self)
{
  if (self->state == MAZE_PLAY_OVER)
    maze_pilot_replay (&self->replay, self->pilot.game);
  if (self->walk != NULL)
    self->state = self->state == MAZE_PLAY_OVER ? MAZE_PLAY_REPLAYING : MAZE_PLAY_OVER;
  self->since_the_end = CELEBRATION_MILLISECONDS;
  announce (self);
}

gboolean
maze_play_needs_time (MazePlay *self)
{
  return self->state == MAZE_PLAY_RUNNING || self->state == MAZE_PLAY_REPLAYING ||
         (self->state == MAZE_PLAY_OVER && self->since_the_end < CELEBRATION_MILLISECONDS);
}

gboolean
maze_play_advance (MazePlay *self, gint64 milliseconds)
{
  const MazeGame *game = self->pilot.game;
  double row;
  double column;

  if (!maze_play_needs_time (self) || self->job != NULL)
    return FALSE;

  if (self->state == MAZE_PLAY_REPLAYING)
    {
      maze_pilot_advance (
          &self->replay,
          MIN (milliseconds * REPLAY_SPEED, game->milliseconds - self->replay.game->milliseconds));
      if (self->replay.game->milliseconds == game->milliseconds)
        maze_play_toggle_replay (self);
      return TRUE;
    }

  gboolean was_moving = maze_pilot_locate_picture (&self->pilot, &row, &column);
  gint64 second = game->milliseconds / 1000;
  guint n_moves = game->moves->len;

  self->since_the_end += milliseconds;
  maze_pilot_advance (&self->pilot, milliseconds);
  if (self->state == MAZE_PLAY_RUNNING &&
      (game->outcome != MAZE_OUTCOME_NONE || second != game->milliseconds / 1000 ||
       n_moves != game->moves->len))
    announce (self);
  return was_moving || self->state == MAZE_PLAY_OVER ||
         game->round->document->properties->monsters->len > 0;
}

MazeStage
maze_play_get_stage (MazePlay *self)
{
  const MazePilot *pilot = self->state == MAZE_PLAY_REPLAYING ? &self->replay : &self->pilot;
  gboolean is_over = self->state == MAZE_PLAY_OVER;
  MazeStage stage = {
    .game = pilot->game,
    .wall_style = self->wall_style,
    .row = pilot->game->position.row,
    .column = pilot->game->position.column,
    .is_smooth = self->options.is_smooth,
    .has_fog = self->options.has_fog && self->walk == NULL,
    .hint = self->walk == NULL ? self->hint : NULL,
    .walk = is_over ? self->walk : NULL,
  };

  if (stage.is_smooth)
    maze_pilot_locate_picture (pilot, &stage.row, &stage.column);
  if (stage.is_smooth && is_over && maze_outcome_is_win (stage.game->outcome))
    stage.celebration = (double) self->since_the_end / CELEBRATION_MILLISECONDS;
  return stage;
}

void
maze_play_set_options (MazePlay *self, const MazePlayOptions *options)
{
  self->options = *options;
  self->pilot.runs = options->runs;
  announce (self);
}

MazePlayState
maze_play_get_state (MazePlay *self)
{
  return self->state;
}

const MazeGame *
maze_play_get_game (MazePlay *self)
{
  return self->pilot.game;
}

const MazeDeal *
maze_play_get_deal (MazePlay *self)
{
  return self->is_dealt && self->state != MAZE_PLAY_IDLE ? &self->deal : NULL;
}

gboolean
maze_play_was_helped (MazePlay *self)
{
  return self->was_helped;
}

gboolean
maze_play_is_second_go (MazePlay *self)
{
  return self->is_second_go;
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

void
maze_play_cancel_job (MazePlay *self)
{
  maze_job_drop (&self->job);
  announce (self);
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
  G_OBJECT_CLASS (klass)->finalize = maze_play_finalize;
  changed_signal = maze_signal_new (klass, "changed");
  notice_signal = maze_signal_new_with_text (klass, "notice");
}

static void
maze_play_init (MazePlay *self)
{
  self->options = (MazePlayOptions){ .is_timed = TRUE, .difficulty = MAZE_DIFFICULTY_NORMAL };
}

MazePlay *
maze_play_new (void)
{
  return g_object_new (MAZE_TYPE_PLAY, NULL);
}
