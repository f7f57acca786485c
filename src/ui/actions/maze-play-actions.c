/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/actions/maze-play-actions.h"

#include "generate/maze-generator.h"
#include "model/maze-object.h"
#include "ui/actions/maze-commands.h"
#include "ui/dialogs/game/maze-game-dialog.h"

#define FOCUS_MILLISECONDS 100

static void
on_game_chosen (GObject *window, GAsyncResult *result, gpointer unused)
{
  MazeDeal deal;

  if (maze_game_dialog_choose_finish (result, &deal, NULL))
    maze_workspace_deal (maze_window_get_workspace (window), &deal);
}

static void
choose_game (MazeWindow *window)
{
  maze_play_keep (maze_window_get_workspace (window)->play);
  maze_game_dialog_choose_async (GTK_WINDOW (window), on_game_chosen, NULL);
}

static void
deal_code (MazeWorkspace *workspace, GVariant *code)
{
  MazeDeal deal;

  if (maze_deal_from_code (&deal, g_variant_get_string (code, NULL)))
    maze_workspace_deal (workspace, &deal);
}

static void
start_at (MazeWorkspace *workspace, GVariant *number)
{
  maze_play_start (workspace->play, maze_model_get_document (workspace->model),
                   g_variant_get_uint32 (number) - 1);
}

static void
play_open_maze (MazeWorkspace *workspace)
{
  maze_play_return_to (workspace->play, maze_model_get_document (workspace->model));
}

static void
go_on (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  MazeSequel sequel = maze_play_get_sequel (workspace->play);

  if (sequel == MAZE_SEQUEL_SAME_AGAIN)
    maze_play_restart (workspace->play);
  else if (sequel == MAZE_SEQUEL_NONE)
    choose_game (window);
  else
    {
      MazeDeal deal = *maze_play_get_deal (workspace->play);

      deal.level += sequel == MAZE_SEQUEL_NEXT_LEVEL;
      deal.seed = maze_recipe_pick_seed ();
      maze_workspace_deal (workspace, &deal);
    }
}

static void
leave_game (MazeChoices *choices)
{
  g_object_set (choices, "mode", "edit", NULL);
}

static void
toggle_pause (MazePlay *play)
{
  maze_play_set_paused (play, maze_play_get_state (play) != MAZE_PLAY_PAUSED);
}

static gboolean
pause_if_inactive (gpointer window)
{
  if (!gtk_window_is_active (window))
    maze_play_set_paused (maze_window_get_workspace (window)->play, TRUE);
  return G_SOURCE_REMOVE;
}

/* Not at once, as on X11 a menu that closes takes the focus away for an instant. */
static void
on_activity_changed (MazeWindow *window)
{
  if (maze_play_get_state (maze_window_get_workspace (window)->play) == MAZE_PLAY_RUNNING)
    g_timeout_add_full (G_PRIORITY_DEFAULT, FOCUS_MILLISECONDS, pause_if_inactive,
                        g_object_ref (window), g_object_unref);
}

void
maze_play_actions_add (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  const MazeCommand commands[] = {
    { "new-game", G_CALLBACK (choose_game), window },
    { "deal", G_CALLBACK (deal_code), workspace, .parameter_type = "s" },
    { "start-at", G_CALLBACK (start_at), workspace, workspace, "in-play", "u" },
    { "leave-game", G_CALLBACK (leave_game), workspace->choices, workspace, "in-play" },
    { "restart", G_CALLBACK (maze_play_restart), workspace->play, workspace->play, "started" },
    { "pause", G_CALLBACK (toggle_pause), workspace->play, workspace->play, "can-pause" },
    { "step-back", G_CALLBACK (maze_play_step_back), workspace->play, workspace->play, "running" },
    { "hint", G_CALLBACK (maze_play_hint), workspace->play, workspace->play, "running" },
    { "walk-for-me", G_CALLBACK (maze_play_walk_to_exit), workspace->play, workspace->play,
      "running" },
    { "claim-no-path", G_CALLBACK (maze_play_claim_no_path), workspace->play, workspace->play,
      "can-claim" },
    { "show-solution", G_CALLBACK (maze_play_show_solution), workspace->play, workspace->play,
      "hides-solution" },
    { "go-on", G_CALLBACK (go_on), window, workspace->play, "over" },
    { "play-open-maze", G_CALLBACK (play_open_maze), workspace, workspace, "in-play" },
    { "replay", G_CALLBACK (maze_play_toggle_replay), workspace->play, workspace->play, "over" },
  };

  maze_commands_add (window, commands, G_N_ELEMENTS (commands));
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_activity_changed), NULL);
  maze_listen (window, "unrealize", maze_play_keep, workspace->play);
}
