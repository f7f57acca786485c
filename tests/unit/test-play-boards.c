/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Play on the boards of cells. */

#include "test-boards.h"
#include "test-playing.h"

#include "core/boards/maze-boards.h"
#include "core/boards/maze-cell-geometry.h"
#include "core/maze-doors.h"
#include "game/maze-guide.h"
#include "model/play/maze-play-captions.h"
#include "render/stage/maze-themes.h"

#include <math.h>

static MazeRound *
new_round (MazeGrid *grid, MazePosition start)
{
  g_autoptr (MazeDocument) document = maze_document_new (maze_grid_ref (grid));

  return maze_round_new (document, start, MAZE_DIFFICULTY_NORMAL, NULL, NULL);
}

static MazeDocument *
generate (MazeBoardKind kind, guint seed, guint monsters, guint time_limit)
{
  MazeRecipe recipe = maze_recipe_for_board (kind, maze_recipe_default ());
  g_autoptr (GError) error = NULL;

  recipe.generator = maze_generator_find ("kruskal");
  recipe.seed = seed;
  recipe.loops = seed % 9;
  recipe.monsters = monsters;
  recipe.time_limit = time_limit;

  MazeDocument *document = maze_generate (&recipe, NULL, &error);

  g_assert_no_error (error);
  return document;
}

static void
assert_keys_reach_every_way (MazeGame *game)
{
  const MazeBoard *board = game->round->document->grid->board;
  MazePoint from = maze_board_get_centre (board, game->position);
  guint open = 0;
  guint reached = 0;

  for (MazeKey key = 0; key < MAZE_N_KEYS; key++)
    {
      MazeDirection move;

      open |= (key < MAZE_MAX_MOVES && maze_game_can_move (game, key)) << key;
      if ((key < MAZE_N_SIDES || key >= MAZE_MAX_MOVES || maze_board_has_slants (board)) &&
          maze_steer (game, key, &move))
        {
          MazePosition arrow = maze_position_step ((MazePosition){ 0, 0 }, key % MAZE_MAX_MOVES);
          MazePoint to = maze_move_get_point (board, game->position, move, 0.25);

          reached |= 1 << move;
          g_assert_true (key >= MAZE_MAX_MOVES ||
                         (to.x - from.x) * arrow.column + (to.y - from.y) * arrow.row > 0);
        }
    }
  g_assert_cmphex (reached, ==, open);
}

/* Whatever way the player came, and no arrow leads against itself. */
static void
test_every_way_has_a_key (MazeBoardKind kind)
{
  MazeRandom random = { 3 };

  for (guint i = 0; i < 25; i++)
    {
      g_autoptr (MazeGrid) grid =
          i == 0 && kind == MAZE_BOARD_CIRCLE
              ? maze_grid_new_open_cells (maze_board_get (kind, (MazeBoardSize){ 1, 25 }, NULL))
              : test_random_cells (&random, kind, 300);
      g_autoptr (MazeRound) round = new_round (grid, (MazePosition){ 0, 0 });
      g_autoptr (MazeGame) game = maze_game_new (round, FALSE);

      for (MazeIndex index = 0; index < grid->n_indices; index++)
        for (MazeDirection move = 0; move < grid->board->n_moves; move++)
          if (maze_tile_is_open (grid->tiles[index]) && maze_grid_can_step (grid, index, move))
            {
              game->position = maze_grid_position (grid, index);
              game->outcome = MAZE_OUTCOME_NONE;
              g_assert_true (maze_game_move (game, move));
              assert_keys_reach_every_way (game);
            }
    }
}

static void
click (MazePlay *play, MazePosition cell)
{
  maze_play_point_at (
      play, maze_board_get_centre (maze_play_get_game (play)->round->document->grid->board, cell));
  test_pass_time (play, 20000);
}

