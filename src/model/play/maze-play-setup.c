/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Begins a game, or takes up one that was kept. */

#include "core/maze-error.h"
#include "model/play/maze-play-private.h"

#include <glib/gi18n.h>

typedef struct
{
  MazeDocument *open_maze; /* nullable for a deal */
  gboolean resumes;
  guint entrance;
  MazeDifficulty difficulty;
  gboolean is_timed;
  MazeGameNotes notes;
  MazeGame *game;
} Setup;

static void
setup_free (gpointer data)
{
  Setup *setup = data;

  g_clear_pointer (&setup->open_maze, maze_document_free);
  g_clear_pointer (&setup->game, maze_game_free);
  g_free (setup);
}

static MazeKeptGame *
find_kept (const Setup *setup)
{
  for (int is_dealt = TRUE; setup->resumes && is_dealt >= setup->notes.is_dealt; is_dealt--)
    {
      g_autoptr (MazeKeptGame) kept = maze_kept_game_load (is_dealt);

      if (kept != NULL && maze_kept_game_matches (kept, &setup->notes))
        return g_steal_pointer (&kept);
    }
  return NULL;
}

static gboolean
resume (Setup *setup, const MazeKeptGame *kept, MazeProgress *progress)
{
  g_autoptr (MazeRound) round = NULL;
  MazeFingerprint open_maze = setup->notes.open_maze;

  if (kept->notes.is_dealt)
    round = maze_deal (&kept->notes.deal, progress, NULL);
  else if (maze_tile_is_open (maze_grid_get (setup->open_maze->grid, kept->start)))
    round = maze_round_new (setup->open_maze, kept->start, kept->difficulty, progress, NULL);
  if (round == NULL || (setup->game = maze_kept_game_resume (kept, round)) == NULL)
    return FALSE;

  setup->notes = kept->notes;
  setup->notes.open_maze = open_maze;
  return TRUE;
}

static MazeRound *
make_own_round (const Setup *setup, MazeProgress *progress, GError **error)
{
  const MazeGrid *grid = setup->open_maze->grid;
  MazePosition start;

  if (grid->exits->len == 0)
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                           _ ("There is no exit. Place one with the Exit tool."));
      return NULL;
    }

  if (setup->entrance < grid->entrances->len)
    start = maze_grid_position (grid, g_array_index (grid->entrances, MazeIndex, setup->entrance));
  else if (!maze_round_pick_start (setup->open_maze, &(MazeRandom){ g_random_int () }, &start))
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                           _ ("There is no free floor to start on."));
      return NULL;
    }
  return maze_round_new (setup->open_maze, start, setup->difficulty, progress, error);
}

static gboolean
run_setup (gpointer data, MazeJob *job, GError **error)
{
  Setup *setup = data;
  MazeProgress *progress = maze_job_get_progress (job);

  if (setup->open_maze != NULL)
    setup->notes.open_maze = maze_fingerprint_take (setup->open_maze);

  g_autoptr (MazeKeptGame) kept = find_kept (setup);

  if (kept != NULL && resume (setup, kept, progress))
    return TRUE;

  g_autoptr (MazeRound) round = setup->notes.is_dealt
                                    ? maze_deal (&setup->notes.deal, progress, error)
                                    : make_own_round (setup, progress, error);

  /* In the Journey a slow game costs a star, and no more. */
  if (round != NULL)
    setup->game = maze_game_new (round, setup->is_timed && setup->notes.deal.level == 0);
  return round != NULL;
}

static void
finish_setup (gpointer owner, gpointer data, const GError *error)
{
  MazePlay *self = owner;
  Setup *setup = data;

  if (error != NULL)
    {
      maze_play_give_up_job (self);
      maze_play_tell (self, error->message);
      return;
    }

  self->notes = setup->notes;
  maze_play_begin (self, g_steal_pointer (&setup->game));
  if (self->input.game->moves->len > 0)
    maze_play_tell (self, _ ("Your game was kept. Walk on, or press R to start again."));
}

static void
set_up (MazePlay *self, const MazeDocument *open_maze, Setup setup)
{
  static const MazeJobKind setting_up = { run_setup, finish_setup, setup_free,
                                          .title = N_ ("Working it out…"), maze_play_give_up_job };

  setup.open_maze = open_maze != NULL ? maze_document_copy (open_maze) : NULL;
  setup.difficulty = self->difficulty;
  setup.is_timed = self->is_timed;
  self->is_setting_up = TRUE;
  maze_job_start (&self->job, &setting_up, g_memdup2 (&setup, sizeof setup), self);
  maze_play_announce (self);
}

void
maze_play_enter (MazePlay *self, const MazeDocument *open_maze)
{
  maze_play_end (self);
  set_up (self, open_maze, (Setup){ .resumes = TRUE });
}

void
maze_play_return_to (MazePlay *self, const MazeDocument *open_maze)
{
  maze_play_keep (self);
  maze_kept_game_put_dealt_aside ();
  set_up (self, open_maze, (Setup){ .resumes = TRUE });
}

void
maze_play_start (MazePlay *self, const MazeDocument *open_maze, guint entrance)
{
  maze_play_keep (self);
  maze_kept_game_put_dealt_aside ();
  set_up (self, open_maze, (Setup){ .entrance = entrance });
}

void
maze_play_deal (MazePlay *self, const MazeDeal *deal, const MazeDocument *open_maze)
{
  maze_play_keep (self);
  set_up (self, open_maze, (Setup){ .resumes = TRUE, .notes = { TRUE, *deal } });
}
