/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-playing.h"
#include "test-support.h"

#include "core/maze-error.h"
#include "game/maze-guide.h"
#include "generate/maze-deal.h"
#include "generate/maze-generator.h"
#include "solve/maze-breach.h"
#include "solve/maze-solver.h"

#include <string.h>

#define FREE "maze 2\ndiagonals: free\n"
#define OCTILE "maze 2\ndiagonals: octile\n"

static MazeGame *
new_game_at (const MazeDocument *document, MazePosition start)
{
  g_autoptr (MazeRound) round =
      maze_round_new (document, start, MAZE_DIFFICULTY_NORMAL, NULL, NULL);

  return maze_game_new (round, document->properties->time_limit > 0);
}

static MazeGame *
new_game (const char *text)
{
  g_autoptr (MazeDocument) document = test_document_from_text (text);

  return new_game_at (
      document,
      maze_grid_position (document->grid, g_array_index (document->grid->entrances, MazeIndex, 0)));
}

static void
step_back (MazeGame *game)
{
  MazeDirection back;

  if (maze_game_find_way_back (game, &back))
    maze_game_move (game, back);
}

/* A letter is a move, Z steps back, X claims that there is no path, and a dot waits for 250 ms. */
static void
act (MazeGame *game, const char *script)
{
  static const char letters[] = MAZE_DIRECTION_LETTERS;

  for (; *script != '\0'; script++)
    if (*script == '.')
      maze_game_wait_until (game, game->milliseconds + 250);
    else if (*script == 'X')
      maze_game_claim_no_path (game);
    else if (*script == 'Z')
      step_back (game);
    else
      maze_game_move (game, strchr (letters, *script) - letters);
}

static void
test_ways_to_win_and_lose (void)
{
  static const struct
  {
    const char *maze;
    const char *script;
    MazeOutcome outcome;
  } cases[] = {
    { "S.G\n", "RU", MAZE_OUTCOME_NONE },
    { "S.G\n", "RRX", MAZE_OUTCOME_ESCAPED },
    { "SSG\n", "RR", MAZE_OUTCOME_ESCAPED },
    { "S#G\n", "RRX", MAZE_OUTCOME_RIGHT_CLAIM },
    { "S..\n", "X", MAZE_OUTCOME_RIGHT_CLAIM },
    { "S#SG\n", "X", MAZE_OUTCOME_RIGHT_CLAIM },
    { "SSG\n", "XRR", MAZE_OUTCOME_WRONG_CLAIM },
    { "maze 1\nmonster: 1,4\n\nS....G\n", "X", MAZE_OUTCOME_WRONG_CLAIM },
    { "maze 1\ntime-limit: 1\n\nS.G\n", "R...R", MAZE_OUTCOME_ESCAPED },
    { "maze 1\ntime-limit: 1\n\nS.G\n", "R....R", MAZE_OUTCOME_OUT_OF_TIME },
    { "maze 1\ntime-limit: 1\n\nS#G\n", "....X", MAZE_OUTCOME_OUT_OF_TIME },
    { "maze 1\nmonster: 1,4\n\nS....G\n", "R....", MAZE_OUTCOME_NONE },
    { "maze 1\nmonster: 1,4\n\nS....G\n", "RR", MAZE_OUTCOME_CAUGHT },
    { "maze 1\nmonster: 1,2\n\nS.G\n", "", MAZE_OUTCOME_CAUGHT },
    { "maze 1\nmonster: 1,4\n\nS.G.\n", "RR", MAZE_OUTCOME_CAUGHT },
    { "maze 1\nmonster: 2,2\n\nS#G\n#.#\n", "....", MAZE_OUTCOME_NONE },
    { "maze 1\nmonster: 1,4 LL\n\nS....G\n", "...", MAZE_OUTCOME_NONE },
    { "maze 1\nmonster: 1,4 LL\n\nS....G\n", "....", MAZE_OUTCOME_CAUGHT },

    { "S.\n.G\n", "3", MAZE_OUTCOME_NONE },
    { FREE "\nS#\n#G\n", "3", MAZE_OUTCOME_ESCAPED },
    { FREE "\nS#\n#G\n", "X", MAZE_OUTCOME_WRONG_CLAIM },
    { OCTILE "\nS#\n#G\n", "3X", MAZE_OUTCOME_RIGHT_CLAIM },
    { OCTILE "\nS.\n#G\n", "3", MAZE_OUTCOME_NONE },
    { FREE "monster: 2,2\n\nS#G\n#.#\n", "", MAZE_OUTCOME_CAUGHT },
    { OCTILE "monster: 2,2\n\nS#G\n..#\n", "....", MAZE_OUTCOME_NONE },
    { OCTILE "monster: 2,2\n\nS.G\n..#\n", "", MAZE_OUTCOME_CAUGHT },
    { FREE "\nS6G\n", "R..R", MAZE_OUTCOME_NONE },
    { FREE "\nS6G\n", "R...R", MAZE_OUTCOME_ESCAPED },

    /* Stepping towards each other, with an odd and an even gap. */
    { "maze 1\nmonster: 1,6 LLLLL\n\nS......G\n", "R..R..R..", MAZE_OUTCOME_CAUGHT },
    { "maze 1\nmonster: 1,7 LLLLLL\n\nS......G\n", "R..R..R..", MAZE_OUTCOME_CAUGHT },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MazeGame) game = new_game (cases[i].maze);

      act (game, cases[i].script);
      if (game->outcome != cases[i].outcome)
        g_test_fail_printf ("Case %u ends with %d", i, game->outcome);
    }
}

