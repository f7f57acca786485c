/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-playing.h"
#include "test-support.h"

#include "game/maze-planner.h"
#include "model/document/maze-examples.h"
#include "model/paths/maze-path-captions.h"
#include "model/play/maze-play-captions.h"
#include "model/play/maze-scores.h"

#define SNAKE "S.....\n#####.\n..#...\n.##.#.\nG.....\n"

static void
test_keys_repeat_and_none_is_dropped (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (SNAKE);
  MazePlay *play = test_play_in (workspace);

  test_tap (play, MAZE_RIGHT);
  test_tap (play, MAZE_LEFT);
  test_pass_time (play, 1000);
  test_assert_walked (play, "RL");

  maze_play_press (play, MAZE_RIGHT);
  maze_play_press (play, MAZE_RIGHT);
  test_assert_walked (play, "RLR");
  maze_play_press (play, MAZE_DOWN);
  test_pass_time (play, 2000);
  test_assert_walked (play, "RLRRRRRDDDD");
}

static void
test_running_keeps_keys_for_the_fork (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (SNAKE);
  MazePlay *play = test_play_in (workspace);

  g_object_set (play, "run", TRUE, NULL);
  test_tap (play, MAZE_RIGHT);
  test_tap (play, MAZE_DOWN);
  test_pass_time (play, 3000);
  test_assert_walked (play, "RRRRRDDDDLL");
}

#define FREE "maze 2\ndiagonals: free\n"

static void
test_two_keys_make_a_diagonal (void)
{
  g_autoptr (MazeWorkspace) workspace =
      test_workspace_new (FREE "\nS.#...\n.#....\n......\n......\nG.....\n");
  MazePlay *play = test_play_in (workspace);

  test_tap (play, MAZE_RIGHT);
  test_assert_walked (play, "R");

  maze_play_press (play, MAZE_DOWN);
  test_pass_time (play, 30);
  test_tap (play, MAZE_RIGHT);
  test_pass_time (play, 30);
  maze_play_release (play, MAZE_DOWN);
  test_pass_time (play, 500);
  test_assert_walked (play, "R3");

  test_tap (play, MAZE_DOWN_LEFT);
  maze_play_press (play, MAZE_RIGHT);
  maze_play_press (play, MAZE_DOWN);
  test_pass_time (play, 2000);
  test_assert_walked (play, "R3133RR");
}

static void
test_running_takes_bends_and_gaps (void)
{
  g_autoptr (MazeWorkspace) workspace =
      test_workspace_new (FREE "\nS..###\n##.###\n##.###\n###..G\n");
  MazePlay *play = test_play_in (workspace);

  g_object_set (play, "run", TRUE, NULL);
  test_tap (play, MAZE_RIGHT);
  test_pass_time (play, 2000);
  test_assert_walked (play, "RRDD3RR");
}

static void
test_ground_slows_the_player (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (FREE "\nS9..5G\n");
  MazePlay *play = test_play_in (workspace);

  for (int i = 0; i < 4; i++)
    test_tap (play, MAZE_RIGHT);
  test_pass_time (play, 850);
  test_assert_walked (play, "R");
  test_pass_time (play, 1000);
  test_assert_walked (play, "RR");

  maze_play_step_back (play);
  maze_play_step_back (play);
  test_assert_walked (play, "RRL");
  test_pass_time (play, 1000);
  test_assert_walked (play, "RRLL");

  maze_play_walk_to_exit (play);
  test_pass_time (play, 1500);
  test_assert_walked (play, "RRLLRRRR");
  test_pass_time (play, 100);
  test_assert_caption (maze_caption_result (play), "* · 9 steps · cost 37, cheapest 17");
}

/* At any moment, wading or not. */
static void
test_walking_for_the_player_outwits_monsters_in_ground (void)
{
  for (guint seed = 0; seed < 30; seed++)
    {
      MazeRecipe recipe = {
        maze_generator_find ("kruskal"),           15,          21, seed, 9, 0, 1, 1, 2,
        .diagonals = seed % MAZE_N_DIAGONAL_RULES, .ground = 40
      };
      g_autoptr (MazeWorkspace) workspace = maze_workspace_new ();

      maze_model_load (workspace->model, maze_generate (&recipe, NULL, NULL), NULL);

      MazePlay *play = test_play_in (workspace);

      for (guint i = 0; i < 8; i++)
        {
          maze_play_walk_to_exit (play);
          test_pass_time (play, 300 + 37 * (int) seed);
        }
      test_pass_time (play, 60000);
      test_assert_caption (maze_caption_outcome (play), "You win, with help: you reached the exit");
    }
}

