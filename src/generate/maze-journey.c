/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-journey.h"

#include "game/maze-planner.h"

#include <glib/gi18n.h>
#include <math.h>

/* What the stars allow beyond the quickest way at a fair pace. */
#define SPARE_SECONDS 2
#define SPARE_SECONDS_PER_MONSTER 2
#define SPARE_COST_PER_MONSTER 4
#define CLEAR_FACTOR 1.1
#define FOG_FACTOR 1.5

#define HEX .board = MAZE_BOARD_HEX
#define TRIANGLE .board = MAZE_BOARD_TRIANGLE
#define CIRCLE .board = MAZE_BOARD_CIRCLE
#define WEAVE .board = MAZE_BOARD_WEAVE
#define LEVELS(n) .board = MAZE_BOARD_LEVELS, .levels = (n)
#define FAR .ends = MAZE_ENDS_FARTHEST
#define ANYWHERE .ends = MAZE_ENDS_RANDOM

/* Each recipe begins with its rows, columns, seed and loops. People's stars are for these mazes, so
 * a level never changes, and new ones go at the end. */
static const MazeJourneyLevel levels[MAZE_N_JOURNEY_LEVELS] = {
  { N_ ("Setting Out"),
    "growing-tree",
    { NULL, 11, 17, 171, 0 },
    .lesson = N_ ("Walk to the exit with the arrows. Look first: the clock waits for you.") },
  { N_ ("Short Cut"),
    "backtracker",
    { NULL, 15, 23, 24, 5, FAR },
    .lesson = N_ ("Several ways lead out. Only a short one earns the third star.") },
  { N_ ("Honeycomb"),
    "growing-tree",
    { NULL, 8, 11, 102, 2, HEX, FAR },
    .lesson = N_ ("An arrow takes the nearest open way. Two at once choose a slanting one.") },
  { N_ ("Morning Mist"),
    "backtracker",
    { NULL, 13, 21, 79, 4, ANYWHERE },
    TRUE,
    N_ ("In fog you see only the exit, and what has been in sight.") },
  { N_ ("Round and Round"),
    "backtracker",
    { NULL, 7, 0, 183, 3, CIRCLE },
    .lesson = N_ ("Make for the middle. An arrow leads where it points on the screen.") },
  { N_ ("On Patrol"),
    "kruskal",
    { NULL, 15, 25, 29, 3, FAR, .monsters = 2 },
    .lesson = N_ ("A monster catches you wherever it glows. Wait until it has gone, and dash.") },
  { N_ ("Sharp Corners"),
    "backtracker",
    { NULL, 8, 21, 139, 3, TRIANGLE, FAR },
    .lesson = N_ ("Left and right follow a row. Up and down cross a flat side.") },
  { N_ ("Muddy Boots"),
    "kruskal",
    { NULL, 17, 27, 117, 16, FAR, .ground = 40 },
    .lesson = N_ ("Mud holds you for as many steps as its number. The way round may be quicker.") },
  { N_ ("Over and Under"),
    "backtracker",
    { NULL, 9, 14, 1, 3, WEAVE, FAR },
    .lesson = N_ ("Walk straight at a bridge to pass under it.") },
  { N_ ("Upstairs, Downstairs"),
    "backtracker",
    { NULL, 8, 7, 27, 0, LEVELS (2), FAR },
    .lesson = N_ ("On stairs, press E, Page Up or Page Down, or click them.") },
  { N_ ("The Hive"), "kruskal", { NULL, 11, 16, 30, 4, HEX, .monsters = 3 } },
  { N_ ("Dark Caves"), "caves", { NULL, 23, 41, 140, 0, .density = 46, FAR }, TRUE },
  { N_ ("Cutting Corners"),
    "rooms",
    { NULL, 23, 41, 17, 0, FAR, .ground = 25, .diagonals = MAZE_DIAGONALS_OCTILE },
    .lesson = N_ ("Here two arrows at once walk a diagonal.") },
  { N_ ("Out of the Whirlpool"), "growing-tree", { NULL, 9, 0, 141, 4, CIRCLE, FAR } },
  { N_ ("Broken Glass"), "wilson", { NULL, 9, 27, 11, 6, TRIANGLE, ANYWHERE, .monsters = 3 } },
  { N_ ("Bridges in the Mist"), "backtracker", { NULL, 9, 15, 74, 8, WEAVE }, TRUE },
  { N_ ("The Swamp"), "wilson", { NULL, 21, 37, 5, 30, FAR, .ground = 35, .monsters = 3 } },
  { N_ ("The Tower"), "growing-tree", { NULL, 9, 6, 48, 2, LEVELS (3), FAR } },
  { N_ ("Footsteps in the Dark"),
    "kruskal",
    { NULL, 19, 33, 56, 12, ANYWHERE, .monsters = 3 },
    TRUE },
  { N_ ("The Knot"), "backtracker", { NULL, 13, 22, 58, 6, WEAVE, FAR, .monsters = 3 } },
  { N_ ("Smoke in the Hive"),
    "growing-tree",
    { NULL, 13, 19, 8, 16, HEX, FAR, .monsters = 2 },
    TRUE },
  { N_ ("The Castle"), "kruskal", { NULL, 11, 8, 24, 4, LEVELS (3), FAR, .monsters = 4 } },
  { N_ ("The Long Night"),
    "kruskal",
    { NULL, 25, 45, 45, 36, FAR, .ground = 20, .monsters = 5 },
    TRUE },
  { N_ ("The Heart of the Maze"), "growing-tree", { NULL, 12, 0, 26, 8, CIRCLE, .monsters = 5 } },
};

