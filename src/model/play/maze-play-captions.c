/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/maze-play-captions.h"

#include "generate/maze-journey.h"
#include "model/maze-captions.h"

#include <glib/gi18n.h>

char *
maze_caption_time (gint64 milliseconds, gboolean with_tenths)
{
  int minutes = (int) (milliseconds / 60000);
  int seconds = (int) (milliseconds / 1000 % 60);

  if (with_tenths)
    return g_strdup_printf ("%d:%02d.%d", minutes, seconds, (int) (milliseconds / 100 % 10));
  return g_strdup_printf ("%d:%02d", minutes, seconds);
}

char *
maze_caption_clock (const MazeGame *game)
{
  return maze_caption_time (game->is_timed ? (gint64) game->round->seconds * 1000 -
                                                 game->milliseconds / 1000 * 1000
                                           : game->milliseconds,
                            FALSE);
}

char *
maze_caption_distance (const MazeGame *game)
{
  g_autofree char *steps = maze_caption_steps (game->moves->len);

  if (!game->round->has_costs || game->round->par_cost == 0)
    return g_steal_pointer (&steps);

  g_autoptr (MazePath) walk = maze_game_build_walk (game);
  g_autofree char *cost =
      maze_caption_cost (maze_path_get_cost (walk, game->round->document->grid));

  return g_strconcat (steps, MAZE_SEPARATOR, cost, NULL);
}

char *
maze_caption_outcome (MazePlay *play)
{
  const MazeGame *game = maze_play_get_game (play);
  gboolean was_helped = maze_play_was_helped (play);

  switch (game->outcome)
    {
    case MAZE_OUTCOME_ESCAPED:
      if (maze_play_get_level (play) == MAZE_N_JOURNEY_LEVELS)
        return g_strdup (_ ("You have come to the end of the Journey!"));
      return g_strdup (was_helped ? _ ("You win, with help: you reached the exit")
                                  : _ ("You win: you reached the exit"));
    case MAZE_OUTCOME_RIGHT_CLAIM:
      return g_strdup (was_helped ? _ ("You win, with help: there is no path")
                                  : _ ("You win: there is no path"));
    case MAZE_OUTCOME_WRONG_CLAIM:
      return g_strdup (_ ("You lose: there is a path"));
    case MAZE_OUTCOME_OUT_OF_TIME:
      return g_strdup (_ ("You lose: time ran out"));
    case MAZE_OUTCOME_CAUGHT:
      return g_strdup (_ ("You lose: a monster caught you"));
    default:
      return g_strdup ("");
    }
}

static char *
describe_record (MazePlay *play)
{
  const MazeDeal *deal = maze_play_get_deal (play);
  guint place = maze_play_get_place (play);

  if (place > 0)
    return place == 1 ? g_strdup (_ ("a new best time!"))
                      : g_strdup_printf (_ ("number %u of your best times"), place);
  if (deal != NULL && !deal->is_custom && deal->level == 0 &&
      maze_play_get_game (play)->outcome == MAZE_OUTCOME_ESCAPED && maze_play_is_second_go (play))
    return g_strdup (_ ("a second go sets no record"));
  return NULL;
}

/* Where moves differ in cost, that is what there is to compare. */
static char *
describe_best (const MazeGame *game)
{
  const MazeGrid *grid = game->round->document->grid;

  if (!maze_round_has_path (game->round))
    return g_strdup (_ ("this maze has no path"));
  if (!game->round->has_costs)
    {
      g_autofree char *least = maze_caption_steps (game->round->shortest->steps);

      return g_strdup_printf (_ ("shortest: %s"), least);
    }

  g_autoptr (MazePath) walk = maze_game_build_walk (game);
  g_autofree char *cost = maze_cost_format_grouped (maze_path_get_cost (walk, grid));
  g_autofree char *least =
      maze_cost_format_grouped (maze_path_get_cost (game->round->shortest, grid));

  return g_strdup_printf (_ ("cost %s, cheapest %s"), cost, least);
}

char *
maze_caption_result (MazePlay *play)
{
  const MazeGame *game = maze_play_get_game (play);
  g_autofree char *time = maze_caption_time (game->milliseconds, TRUE);
  g_autofree char *steps = maze_caption_steps (game->moves->len);
  g_autofree char *answer = maze_play_shows_solution (play) ? describe_best (game) : NULL;
  g_autofree char *record = describe_record (play);

  return g_strjoin (MAZE_SEPARATOR, time, steps, answer, record, NULL);
}

char *
maze_caption_deal (const MazeDeal *deal)
{
  if (deal->level > 0)
    /* Translators: the number and the name of a level of the Journey */
    return g_strdup_printf (_ ("Level %u: %s"), deal->level,
                            _ (maze_journey_get_level (deal->level)->title));

  g_autofree char *code = maze_deal_to_code (deal);

  return g_strdup_printf (_ ("Game %s"), code);
}

char *
maze_caption_deal_briefly (const MazeDeal *deal)
{
  return deal->level > 0 ? g_strdup_printf (C_ ("Journey", "Level %u"), deal->level)
                         : maze_deal_to_code (deal);
}

static const char *
get_star (guint stars, guint star)
{
  return stars >> star & 1 ? "★" : "☆";
}

char *
maze_caption_stars (guint stars)
{
  GString *text = g_string_new (NULL);

  for (guint star = 0; star < MAZE_N_STARS; star++)
    g_string_append (text, get_star (stars, star));
  return g_string_free (text, FALSE);
}

char *
maze_caption_goals (MazePlay *play)
{
  const MazeRound *round = maze_play_get_game (play)->round;
  guint stars = maze_play_get_stars (play);
  g_autofree char *time = maze_caption_time ((gint64) round->par_seconds * 1000, FALSE);
  g_autofree char *steps = maze_caption_steps (round->par_cost);
  g_autofree char *quick = g_strdup_printf (_ ("Within %s"), time);
  g_autofree char *route = round->has_costs
                               ? g_strdup_printf (_ ("A cost of at most %u"), round->par_cost)
                               : g_strdup_printf (_ ("At most %s"), steps);
  const char *goals[MAZE_N_STARS] = { _ ("Reach the exit"), quick, route };
  GString *text = g_string_new (NULL);

  for (guint star = 0; star < MAZE_N_STARS; star++)
    g_string_append_printf (text, "%s%s %s", star > 0 ? "   " : "", get_star (stars, star),
                            goals[star]);
  return g_string_free (text, FALSE);
}

char *
maze_caption_keys (MazePlay *play)
{
  const MazeBoard *board = maze_play_get_game (play)->round->document->grid->board;
  const MazeDeal *deal = maze_play_get_deal (play);
  const char *keys = board->kind == MAZE_BOARD_LEVELS
                         ? _ ("Arrows walk · E takes the stairs · Z steps back · Esc leaves")
                     : maze_board_has_slants (board)
                         ? _ ("Arrows walk, two at once diagonally · Z steps back · Esc leaves")
                         : _ ("Arrows or WASD walk · Z steps back · Esc leaves");
  g_autofree char *code = deal != NULL && deal->level == 0 ? maze_deal_to_code (deal) : NULL;

  return code != NULL ? g_strdup_printf (_ ("Game code %s · %s"), code, keys) : g_strdup (keys);
}