static void
test_pause_stops_the_clock (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new ("maze 1\ntime-limit: 2\n\n" SNAKE);
  MazePlay *play = test_play_in (workspace);

  test_tap (play, MAZE_UP);
  maze_play_set_paused (play, TRUE);
  test_tap (play, MAZE_RIGHT);
  test_pass_time (play, 5000);
  test_assert_walked (play, "");
  test_assert_caption (maze_caption_clock (maze_play_get_game (play)), "0:02");
  maze_play_set_paused (play, FALSE);
  test_pass_time (play, 2100);
  test_assert_caption (maze_caption_outcome (play), "You lose: time ran out");
}

static void
test_play_gives_nothing_away_and_changes_nothing (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (SNAKE);
  MazeModel *model = workspace->model;
  MazeDeal deal = maze_deal_preset (MAZE_DIFFICULTY_EASY, TRUE, 1);
  MazePlay *play = test_play_in (workspace);

  g_assert_false (maze_path_stats_has_paths (workspace->stats));
  maze_workspace_deal (workspace, &deal);
  test_tap (play, MAZE_RIGHT);
  test_settle ();
  g_assert_cmpint (maze_play_get_game (play)->round->document->grid->rows, ==, deal.rows);
  g_assert_cmpint (maze_model_get_grid (model)->rows, ==, 5);
  g_assert_false (maze_model_is_modified (model));
  maze_workspace_cancel (workspace);
  g_assert_null (maze_play_get_game (play));
}

static void
test_nowhere_to_start (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new ("#G#\n");

  g_assert_null (maze_play_get_game (test_play_in (workspace)));
  g_assert_cmpint (workspace->choices->mode, ==, MAZE_MODE_EDIT);
}

/* At an odd moment, so that the plan does not begin with a slot. */
static void
test_examples_can_be_walked_for_the_player (void)
{
  g_assert_cmpuint (maze_n_examples, >=, 12);
  for (guint i = 0; i < maze_n_examples; i++)
    {
      g_autoptr (MazeWorkspace) workspace = maze_workspace_new ();

      maze_model_load (workspace->model, maze_example_load (maze_examples[i].name), NULL);

      MazePlay *play = test_play_in (workspace);

      test_pass_time (play, 400);
      maze_play_walk_to_exit (play);
      test_pass_time (play, 60000);
      maze_play_claim_no_path (play);
      test_assert_caption (maze_caption_outcome (play),
                           g_str_equal (maze_examples[i].name, "sealed")
                               ? "*with help: there is no path"
                               : "You win, with help*exit");

      maze_play_toggle_replay (play);
      test_pass_time (play, 60000);
      g_assert_cmpint (maze_play_get_state (play), ==, MAZE_PLAY_OVER);
    }
}

static void
win_by_keys (MazePlay *play, int pause)
{
  const MazePath *shortest = maze_play_get_game (play)->round->shortest;

  test_pass_time (play, 5000);
  test_tap (play, shortest->moves[0]);
  test_pass_time (play, pause);
  for (guint step = 1; step < shortest->steps; step += 2)
    test_tap (play, shortest->moves[step]);
  g_assert_cmpint (maze_play_get_game (play)->outcome, ==, MAZE_OUTCOME_ESCAPED);
}

static void
assert_scores (MazeDifficulty difficulty, const char *expected)
{
  g_autoptr (GArray) times = maze_scores_list (difficulty);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < times->len; i++)
    g_string_append_printf (text, "%d;", g_array_index (times, int, i));
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_only_fair_wins_set_records (void)
{
  g_autoptr (MazePlay) play = maze_play_new ();
  MazeDeal deal = maze_deal_preset (MAZE_DIFFICULTY_EASY, FALSE, 1);

  maze_play_deal (play, &deal, NULL);
  test_settle ();
  win_by_keys (play, 3400);
  g_assert_cmpuint (maze_play_get_place (play), ==, 1);
  maze_play_restart (play);
  win_by_keys (play, 100);
  g_assert_cmpuint (maze_play_get_place (play), ==, 0);

  maze_play_deal (play, &deal, NULL);
  test_settle ();
  maze_play_hint (play);
  test_settle ();
  maze_play_restart (play);
  win_by_keys (play, 100);
  test_assert_caption (maze_caption_outcome (play), "*with help*");
  assert_scores (MAZE_DIFFICULTY_EASY, "3400;");
}

