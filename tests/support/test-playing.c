/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-playing.h"

#include "test-support.h"

#define FRAME_MILLISECONDS 17

static char *home;

void
test_init_playing (int *argc, char ***argv)
{
  home = g_dir_make_tmp (NULL, NULL);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("XDG_STATE_HOME", home, TRUE);
  g_test_init (argc, argv, NULL);
}

static void
remove_stored (gpointer fixture, gconstpointer data)
{
  test_remove_tree (home);
  g_mkdir_with_parents (home, 0700);
}

void
test_add_playing (const char *path, GTestFunc test)
{
  g_test_add_vtable (path, 0, NULL, NULL, (GTestFixtureFunc) test, remove_stored);
}

int
test_run_playing (void)
{
  int status = g_test_run ();

  test_remove_tree (home);
  g_free (home);
  return status;
}

MazePlay *
test_play_in (MazeWorkspace *workspace)
{
  g_object_set (workspace->choices, "mode", "play", NULL);
  test_settle ();
  return workspace->play;
}

void
test_pass_time (MazePlay *play, int milliseconds)
{
  test_settle ();
  for (; milliseconds > 0; milliseconds -= FRAME_MILLISECONDS)
    maze_play_advance (play, FRAME_MILLISECONDS);
}

void
test_tap (MazePlay *play, MazeKey key)
{
  maze_play_press (play, key);
  maze_play_release (play, key);
}

void
test_assert_walked (MazePlay *play, const char *letters)
{
  g_autoptr (MazePath) walk = maze_game_build_walk (maze_play_get_game (play));
  g_autofree char *moves = maze_path_to_letters (walk);

  g_assert_cmpstr (moves, ==, letters);
}

MazeGame *
test_follow_plan (MazeRound *round, const MazePlan *plan)
{
  MazeGame *game = maze_game_new (round, round->document->properties->time_limit > 0);

  for (guint slot = 0; slot < plan->actions->len; slot++)
    {
      maze_game_wait_until (game, (gint64) slot * MAZE_SLOT_MILLISECONDS);
      g_assert_true (plan->actions->data[slot] == MAZE_WAIT ||
                     maze_game_move (game, plan->actions->data[slot]));
    }
  return game;
}