static void
test_a_long_wait_skips_no_monster (void)
{
  g_autoptr (MazeGame) game = new_game ("maze 1\nmonster: 1,5 LLL\n\nS....G\n");

  maze_game_wait_until (game, 3000);
  g_assert_cmpint (game->outcome, ==, MAZE_OUTCOME_CAUGHT);
  g_assert_cmpint (game->milliseconds, ==, 1500);
}

static void
test_monsters_go_round_or_back (void)
{
  g_autoptr (MazePath) round =
      maze_path_new_from_letters (maze_square_boards, (MazePosition){ 0, 0 }, "RDLU");
  g_autoptr (MazePath) back =
      maze_path_new_from_letters (maze_square_boards, (MazePosition){ 0, 0 }, "RDL");

  g_assert_true (
      maze_position_equal (maze_monster_get_position (round, 5), (MazePosition){ 0, 1 }));
  g_assert_true (maze_position_equal (maze_monster_get_position (back, 4), (MazePosition){ 1, 1 }));
  g_assert_true (maze_position_equal (maze_monster_get_position (back, 6), back->start));
}

static void
test_footprints_and_sight (void)
{
  g_autoptr (MazeGame) game = new_game ("S......\n#.####.\n#.#G...\n");
  const MazeGrid *grid = game->round->document->grid;

  act (game, "RDDZZR");
  g_assert_cmpuint (game->moves->len, ==, 6);
  g_assert_cmpint (game->prints[maze_grid_index (grid, (MazePosition){ 0, 1 })], ==,
                   MAZE_PRINT_ONWARD | MAZE_RIGHT);
  g_assert_cmpint (game->prints[maze_grid_index (grid, (MazePosition){ 1, 1 })], ==,
                   MAZE_PRINT_DOUBLED_BACK | MAZE_UP);
  g_assert_true (game->seen[maze_grid_index (grid, (MazePosition){ 0, 6 })]);
  act (game, "ZZZZ");
  g_assert_true (maze_position_equal (game->position, game->round->start));
}

static void
test_fog_shows_the_exit_and_the_outline (void)
{
  g_autoptr (MazeGame) game = new_game ("#########\n#S#.....#\n#.#.#G#.#\n#.#.###.#\n#.......#\n"
                                        "#########\n");
  const MazeGrid *grid = game->round->document->grid;

  for (MazePosition at = { 0 }; at.row < grid->rows; at.row++)
    for (at.column = 3; at.column < grid->columns; at.column++)
      g_assert_cmpint (game->seen[maze_grid_index (grid, at)], ==,
                       at.row == 0 || at.row == 5 || at.column == 8 ||
                           maze_grid_get (grid, at) == MAZE_TILE_EXIT);
}