static void
test_damaged_scores (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "mazewright", "scores.ini", NULL);
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);

  for (int i = 0; i < 7; i++)
    g_assert_cmpuint (maze_scores_add (MAZE_DIFFICULTY_HARD, 1000 + i, NULL), ==,
                      i < MAZE_N_SCORES ? i + 1 : 0);

  g_assert_true (g_file_set_contents (path, "\xff\x01rubbish\nnormal=9000;-4;x;8000\n", -1, NULL));
  assert_scores (MAZE_DIFFICULTY_HARD, "");
  g_assert_cmpuint (maze_scores_add (MAZE_DIFFICULTY_NORMAL, 8500, NULL), ==, 2);
  assert_scores (MAZE_DIFFICULTY_NORMAL, "8000;8500;9000;");
  g_assert_true (g_file_test (aside, G_FILE_TEST_EXISTS));
}

static void
assert_verdict (MazeWorkspace *workspace, MazeWinnable answer)
{
  test_settle ();
  g_assert_cmpint (maze_winnable_check_get_answer (workspace->winnable), ==, answer);
}

static void
test_monster_tool_and_verdict (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (SNAKE);
  MazeModel *model = workspace->model;

  maze_model_begin_stroke (model, MAZE_TOOL_MONSTER, NULL, FALSE, (MazePosition){ 0, 3 });
  maze_model_move_stroke (model, (MazePosition){ 2, 5 });
  maze_model_move_stroke (model, (MazePosition){ 1, 5 });
  maze_model_end_stroke (model);
  test_assert_caption (test_document_to_text (maze_model_get_document (model)),
                       "*monster: 1,4 RRD\n*");
  assert_verdict (workspace, MAZE_WINNABLE_NO);

  test_workspace_click (workspace, MAZE_TOOL_MONSTER_ERASER, 0, 5);
  assert_verdict (workspace, MAZE_WINNABLE_NOT_NEEDED);
  maze_model_set_properties (model, " Two\nlines ", 4);
  assert_verdict (workspace, MAZE_WINNABLE_YES);
  test_assert_caption (test_document_to_text (maze_model_get_document (model)),
                       "*title: Two lines\ntime-limit: 4\n\n*");
  maze_model_set_properties (model, "", 3);
  assert_verdict (workspace, MAZE_WINNABLE_NO);

  while (maze_model_can_undo (model))
    maze_model_undo (model);
  test_assert_caption (test_document_to_text (maze_model_get_document (model)),
                       "maze 1\nsize: 5x6\n\n" SNAKE);
}

static void
test_no_exit (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new ("S..\n");
  g_autofree char *notice = NULL;

  g_signal_connect_swapped (workspace, "notice", G_CALLBACK (test_keep_sentence), &notice);
  g_assert_null (maze_play_get_game (test_play_in (workspace)));
  g_assert_cmpstr (notice, ==, "There is no exit. Place one with the Exit tool.");
  g_assert_cmpint (workspace->choices->mode, ==, MAZE_MODE_EDIT);
}

static void
test_a_press_moves_a_cell (void)
{
  g_autoptr (MazeWorkspace) workspace =
      test_workspace_new ("maze 2\n\n#######\nS...5.#\n#####.#\nG.....#\n#######\n");
  MazePlay *play = test_play_in (workspace);

  test_tap (play, MAZE_RIGHT);
  test_assert_walked (play, "R");
  test_tap (play, MAZE_RIGHT);
  test_assert_walked (play, "RRR");
  maze_play_step_back (play);
  test_assert_walked (play, "RRRLL");

  /* A key that is pressed in a muddy doorway counts for the cell beyond. */
  test_tap (play, MAZE_RIGHT);
  test_tap (play, MAZE_RIGHT);
  test_tap (play, MAZE_DOWN);
  test_assert_walked (play, "RRRLLRRR");
  test_pass_time (play, 2000);
  test_assert_walked (play, "RRRLLRRRRDD");
}

static void
test_the_clock_waits_for_the_first_move (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new ("maze 1\ntime-limit: 2\n\n" SNAKE);
  MazePlay *play = test_play_in (workspace);

  for (int go = 0; go < 2; go++)
    {
      test_pass_time (play, 5000);
      g_assert_cmpint (maze_play_get_game (play)->milliseconds, ==, 0);
      test_tap (play, MAZE_RIGHT);
      test_pass_time (play, 2100);
      test_assert_caption (maze_caption_outcome (play), "You lose: time ran out");
      maze_play_restart (play);
    }
}