static void
test_clicks_walk_and_retrace_without_help (MazeBoardKind kind)
{
  g_autoptr (MazeWorkspace) workspace = maze_workspace_new ();

  maze_model_load (workspace->model, generate (kind, 5, 0, 0), NULL);
  g_object_set (workspace->play, "timed", FALSE, NULL);

  MazePlay *play = test_play_in (workspace);
  const MazeGame *game = maze_play_get_game (play);
  const MazePath *way = game->round->shortest;

  for (guint step = 1; step < way->steps; step++)
    {
      click (play, maze_path_get_position (way, step));
      g_assert_cmpuint (game->moves->len, ==, step);
    }
  click (play, way->start);
  g_assert_true (maze_position_equal (game->position, way->start));
  g_assert_false (maze_play_was_helped (play));
  click (play, maze_path_get_position (way, way->steps));
  test_assert_caption (maze_caption_outcome (play), "You win, with help*");
}

static void
test_stairs_take_one_press_or_click (void)
{
  MazeGrid *grid = maze_grid_new_open_cells (
      maze_board_get (MAZE_BOARD_LEVELS, (MazeBoardSize){ 3, 1, 2 }, NULL));
  g_autoptr (MazeWorkspace) workspace = maze_workspace_new ();

  for (int level = 0; level < 2; level++)
    maze_grid_set (grid, maze_grid_find_door (grid, (MazeDoor){ { level, 0 }, MAZE_UPSTAIRS }),
                   MAZE_TILE_DOORWAY);
  maze_grid_set (grid, maze_grid_index (grid, (MazePosition){ 0, 0 }), MAZE_TILE_ENTRANCE);
  maze_grid_set (grid, maze_grid_index (grid, (MazePosition){ 2, 1 }), MAZE_TILE_EXIT);
  maze_model_load (workspace->model, maze_document_new (grid), NULL);

  MazePlay *play = test_play_in (workspace);
  MazePoint middle = maze_board_get_centre (grid->board, (MazePosition){ 1, 0 });

  maze_play_press (play, MAZE_KEY_DOWNSTAIRS);
  test_pass_time (play, 2000);
  maze_play_release (play, MAZE_KEY_DOWNSTAIRS);
  test_assert_walked (play, "A");
  maze_play_point_at (play, (MazePoint){ middle.x, middle.y + 0.5 });
  test_pass_time (play, 500);
  test_tap (play, MAZE_KEY_UPSTAIRS);
  maze_play_point_at (play, (MazePoint){ middle.x, middle.y - 0.5 });
  test_pass_time (play, 500);
  test_assert_walked (play, "ABAA");
}

/* Through positions and doors, and not the links that the game uses. */
static gboolean
is_beside (const MazeGrid *grid, MazePosition a, MazePosition b)
{
  for (MazeDirection move = 0; move < grid->board->n_moves; move++)
    if (maze_position_equal (maze_board_step (grid->board, a, move), b) &&
        grid->tiles[maze_grid_find_door (grid, (MazeDoor){ a, move })] == MAZE_TILE_DOORWAY)
      return TRUE;
  return maze_position_equal (a, b);
}

static gboolean
is_safe (const MazeDocument *document, MazePosition cell, guint tick)
{
  const GPtrArray *monsters = document->properties->monsters;

  for (guint i = 0; i < monsters->len; i++)
    if (is_beside (document->grid, maze_monster_get_position (monsters->pdata[i], tick), cell))
      return FALSE;
  return TRUE;
}