static void
test_what_counts_as_help (void)
{
  g_autoptr (MazeGame) game = new_game ("S...\n.##.\n....\n#.#G\n");
  const struct
  {
    MazePosition tile;
    gboolean is_help;
    const char *moves;
  } cases[] = { { { 2, 3 }, TRUE, "DRRR" },
                { { 0, 0 }, FALSE, "U" },
                { { 0, 2 }, FALSE, "URR" },
                { { 1, 3 }, TRUE, NULL } };

  act (game, "RRLLD");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gboolean is_help;
      g_autoptr (MazeQuestion) question =
          maze_question_new_for_tile (game, cases[i].tile, &is_help);
      g_autoptr (MazePlan) plan = NULL;

      g_assert_true (maze_question_answer (question, &plan, NULL, NULL));

      g_autoptr (MazePath) path = maze_plan_build_path (plan);
      g_autofree char *moves = maze_path_to_letters (path);

      g_assert_cmpint (is_help, ==, cases[i].is_help);
      g_assert_true (cases[i].moves == NULL || g_str_equal (moves, cases[i].moves));
    }
}

static void
assert_plan_wins (const MazeDocument *document, const MazePlan *plan)
{
  g_autoptr (MazeRound) round =
      maze_round_new (document, plan->start, MAZE_DIFFICULTY_NORMAL, NULL, NULL);
  g_autoptr (MazeGame) game = test_follow_plan (round, plan);

  g_assert_cmpint (game->outcome, ==, MAZE_OUTCOME_ESCAPED);
}

static gboolean
is_safe (const MazeDocument *document, MazePosition position, guint tick)
{
  for (guint i = 0; i < document->properties->monsters->len; i++)
    if (maze_monster_catches (
            document->grid,
            maze_monster_get_position (document->properties->monsters->pdata[i], tick), position))
      return FALSE;
  return TRUE;
}

/* Keeps every tile that the player could be on, slot by slot, with bit n for having n more slots to
 * wade. Returns 0 if none is ever an exit. */
static guint
count_slots_simply (const MazeDocument *document, guint max_slots)
{
  const MazeGrid *grid = document->grid;
  g_autofree guint *now = g_new0 (guint, grid->n_indices);

  for (MazeIndex index = 0; index < grid->n_indices; index++)
    now[index] = grid->tiles[index] == MAZE_TILE_ENTRANCE &&
                 is_safe (document, maze_grid_position (grid, index), 0);
  for (guint slot = 0; slot < max_slots; slot++)
    {
      g_autofree guint *before = g_memdup2 (now, grid->n_indices * sizeof *now);

      for (MazeIndex index = 0; index < grid->n_indices; index++)
        {
          MazePosition position = maze_grid_position (grid, index);

          if (!maze_tile_is_open (grid->tiles[index]))
            continue;
          now[index] = before[index] >> 1 | (before[index] & 1);
          for (MazeDirection move = 0; move < MAZE_MAX_MOVES; move++)
            now[index] |= (before[maze_grid_step (grid, index, move)] & 1)
                          << (maze_grid_get_ground (grid, index) - 1);
          if (now[index] == 0 || !is_safe (document, position, slot / 2))
            now[index] = 0;
          else if (grid->tiles[index] == MAZE_TILE_EXIT)
            return slot + 1;
          else
            now[index] *= is_safe (document, position, (slot + 1) / 2);
        }
    }
  return 0;
}

static void
add_random_monster (MazeDocument *document, MazeRandom *random)
{
  MazePosition start = { (int) maze_random_below (random, document->grid->rows),
                         (int) maze_random_below (random, document->grid->columns) };
  g_autoptr (GByteArray) moves = g_byte_array_new ();
  MazePosition end = start;

  for (guint try = maze_random_below (random, 10); try > 0; try--)
    {
      guint8 move = maze_random_below (random, document->grid->board->n_moves);

      if (maze_grid_can_step (document->grid, maze_grid_index (document->grid, end), move))
        end = maze_position_step (end, g_byte_array_append (moves, &move, 1)->data[moves->len - 1]);
    }
  if (maze_tile_is_open (maze_grid_get (document->grid, start)))
    g_ptr_array_add (document->properties->monsters,
                     maze_path_new_take (maze_square_boards, start,
                                         g_memdup2 (moves->data, moves->len), moves->len));
}