static void
test_a_loss_hides_the_solution (void)
{
  g_autoptr (MazePlay) play = maze_play_new ();
  MazeDeal deal = maze_deal_preset (MAZE_DIFFICULTY_EASY, FALSE, 1);

  g_object_set (play, "fog", TRUE, NULL);
  maze_play_deal (play, &deal, NULL);
  test_settle ();
  for (int asks = FALSE; asks <= TRUE; asks++)
    {
      test_tap (play, MAZE_RIGHT);
      test_pass_time (play, 200000);
      g_assert_cmpint (maze_play_get_sequel (play), ==, MAZE_SEQUEL_SAME_AGAIN);
      if (asks)
        maze_play_show_solution (play);
      g_assert_cmpint (maze_play_get_stage (play).shows_solution, ==, asks);
      g_assert_cmpint (maze_play_get_stage (play).has_fog, ==, !asks);
      test_assert_caption (maze_caption_result (play), asks ? "*shortest*" : "* · 1 step");
      maze_play_restart (play);
      g_assert_cmpint (maze_play_is_second_go (play), ==, asks);
    }
}

static void
assert_hint (MazePlay *play, const char *letters)
{
  maze_play_hint (play);
  test_settle ();
  test_assert_caption (maze_path_to_letters (maze_play_get_stage (play).hint), letters);
}

static void
test_hints_begin_with_the_next_turn (void)
{
  g_autoptr (MazeWorkspace) workspace =
      test_workspace_new ("S....#\n##.###\n##.###\n##.###\n.....G\n");
  MazePlay *play = test_play_in (workspace);

  assert_hint (play, "RRDD");
  assert_hint (play, "RRDDDDRRR");
  test_tap (play, MAZE_RIGHT);
  test_tap (play, MAZE_RIGHT);
  assert_hint (play, "DDDDRR");
}

static void
test_no_path_is_claimed_only_where_it_could_be (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (SNAKE);
  MazePlay *play = test_play_in (workspace);
  MazeRecipe recipe = maze_recipe_default ();
  MazeDeal deal;

  g_assert_true (maze_play_may_have_no_path (play));
  for (int is_noise = FALSE; is_noise <= TRUE; is_noise++)
    {
      recipe.generator = maze_generator_find (is_noise ? "noise" : "prim");
      recipe.density = 5;
      maze_model_load (workspace->model, maze_generate (&recipe, NULL, NULL), NULL);
      test_settle ();
      g_assert_cmpint (maze_play_may_have_no_path (play), ==, is_noise);
    }
  for (int is_challenge = FALSE; is_challenge <= TRUE; is_challenge++)
    {
      deal = maze_deal_preset (MAZE_DIFFICULTY_EASY, is_challenge, 1);
      maze_workspace_deal (workspace, &deal);
      test_settle ();
      maze_play_claim_no_path (play);
      g_assert_cmpint (maze_play_get_state (play) == MAZE_PLAY_OVER, ==, is_challenge);
    }
}

static void
leave (MazeWorkspace *workspace)
{
  maze_workspace_cancel (workspace);
  g_assert_null (maze_play_get_game (workspace->play));
}

static void
test_a_game_is_kept (void)
{
  g_autoptr (MazeWorkspace) first = test_workspace_new (SNAKE);
  g_autoptr (MazeWorkspace) later = test_workspace_new (SNAKE);
  g_autoptr (MazeWorkspace) other = test_workspace_new ("S..G\n");
  MazePlay *play = test_play_in (first);

  test_tap (play, MAZE_RIGHT);
  test_pass_time (play, 1700);
  test_tap (play, MAZE_RIGHT);
  maze_play_hint (play);
  test_pass_time (play, 1700);
  leave (first);

  test_assert_walked (test_play_in (other), "");
  leave (other);

  play = test_play_in (later);
  test_pass_time (play, 1000);
  test_assert_walked (play, "RR");
  g_assert_cmpint (maze_play_get_game (play)->milliseconds, ==, 3400);
  g_assert_true (maze_play_was_helped (play));

  maze_play_walk_to_exit (play);
  test_pass_time (play, 5000);
  leave (later);
  test_assert_walked (test_play_in (later), "");
}