/* Keeps every cell that the player could be in, slot by slot. Returns 0 if none is ever an exit. */
static guint
count_slots_simply (const MazeDocument *document, guint max_slots)
{
  const MazeGrid *grid = document->grid;
  g_autofree guint8 *now = g_malloc0 (grid->n_indices);

  for (MazeIndex index = 0; index < grid->n_indices; index++)
    now[index] = grid->tiles[index] == MAZE_TILE_ENTRANCE;
  for (guint slot = 0; slot < max_slots; slot++)
    {
      g_autofree guint8 *before = g_memdup2 (now, grid->n_indices);

      memset (now, FALSE, grid->n_indices);
      for (MazeIndex index = 0; index < grid->n_indices; index++)
        {
          MazePosition from = maze_grid_position (grid, index);

          if (!before[index] || !is_safe (document, from, slot / 2))
            continue;
          for (MazeDirection move = 0; move <= MAZE_NO_MOVE; move++)
            {
              MazePosition to =
                  move < MAZE_NO_MOVE ? maze_board_step (grid->board, from, move) : from;

              if (!maze_tile_is_open (maze_grid_get (grid, to)) || !is_beside (grid, from, to) ||
                  !is_safe (document, to, slot / 2))
                continue;
              if (maze_grid_get (grid, to) == MAZE_TILE_EXIT)
                return slot + 1;
              now[maze_grid_index (grid, to)] = TRUE;
            }
        }
    }
  return 0;
}

static void
add_random_monster (MazeDocument *document, MazeRandom *random)
{
  const MazeGrid *grid = document->grid;
  MazePosition start = { (int) maze_random_below (random, grid->board->rows),
                         (int) maze_random_below (random, grid->board->columns) };
  MazeIndex end = maze_grid_index (grid, start);
  guint8 moves[12];
  guint steps = 0;

  if (!maze_tile_is_open (grid->tiles[end]))
    return;
  for (guint try = maze_random_below (random, sizeof moves); try > 0; try--)
    {
      moves[steps] = maze_random_below (random, grid->board->n_moves);
      if (maze_grid_can_step (grid, end, moves[steps]))
        end = maze_grid_follow (grid, end, moves[steps++]);
    }
  g_ptr_array_add (document->properties->monsters,
                   maze_path_new_take (grid->board, start, g_memdup2 (moves, steps), steps));
}

/* Returns whether it can be won. */
static gboolean
assert_planner_agrees (const MazeDocument *document)
{
  guint seconds = document->properties->time_limit;
  g_autoptr (MazePlan) plan = NULL;
  gboolean is_winnable;

  g_assert_true (maze_plan_find (document, NULL, seconds, &plan, NULL, NULL));
  g_assert_cmpuint (plan != NULL ? plan->actions->len : 0, ==,
                    count_slots_simply (document, seconds > 0 ? 4 * seconds : 150));
  g_assert_true (maze_check_winnable (document, &is_winnable, NULL, NULL));
  g_assert_cmpint (is_winnable, ==, plan != NULL);
  if (plan == NULL)
    return FALSE;

  g_autoptr (MazeRound) round =
      maze_round_new (document, plan->start, MAZE_DIFFICULTY_NORMAL, NULL, NULL);
  g_autoptr (MazeGame) game = test_follow_plan (round, plan);

  g_assert_cmpint (game->outcome, ==, MAZE_OUTCOME_ESCAPED);
  return TRUE;
}

static void
test_planner_agrees_with_a_simple_search (MazeBoardKind kind)
{
  MazeRandom random = { 17 };
  guint n_winnable = 0;

  for (guint i = 0; i < 300; i++)
    {
      g_autoptr (MazeDocument) document = maze_document_new (test_random_cells (&random, kind, 40));

      document->properties->time_limit = i % 2 ? 0 : 1 + i % 3;
      for (guint n_monsters = 1 + i % 3; n_monsters > 0; n_monsters--)
        add_random_monster (document, &random);
      n_winnable += assert_planner_agrees (document);
    }
  g_assert_cmpuint (n_winnable, >, 20);
  g_assert_cmpuint (n_winnable, <, 280);
}

static void
test_generated_monsters_can_be_beaten (MazeBoardKind kind)
{
  for (guint seed = 0; seed < 12; seed++)
    {
      g_autoptr (MazeDocument) document = generate (kind, seed, 1 + seed % 3, 60);

      g_assert_cmpuint (document->properties->monsters->len, ==, 1 + seed % 3);
      g_assert_true (assert_planner_agrees (document));
    }
}