static void
test_planner_agrees_with_a_simple_search (void)
{
  MazeRandom random = { 13 };

  for (guint round = 0; round < 2500; round++)
    {
      g_autoptr (MazeDocument) document = maze_document_new (test_random_grid (&random, 9));
      g_autoptr (MazePlan) plan = NULL;
      guint seconds = document->properties->time_limit = round % 2 ? 0 : 1 + round % 5;
      gboolean is_winnable;

      maze_grid_set_diagonals (document->grid, round / 7 % MAZE_N_DIAGONAL_RULES);
      for (MazeIndex i = 0; round % 7 >= 3 && i < document->grid->n_indices; i++)
        if (maze_tile_is_open (document->grid->tiles[i]) && maze_random_below (&random, 3) == 0)
          maze_grid_set_ground (document->grid, i, 2 + maze_random_below (&random, 8));
      for (guint i = 0; i < round / 2 % 4; i++)
        add_random_monster (document, &random);
      g_assert_true (maze_plan_find (document, NULL, seconds, &plan, NULL, NULL));
      g_assert_cmpuint (plan != NULL ? plan->actions->len : 0, ==,
                        count_slots_simply (document, seconds > 0 ? 4 * seconds : 300));
      g_assert_true (maze_check_winnable (document, &is_winnable, NULL, NULL));
      g_assert_cmpint (is_winnable, ==, plan != NULL);
      if (plan != NULL)
        assert_plan_wins (document, plan);
    }
}

static void
test_monsters_in_ground_can_be_beaten (void)
{
  for (guint seed = 0; seed < 60; seed++)
    {
      MazeRecipe recipe = { maze_generator_find (seed % 2 ? "rooms" : "kruskal"),
                            25,
                            31,
                            seed,
                            9,
                            0,
                            1,
                            1,
                            2,
                            120,
                            .diagonals = seed % MAZE_N_DIAGONAL_RULES,
                            .ground = seed % 5 * 10 };
      g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);
      g_autofree char *text = test_document_to_text (document);
      g_autoptr (MazeDocument) read = test_document_from_text (text);
      g_autoptr (MazePlan) plan = NULL;

      g_assert_true (maze_plan_find (read, NULL, recipe.time_limit, &plan, NULL, NULL));
      assert_plan_wins (read, plan);
    }
}

static void
test_ways_follow_the_rule_and_the_ground (void)
{
  static const struct
  {
    const char *maze;
    const char *script;
    MazePosition tile;
    gboolean is_help;
    const char *moves;
  } cases[] = {
    { FREE "\nS#.\n#9.\n...\nG##\n", "", { 2, 2 }, FALSE, "33" },
    { OCTILE "\nS9.\n...\nG##\n", "", { 0, 2 }, FALSE, "RR" },
    { OCTILE "\nS99.\n....\nG###\n", "", { 1, 3 }, TRUE, "3RR" },
    { OCTILE "\nS..\n...\n#.G\n", "3D", { 0, 0 }, FALSE, "U7" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MazeGame) game = new_game (cases[i].maze);
      gboolean is_help;

      act (game, cases[i].script);

      g_autoptr (MazeQuestion) question =
          maze_question_new_for_tile (game, cases[i].tile, &is_help);
      g_autoptr (MazePlan) plan = NULL;

      g_assert_true (maze_question_answer (question, &plan, NULL, NULL));

      g_autoptr (MazePath) path = maze_plan_build_path (plan);
      g_autofree char *moves = maze_path_to_letters (path);

      g_assert_cmpint (is_help, ==, cases[i].is_help);
      g_assert_cmpstr (moves, ==, cases[i].moves);
    }
}