static void
test_a_dealt_game_is_kept_beside_its_maze (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (SNAKE);
  MazeDeal deal = maze_deal_preset (MAZE_DIFFICULTY_EASY, FALSE, 1);
  MazePlay *play = workspace->play;

  maze_workspace_deal (workspace, &deal);
  test_settle ();
  test_tap (play, MAZE_RIGHT);
  leave (workspace);
  test_assert_walked (test_play_in (workspace), "R");
  test_assert_caption (maze_caption_deal (maze_play_get_deal (play)), "Game E-1");

  maze_play_return_to (play, maze_model_get_document (workspace->model));
  test_settle ();
  leave (workspace);
  g_assert_null (maze_play_get_deal (test_play_in (workspace)));

  maze_workspace_deal (workspace, &deal);
  test_settle ();
  test_assert_walked (play, "R");

  /* Whoever has drawn since wants to try the drawing. */
  leave (workspace);
  test_workspace_click (workspace, MAZE_TILE_WALL, 2, 4);
  g_assert_null (maze_play_get_deal (test_play_in (workspace)));
}

static void
test_a_damaged_game_starts_afresh (void)
{
  static const char *const harms[][2] = {
    { "moves=02;", "moves=00;" },
    { "moves=02;", "moves=09;" },
    { "moves=02;", "moves=-2;" },
    { "moves=02;", "moves=02" },
    { "moves=02;", "moves=9992;" },
    { "row=0", "row=99999" },
    { "row=0", "row=1" },
    { "[Game]", "\xff" },
    { "difficulty=1", "difficulty=-1" },
  };
  g_autofree char *path =
      g_build_filename (g_get_user_state_dir (), "mazewright", "own-game.ini", NULL);
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (SNAKE);

  test_play_in (workspace);
  for (guint i = 0; i < G_N_ELEMENTS (harms); i++)
    {
      g_autofree char *kept = NULL;

      test_tap (workspace->play, MAZE_RIGHT);
      leave (workspace);
      g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));

      g_autoptr (GString) text = g_string_new (kept);

      g_assert_cmpuint (g_string_replace (text, harms[i][0], harms[i][1], 1), ==, 1);
      g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
      test_assert_walked (test_play_in (workspace), "");
    }
}

int
main (int argc, char **argv)
{
  test_init_playing (&argc, &argv);
  test_add_playing ("/play/keys-repeat-and-none-is-dropped", test_keys_repeat_and_none_is_dropped);
  test_add_playing ("/play/running-keeps-keys-for-the-fork", test_running_keeps_keys_for_the_fork);
  test_add_playing ("/play/two-keys-make-a-diagonal", test_two_keys_make_a_diagonal);
  test_add_playing ("/play/running-takes-bends-and-gaps", test_running_takes_bends_and_gaps);
  test_add_playing ("/play/ground-slows-the-player", test_ground_slows_the_player);
  test_add_playing ("/play/walking-outwits-monsters-in-ground",
                    test_walking_for_the_player_outwits_monsters_in_ground);
  test_add_playing ("/play/pause-stops-the-clock", test_pause_stops_the_clock);
  test_add_playing ("/play/gives-nothing-away-and-changes-nothing",
                    test_play_gives_nothing_away_and_changes_nothing);
  test_add_playing ("/play/nowhere-to-start", test_nowhere_to_start);
  test_add_playing ("/play/examples-can-be-walked", test_examples_can_be_walked_for_the_player);
  test_add_playing ("/play/only-fair-wins-set-records", test_only_fair_wins_set_records);
  test_add_playing ("/play/damaged-scores", test_damaged_scores);
  test_add_playing ("/play/monster-tool-and-verdict", test_monster_tool_and_verdict);
  test_add_playing ("/play/no-exit", test_no_exit);
  test_add_playing ("/play/a-press-moves-a-cell", test_a_press_moves_a_cell);
  test_add_playing ("/play/the-clock-waits-for-the-first-move",
                    test_the_clock_waits_for_the_first_move);
  test_add_playing ("/play/a-loss-hides-the-solution", test_a_loss_hides_the_solution);
  test_add_playing ("/play/hints-begin-with-the-next-turn", test_hints_begin_with_the_next_turn);
  test_add_playing ("/play/no-path-is-claimed-only-where-it-could-be",
                    test_no_path_is_claimed_only_where_it_could_be);
  test_add_playing ("/play/a-game-is-kept", test_a_game_is_kept);
  test_add_playing ("/play/a-dealt-game-is-kept-beside-its-maze",
                    test_a_dealt_game_is_kept_beside_its_maze);
  test_add_playing ("/play/a-damaged-game-starts-afresh", test_a_damaged_game_starts_afresh);
  return test_run_playing ();
}
