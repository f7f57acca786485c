/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-playing.h"
#include "test-support.h"

#include "model/play/maze-journey-record.h"
#include "model/play/maze-play-captions.h"
#include "model/play/maze-player-input.h"

#define ALL_STARS (MAZE_STAR_EXIT | MAZE_STAR_TIME | MAZE_STAR_ROUTE)

/* Generated monsters are all back as they began after so many ticks. */
#define CYCLE 24

typedef struct
{
  MazePosition position;
  gint64 milliseconds;
} Moment;

/* Taps a key, or none, and lets whole slots pass until the player is at rest. */
static MazeOutcome
try_key (MazeRound *round, Moment *moment, MazeKey key)
{
  MazePlayerInput input = { 0 };
  MazeGame *game = maze_game_new (round, FALSE);

  game->position = moment->position;
  game->milliseconds = moment->milliseconds;
  maze_player_input_set_game (&input, game);
  maze_player_input_press (&input, key);
  maze_player_input_release (&input, key);
  do
    maze_player_input_advance (&input, MAZE_SLOT_MILLISECONDS);
  while (game->outcome == MAZE_OUTCOME_NONE && game->ready_time > game->milliseconds);

  MazeOutcome outcome = game->outcome;

  *moment = (Moment){ game->position, game->milliseconds };
  maze_player_input_clear (&input);
  return outcome;
}

/* A search of all that four taps a second can do. It knows nothing of the planner, which may stop
 * in a doorway as no key can. */
static gboolean
can_be_won_by_keys (MazeRound *round)
{
  const MazeGrid *grid = round->document->grid;
  guint cycle = round->document->properties->monsters->len > 0 ? 2 * CYCLE : 1;
  g_autofree guint8 *seen = g_malloc0 (grid->n_indices * cycle);
  g_autoptr (GArray) moments = g_array_new (FALSE, FALSE, sizeof (Moment));

  g_array_append_vals (moments, &(Moment){ round->start }, 1);
  while (moments->len > 0)
    {
      Moment from = g_array_index (moments, Moment, moments->len - 1);

      g_array_set_size (moments, moments->len - 1);
      for (MazeKey key = 0; key <= MAZE_N_KEYS; key++)
        {
          Moment next = from;
          MazeOutcome outcome = try_key (round, &next, key);
          guint8 *is_seen = &seen[maze_grid_index (grid, next.position) * cycle +
                                  next.milliseconds / MAZE_SLOT_MILLISECONDS % cycle];

          if (outcome == MAZE_OUTCOME_ESCAPED)
            return TRUE;
          if (outcome == MAZE_OUTCOME_NONE && !*is_seen)
            {
              *is_seen = TRUE;
              g_array_append_val (moments, next);
            }
        }
    }
  return FALSE;
}

static void
test_every_level_can_be_won (void)
{
  for (guint level = 1; level <= MAZE_N_JOURNEY_LEVELS; level++)
    {
      g_autoptr (MazeRound) round = maze_journey_deal (level, NULL, NULL);
      g_autoptr (MazePlan) plan = NULL;

      g_test_message ("Level %u", level);
      g_assert_true (maze_plan_find (round->document, NULL, 0, &plan, NULL, NULL));

      g_autoptr (MazeGame) game = test_follow_plan (round, plan);

      g_assert_cmpuint (maze_journey_award_stars (game, FALSE), ==, ALL_STARS);
      g_assert_true (can_be_won_by_keys (round));
    }
}

/* People's stars are for these mazes, and these goals. */
static void
test_levels_are_pinned (void)
{
  static const char *const pins[MAZE_N_JOURNEY_LEVELS] = {
    "48c61862 14 53", "6a0f45e0 16 62",  "71e84a6a 17 33",  "48576809 23 84", "8da18e4b 21 41",
    "1200c36f 25 88", "f202ec3e 25 50",  "f779d5fb 32 131", "9d77df1e 25 51", "783e3a0e 37 76",
    "863371de 38 62", "ac2ee6d6 26 96",  "45752e78 30 127", "c8bb89cc 29 60", "0a699da8 45 73",
    "780fc782 36 68", "e3cfc806 71 263", "afc77aa9 33 69",  "bac91446 29 87", "40bde1f6 54 94",
    "353a0ef1 50 91", "5a2bda62 57 97",  "14452118 79 229", "5726a83c 46 85",
  };

  for (guint level = 1; level <= MAZE_N_JOURNEY_LEVELS; level++)
    {
      g_autoptr (MazeRound) round = maze_journey_deal (level, NULL, NULL);
      g_autofree char *text = test_document_to_text (round->document);
      g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);
      g_autofree char *pin =
          g_strdup_printf ("%.8s %u %u", digest, round->par_seconds, round->par_cost);

      g_assert_cmpstr (pin, ==, pins[level - 1]);
    }
}