static void
test_countdown_allows_for_ground (void)
{
  g_autoptr (MazeGame) game = new_game (FREE "\nS999999G\n");

  /* 25 s, and 0.7 s for each of 55 slots. */
  g_assert_cmpuint (game->round->seconds, ==, 65);
}

static gboolean
route_meets (const MazePath *route, const MazePath *path)
{
  for (guint step = 0; step <= path->steps; step++)
    if (maze_position_equal (maze_path_get_position (path, step), route->start))
      return TRUE;
  return FALSE;
}

static void
test_generated_monsters_can_be_beaten (void)
{
  for (guint seed = 0; seed < 200; seed++)
    {
      MazeRecipe recipe = { &maze_generators[seed % 3],
                            21,
                            25,
                            seed,
                            seed % 7,
                            0,
                            1,
                            1,
                            1 + seed % (seed % 3 == 0 ? 2 : 5),
                            seed % 2 ? 90 : 0 };
      g_autoptr (GError) error = NULL;
      g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, &error);
      g_autoptr (MazePlan) plan = NULL;

      g_assert_no_error (error);

      g_autoptr (MazeSolution) solution =
          maze_solver_run (maze_solver_find ("bfs"), document->grid, NULL, NULL, NULL);

      g_assert_cmpuint (document->properties->monsters->len, ==, recipe.monsters);
      for (guint i = 0; i < recipe.monsters; i++)
        g_assert_true (route_meets (document->properties->monsters->pdata[i], solution->path));
      g_assert_true (maze_plan_find (document, NULL, recipe.time_limit, &plan, NULL, NULL));
      assert_plan_wins (document, plan);
    }
}

static void
test_generator_says_when_it_cannot (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (
      maze_generate (&(MazeRecipe){ maze_generators, 21, 21, 1, 0, 0, 1, 1, 0, 2 }, NULL, &error));
  g_assert_error (error, MAZE_ERROR, MAZE_ERROR_INVALID);
  g_clear_error (&error);
  g_assert_null (
      maze_generate (&(MazeRecipe){ maze_generators, 3, 41, 1, 0, 0, 1, 1, 1 }, NULL, &error));
  g_assert_error (error, MAZE_ERROR, MAZE_ERROR_OUT_OF_REACH);
}

static guint
count_walls_simply (const MazeGrid *grid)
{
  g_autofree guint *costs = g_new (guint, grid->n_indices);
  guint least = 1000;

  for (MazeIndex index = 0; index < grid->n_indices; index++)
    costs[index] = grid->tiles[index] == MAZE_TILE_ENTRANCE ? 0 : 1000;
  for (gsize round = 0; round < grid->n_indices; round++)
    for (MazeIndex index = 0; index < grid->n_indices; index++)
      for (int move = 0; move < MAZE_N_SIDES && grid->tiles[index] != MAZE_TILE_OUTSIDE; move++)
        {
          costs[index] = MIN (costs[index], costs[index + grid->offsets[move]] +
                                                (grid->tiles[index] == MAZE_TILE_WALL));
          least = grid->tiles[index] == MAZE_TILE_EXIT ? MIN (least, costs[index]) : least;
        }
  return least % 1000;
}

static void
test_breach_is_the_fewest_walls (void)
{
  for (guint seed = 0; seed < 200; seed++)
    {
      g_autoptr (MazeDocument) document = maze_generate (
          &(MazeRecipe){ maze_generator_find ("noise"), 10, 12, seed, 0, 65, 1 + seed % 2, 1 },
          NULL, NULL);
      g_autoptr (GArray) walls = maze_find_breach (document->grid, NULL, NULL);

      g_assert_cmpuint (walls->len, ==, count_walls_simply (document->grid));
    }
}

