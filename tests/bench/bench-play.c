/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a move and its picture cost on a small and a large maze; and how the time allowed suits a
 * simulated player. */

#include "test-support.h"

#include "game/maze-planner.h"
#include "generate/maze-deal.h"
#include "render/stage/maze-stage.h"
#include "render/stage/maze-themes.h"
#include "solve/maze-solver.h"

#define WIDTH 1280
#define HEIGHT 700
#define N_MOVES 400
#define N_DEALS 300

/* The simulated player looks for five seconds, walks four steps a second, and thinks at each fork.
 */
#define LOOK_SECONDS 5
#define STEP_SECONDS 0.25
#define FORK_SECONDS 0.5

static double
time_moves (int side, const MazePalette *palette)
{
  g_autoptr (MazeDocument) document = test_generate ("backtracker", side, side, 1, 0);
  g_autoptr (MazeRound) round =
      maze_round_new (document, (MazePosition){ 1, 0 }, MAZE_DIFFICULTY_EASY, NULL, NULL);
  g_autoptr (MazeGame) game = maze_game_new (round, FALSE);
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  MazeStage stage = { game, palette };

  stage.map = maze_stage_make_map (&stage, 140);

  g_autoptr (GTimer) timer = g_timer_new ();

  for (guint i = 0; i < N_MOVES; i++)
    {
      if (i % 80 < 40)
        maze_game_move (game, round->shortest->moves[i % 80]);
      else
        maze_game_move (game, maze_direction_opposite (round->shortest->moves[79 - i % 80]));
      stage.player = (MazePoint){ game->position.column + 0.5, game->position.row + 0.5 };

      MazeView view = maze_stage_get_view (&stage, WIDTH, HEIGHT, 16);

      maze_stage_draw (&stage, renderer, &view, cr);
    }
  g_timer_stop (timer);
  cairo_surface_destroy (stage.map);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_timer_elapsed (timer, NULL) * 1e3 / N_MOVES;
}

/* The quickest plan, and at each fork a wrong turn of up to eight steps with the given chance. */
static double
simulate (const MazeRound *round, guint percent_wrong, MazeRandom *random)
{
  const MazeGrid *grid = round->document->grid;
  g_autoptr (MazePlan) plan = NULL;

  maze_plan_find (round->document, NULL, 0, &plan, NULL, NULL);

  /* A person watches each monster go once round before passing it. */
  double seconds = LOOK_SECONDS + STEP_SECONDS * plan->actions->len +
                   4.0 * round->document->properties->monsters->len;

  for (guint step = 1; step < round->shortest->steps; step++)
    {
      MazeIndex index = maze_grid_index (grid, maze_path_get_position (round->shortest, step));
      int n_ways = 0;

      for (int move = 0; move < MAZE_N_SIDES; move++)
        n_ways += maze_tile_is_open (grid->tiles[index + grid->offsets[move]]);
      if (n_ways > 2)
        seconds += FORK_SECONDS + (maze_random_below (random, 100) < percent_wrong
                                       ? 1 + 2 * STEP_SECONDS * (2 + maze_random_below (random, 7))
                                       : 0);
    }
  return seconds;
}

int
main (void)
{
  static const char *const names[] = { "easy", "normal", "hard" };
  MazeRandom random = { 1 };

  for (guint i = 0; i < maze_n_themes; i++)
    {
      const MazePalette *palette =
          maze_themes[i].palette != NULL ? maze_themes[i].palette : &maze_palette_light;
      double small = time_moves (21, palette);
      double large = time_moves (2001, palette);

      g_print ("%-8s 21×21 %.2f ms, 2001×2001 %.2f ms: %.2f times\n", maze_themes[i].name, small,
               large, large / small);
    }

  for (MazeDifficulty difficulty = 0; difficulty < MAZE_N_DIFFICULTIES; difficulty++)
    {
      guint n_won[3] = { 0 };
      double allowed = 0;

      for (guint seed = 0; seed < N_DEALS; seed++)
        {
          MazeDeal deal = maze_deal_preset (difficulty, FALSE, seed);
          g_autoptr (MazeRound) round = maze_deal (&deal, NULL, NULL);

          allowed += (double) round->seconds / N_DEALS;
          for (guint skill = 0; skill < G_N_ELEMENTS (n_won); skill++)
            n_won[skill] += simulate (round, 25 * skill, &random) < round->seconds;
        }
      g_print ("%-8s %.0f s on average; in time with no wrong turn %u%%, wrong at one fork in four "
               "%u%%, in two %u%%\n",
               names[difficulty], allowed, 100 * n_won[0] / N_DEALS, 100 * n_won[1] / N_DEALS,
               100 * n_won[2] / N_DEALS);
    }
  return 0;
}