static void
draw (MazePlay *play, const MazeTheme *theme, int size)
{
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size, size);
  cairo_t *cr = cairo_create (surface);
  MazeStage stage = maze_play_get_stage (play);

  stage.palette = maze_theme_choose_palette (theme, &maze_palette_dark);
  stage.map = maze_stage_make_map (&stage, 40);

  MazeView view = maze_stage_get_view (&stage, size, size, 16);

  maze_stage_draw (&stage, renderer, &view, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  g_assert_cmpfloat (fabs (view.x + stage.player.x * view.tile - size / 2.0), <, size / 2.0);
  g_assert_cmpfloat (fabs (view.y + stage.player.y * view.tile - size / 2.0), <, size / 2.0);
  cairo_surface_destroy (stage.map);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* In fog, with the player in view throughout. */
static void
test_is_walked_for_the_player_and_replayed (MazeBoardKind kind)
{
  g_autoptr (MazeWorkspace) workspace = maze_workspace_new ();

  maze_model_load (workspace->model, generate (kind, 2, 3, 0), NULL);
  g_object_set (workspace->play, "fog", TRUE, "smooth", TRUE, NULL);

  MazePlay *play = test_play_in (workspace);
  const MazeGame *game = maze_play_get_game (play);

  g_assert_false (game->seen[maze_grid_index (
      game->round->document->grid,
      maze_path_get_position (game->round->shortest, game->round->shortest->steps - 1))]);
  maze_play_walk_to_exit (play);
  for (guint i = 0; maze_play_get_state (play) == MAZE_PLAY_RUNNING; i++)
    {
      test_pass_time (play, 1100);
      draw (play, &maze_themes[i % maze_n_themes], 200);
    }
  test_assert_caption (maze_caption_outcome (play), "You win, with help*");
  maze_play_toggle_replay (play);
  test_pass_time (play, 500);
  g_assert_cmpuint (maze_play_get_stage (play).game->moves->len, <, game->moves->len);
  g_assert_cmpuint (maze_play_get_stage (play).game->moves->len, >, 0);
  test_pass_time (play, 60000);
  g_assert_cmpint (maze_play_get_state (play), ==, MAZE_PLAY_OVER);
}

static void
test_a_shut_door_is_no_path (MazeBoardKind kind)
{
  g_autoptr (MazeDocument) document = generate (kind, 0, 0, 0);
  MazePosition start =
      maze_grid_position (document->grid, g_array_index (document->grid->entrances, MazeIndex, 0));
  g_autoptr (MazeRound) open = new_round (document->grid, start);

  document->grid = maze_grid_make_writable (document->grid);
  maze_grid_set (
      document->grid,
      maze_grid_find_door (document->grid, (MazeDoor){ start, open->shortest->moves[0] }),
      MAZE_TILE_WALL);

  g_autoptr (MazeRound) shut = new_round (document->grid, start);

  g_assert_true (maze_round_has_path (open));
  g_assert_false (maze_round_has_path (shut));
  g_assert_cmpuint (shut->cuts->len, ==, 1);
  g_assert_nonnull (shut->shortest);
}

int
main (int argc, char **argv)
{
  test_init_playing (&argc, &argv);
  test_add_for_each_board ("/play-boards/every-way-has-a-key", test_every_way_has_a_key);
  test_add_for_each_board ("/play-boards/clicks-walk-and-retrace-without-help",
                           test_clicks_walk_and_retrace_without_help);
  test_add_for_each_board ("/play-boards/planner-agrees-with-a-simple-search",
                           test_planner_agrees_with_a_simple_search);
  test_add_for_each_board ("/play-boards/generated-monsters-can-be-beaten",
                           test_generated_monsters_can_be_beaten);
  test_add_for_each_board ("/play-boards/is-walked-for-the-player-and-replayed",
                           test_is_walked_for_the_player_and_replayed);
  test_add_for_each_board ("/play-boards/a-shut-door-is-no-path", test_a_shut_door_is_no_path);
  test_add_playing ("/play-boards/stairs-take-one-press-or-click",
                    test_stairs_take_one_press_or_click);
  return test_run_playing ();
}