/* Level 1 is a lattice with its entrance in the frame. */
static guint
win (MazePlay *play, int pause, guint n_detours)
{
  const MazePath *way = maze_play_get_game (play)->round->shortest;

  test_tap (play, way->moves[0]);
  test_pass_time (play, pause);
  for (guint i = 0; i < n_detours; i++)
    {
      test_tap (play, way->moves[1]);
      maze_play_step_back (play);
    }
  for (guint step = 1; step < way->steps; step += 2)
    test_tap (play, way->moves[step]);
  return maze_play_get_stars (play);
}

static void
test_stars_are_earned_and_kept (void)
{
  g_autoptr (MazePlay) play = maze_play_new ();
  MazeJourneyRecord record = maze_journey_record_load ();
  MazeDeal deal;

  g_assert_false (maze_journey_record_is_open (&record, 2));
  g_assert_true (maze_deal_from_code (&deal, "J-1"));
  maze_play_deal (play, &deal, NULL);
  test_settle ();
  maze_play_hint (play);
  test_settle ();
  g_assert_cmpuint (win (play, 170, 0), ==, MAZE_STAR_EXIT);
  g_assert_cmpint (maze_play_get_sequel (play), ==, MAZE_SEQUEL_NEXT_LEVEL);
  maze_play_restart (play);
  g_assert_cmpuint (win (play, 1700, 5), ==, MAZE_STAR_EXIT | MAZE_STAR_TIME);
  test_assert_caption (maze_caption_goals (play), "★ Reach*★ Within*☆ At most*");
  maze_play_restart (play);
  g_assert_cmpuint (win (play, 300000, 0), ==, MAZE_STAR_EXIT | MAZE_STAR_ROUTE);

  record = maze_journey_record_load ();
  g_assert_cmpuint (maze_journey_record_count_stars (&record), ==, 3);
  g_assert_cmpint (record.best_times[1], ==, 1700);
  g_assert_cmpuint (maze_journey_record_find_next (&record), ==, 2);
  g_assert_true (maze_journey_record_is_open (&record, 2));
  g_assert_false (maze_journey_record_is_open (&record, 3));
  g_assert_false (maze_deal_from_code (&deal, "J-0") || maze_deal_from_code (&deal, "J-999"));
}

static void
test_a_damaged_record_keeps_its_good_lines (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "mazewright", "journey.ini", NULL);

  g_assert_true (maze_journey_record_add (1, MAZE_STAR_EXIT, 0, NULL));
  g_assert_true (
      g_file_set_contents (path, "level-1=7;900;\n\xff\nlevel-2=x\nlevel-3=255;-4;\n", -1, NULL));
  g_assert_true (maze_journey_record_add (4, MAZE_STAR_EXIT, 50, NULL));

  MazeJourneyRecord record = maze_journey_record_load ();

  g_assert_cmpuint (maze_journey_record_count_stars (&record), ==, 7);
  g_assert_cmpint (record.best_times[1], ==, 900);
  g_assert_cmpint (record.best_times[3], ==, 0);
}

int
main (int argc, char **argv)
{
  test_init_playing (&argc, &argv);
  test_add_playing ("/journey/every-level-can-be-won", test_every_level_can_be_won);
  test_add_playing ("/journey/stars-are-earned-and-kept", test_stars_are_earned_and_kept);
  test_add_playing ("/journey/a-damaged-record-keeps-its-good-lines",
                    test_a_damaged_record_keeps_its_good_lines);
  test_add_playing ("/journey/levels-are-pinned", test_levels_are_pinned);
  return test_run_playing ();
}