const MazeJourneyLevel *
maze_journey_get_level (guint number)
{
  return &levels[number - 1];
}

static void
set_par (MazeRound *round, const MazeJourneyLevel *level, const MazePlan *plan)
{
  const MazeGrid *grid = round->document->grid;
  g_autoptr (MazePath) way = maze_plan_build_path (plan);
  double factor = level->has_fog ? FOG_FACTOR : CLEAR_FACTOR;
  guint milliseconds =
      plan->actions->len * MAZE_SLOT_MILLISECONDS * (maze_grid_is_square (grid) ? 1 : 2);
  double seconds = milliseconds / 1000.0;

  round->par_seconds = (guint) ceil (seconds * (level->has_fog ? FOG_FACTOR : 1)) + SPARE_SECONDS +
                       SPARE_SECONDS_PER_MONSTER * level->recipe.monsters;
  round->par_cost = (guint) ceil (factor * maze_cost_to_double (maze_path_get_cost (way, grid))) +
                    SPARE_COST_PER_MONSTER * level->recipe.monsters;
}

MazeRound *
maze_journey_deal (guint number, MazeProgress *progress, GError **error)
{
  const MazeJourneyLevel *level = maze_journey_get_level (number);
  MazeRecipe recipe = level->recipe;

  recipe.generator = maze_generator_find (level->generator);
  recipe.entrances = recipe.exits = 1;

  g_autoptr (MazeDocument) document = maze_generate (&recipe, progress, error);
  g_autoptr (MazePlan) plan = NULL;

  if (document == NULL || !maze_plan_find (document, NULL, 0, &plan, progress, error))
    return NULL;

  MazeRound *round =
      maze_round_new (document, plan->start, MAZE_DIFFICULTY_NORMAL, progress, error);

  if (round != NULL)
    set_par (round, level, plan);
  return round;
}

guint
maze_journey_award_stars (const MazeGame *game, gboolean was_helped)
{
  const MazeRound *round = game->round;

  if (game->outcome != MAZE_OUTCOME_ESCAPED)
    return 0;
  if (was_helped)
    return MAZE_STAR_EXIT;

  g_autoptr (MazePath) walk = maze_game_build_walk (game);

  /* To the tenth of a second, as the time is shown. */
  gboolean is_quick = game->milliseconds / 100 <= (gint64) round->par_seconds * 10;
  gboolean is_short =
      maze_path_get_cost (walk, round->document->grid) <= round->par_cost * MAZE_COST_ONE;

  return MAZE_STAR_EXIT | (is_quick ? MAZE_STAR_TIME : 0) | (is_short ? MAZE_STAR_ROUTE : 0);
}