static void
test_deals (void)
{
  guint n_without_path = 0;

  for (guint seed = 0; seed < 300; seed++)
    {
      MazeDeal deal = maze_deal_preset (seed % MAZE_N_DIFFICULTIES, seed % 2, seed);
      g_autoptr (MazeRound) round = maze_deal (&deal, NULL, NULL);
      g_autoptr (MazeSolution) solution =
          maze_solver_run (maze_solver_find ("bfs"), round->document->grid, NULL, NULL, NULL);
      g_autoptr (MazePlan) plan = NULL;

      g_assert_cmpint (maze_round_has_path (round), ==, solution->path != NULL);
      g_assert_true (maze_plan_find (round->document, NULL, round->seconds, &plan, NULL, NULL));
      g_assert_cmpint (plan != NULL, ==, solution->path != NULL);
      g_assert_true (deal.is_challenge || solution->path != NULL);
      n_without_path += solution->path == NULL;
    }
  g_assert_cmpuint (n_without_path, >, 35);
  g_assert_cmpuint (n_without_path, <, 70);
}

/* Classes rely on these never changing. */
static void
test_codes_are_pinned (void)
{
  static const char *const pins[][2] = { { "E-1", "3e5d492cede1eb057e9fb1bc047acef8" },
                                         { "NC-48213", "18e4ae8c6563f3d2b38a99b42ca9b0d3" },
                                         { "H-7", "883b48071115e0a2623bff44c47d2fcf" },
                                         { "HC-20x33-3-99", "7540ad02550e3e771202a0de7769288a" } };
  static const char *const wrong[] = {
    "", "N", "Q-1", "N-3x3-0-1", "N-21x21-999-1", "N-21x21-2", "N-1234567890", "\xff"
  };
  MazeDeal deal;

  for (guint i = 0; i < G_N_ELEMENTS (pins); i++)
    {
      g_autofree char *typed = g_ascii_strdown (pins[i][0], -1);

      g_assert_true (maze_deal_from_code (&deal, typed));

      g_autofree char *code = maze_deal_to_code (&deal);
      g_autoptr (MazeRound) round = maze_deal (&deal, NULL, NULL);
      g_autofree char *text = test_document_to_text (round->document);
      g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);

      g_assert_cmpstr (code, ==, pins[i][0]);
      g_assert_cmpstr (digest, ==, pins[i][1]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_false (maze_deal_from_code (&deal, wrong[i]));
}

static void
test_time_does_not_tell (void)
{
  g_autoptr (MazeGame) open = new_game ("S.........\n#########.\nG.........\n");
  g_autoptr (MazeGame) shut = new_game ("S.........\n_________#\nG.........\n");

  g_assert_cmpuint (open->round->seconds, ==, shut->round->seconds);
  g_assert_cmpuint (shut->round->cuts->len, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/ways-to-win-and-lose", test_ways_to_win_and_lose);
  g_test_add_func ("/game/a-long-wait-skips-no-monster", test_a_long_wait_skips_no_monster);
  g_test_add_func ("/game/monsters-go-round-or-back", test_monsters_go_round_or_back);
  g_test_add_func ("/game/footprints-and-sight", test_footprints_and_sight);
  g_test_add_func ("/game/fog-shows-the-exit-and-the-outline",
                   test_fog_shows_the_exit_and_the_outline);
  g_test_add_func ("/game/what-counts-as-help", test_what_counts_as_help);
  g_test_add_func ("/game/planner-agrees-with-a-simple-search",
                   test_planner_agrees_with_a_simple_search);
  g_test_add_func ("/game/generated-monsters-can-be-beaten", test_generated_monsters_can_be_beaten);
  g_test_add_func ("/game/monsters-in-ground-can-be-beaten", test_monsters_in_ground_can_be_beaten);
  g_test_add_func ("/game/ways-follow-the-rule-and-the-ground",
                   test_ways_follow_the_rule_and_the_ground);
  g_test_add_func ("/game/countdown-allows-for-ground", test_countdown_allows_for_ground);
  g_test_add_func ("/game/generator-says-when-it-cannot", test_generator_says_when_it_cannot);
  g_test_add_func ("/game/breach-is-the-fewest-walls", test_breach_is_the_fewest_walls);
  g_test_add_func ("/game/deals", test_deals);
  g_test_add_func ("/game/time-does-not-tell", test_time_does_not_tell);
  g_test_add_func ("/game/codes-are-pinned", test_codes_are_pinned);
  return g_test_run ();
}
