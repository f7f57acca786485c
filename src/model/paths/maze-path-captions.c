/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/paths/maze-path-captions.h"

#include "core/maze-numbers.h"
#include "model/maze-captions.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* The most digits that are shown in each place. */
#define HEADLINE_DIGITS 57
#define LINE_DIGITS 21
#define SHORT_DIGITS 15

/* What ngettext() should be told of a number: its last digits decide in every language. */
static gulong
get_plural_form (const mpz_t number)
{
  return mpz_cmp_ui (number, 1000000) < 0 ? mpz_get_ui (number)
                                          : 1000000 + mpz_fdiv_ui (number, 1000000);
}

char *
maze_caption_number (const mpz_t number, gsize max_digits)
{
  g_autofree char *digits = maze_big_to_digits (number);
  gsize n_digits = strlen (digits);

  if (n_digits <= max_digits)
    return maze_group_digits (digits);

  /* Whole groups go, so that those at both ends keep their places. */
  gsize n_last = max_digits < HEADLINE_DIGITS ? 6 : 9;
  g_autofree char *last = maze_group_digits (digits + n_digits - n_last);

  digits[(n_digits - 1) % 3 + 1 + n_last - 3] = '\0';

  g_autofree char *first = maze_group_digits (digits);

  return g_strconcat (first, "…", last, NULL);
}

static char *
count_paths (const mpz_t number, gsize max_digits)
{
  g_autofree char *count = maze_caption_number (number, max_digits);

  return g_strdup_printf (ngettext ("%s path", "%s paths", get_plural_form (number)), count);
}

/* Such as "3.5 × 10⁹⁶". */
static char *
format_power (double factor, int power)
{
  static const char *const superscripts[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *digits = g_strdup_printf ("%d", power);
  GString *text = g_string_new (NULL);

  if (factor != 1)
    g_string_printf (text, "%.1f × ", factor);
  g_string_append (text, "10");
  for (const char *digit = digits; *digit != '\0'; digit++)
    g_string_append (text, superscripts[*digit - '0']);
  return g_string_free (text, FALSE);
}

/* Rounded down, if it is long. */
static char *
format_bound (const mpz_t number)
{
  g_autofree char *digits = maze_big_to_digits (number);

  if (strlen (digits) <= SHORT_DIGITS)
    return maze_group_digits (digits);
  return format_power (digits[0] - '0' + (digits[1] - '0') / 10.0, (int) strlen (digits) - 1);
}

char *
maze_caption_count (const MazeCount *count)
{
  g_autofree char *number = format_bound (count->count);
  gulong plural = get_plural_form (count->count);
  int power;

  if (count->is_exact && maze_big_log10 (count->count) < SHORT_DIGITS)
    return count_paths (count->count, SHORT_DIGITS);
  if (!count->is_exact && isnan (count->estimate))
    return g_strdup_printf (ngettext ("at least %s path", "at least %s paths", plural), number);
  if (!count->is_exact)
    {
      double factor = maze_count_split_estimate (count, &power);

      g_free (number);
      number = format_power (factor, power);
    }
  return g_strdup_printf (_ ("about %s paths"), number);
}

char *
maze_caption_path (MazePathItem *item)
{
  g_autofree char *number = maze_caption_number (maze_path_item_get_number (item), HEADLINE_DIGITS);

  return mpz_sgn (maze_path_item_get_number (item)) > 0 ? g_strdup_printf (_ ("Path %s"), number)
                                                        : g_strdup (_ ("A random path"));
}

static char *
describe_exact_total (const mpz_t total)
{
  g_autofree char *digits = maze_big_to_digits (total);
  g_autofree char *paths = count_paths (total, HEADLINE_DIGITS);

  if (strlen (digits) <= SHORT_DIGITS)
    return mpz_cmp_ui (total, 1) == 0 ? g_strdup (_ ("Exactly one path"))
                                      : g_steal_pointer (&paths);

  int tenths = ((digits[0] - '0') * 100 + (digits[1] - '0') * 10 + digits[2] - '0' + 5) / 10;
  g_autofree char *size =
      format_power (tenths < 100 ? tenths / 10.0 : 1, (int) strlen (digits) - (tenths < 100));

  /* Translators: such as "56,000,000,000,000,000 paths" and "5.6 × 10¹⁶" */
  return g_strdup_printf (_ ("%s (%s)"), paths, size);
}

static char *
describe_total (MazePathStats *stats)
{
  const MazeCount *count = maze_path_stats_get_count (stats);
  g_auto (MazeBig) total = maze_big_new ();
  int power;

  if (maze_path_stats_get_total (stats, total.value))
    return describe_exact_total (total.value);

  g_autofree char *bound = format_bound (total.value);

  if (count == NULL || isnan (count->estimate))
    return g_strdup_printf (
        ngettext ("at least %s path", "at least %s paths", get_plural_form (total.value)), bound);

  double factor = maze_count_split_estimate (count, &power);
  g_autofree char *estimate = format_power (factor, power);

  return g_strdup_printf (_ ("about %s paths, at least %s"), estimate, bound);
}

char *
maze_caption_headline (MazePathStats *stats)
{
  if (maze_path_stats_has_paths (stats))
    return describe_total (stats);

  switch (maze_path_list_get_state (maze_path_stats_get_list (stats)))
    {
    case MAZE_LIST_NO_ENTRANCE:
      return g_strdup (_ ("No entrance"));
    case MAZE_LIST_NO_EXIT:
      return g_strdup (_ ("No exit"));
    case MAZE_LIST_NO_PATH:
    case MAZE_LIST_NEEDS_DIAGONALS:
      return g_strdup (_ ("No path"));
    case MAZE_LIST_STUCK:
      return g_strdup (_ ("Too large to list"));
    default:
      return g_strdup (_ ("Looking for paths…"));
    }
}

static char *
describe_lengths (MazePathStats *stats)
{
  const MazeCount *count = maze_path_stats_get_count (stats);
  g_autofree char *steps = maze_caption_steps (
      maze_path_list_get_distance_tree (maze_path_stats_get_list (stats))->distances[MAZE_SOURCE]);

  if (count != NULL && count->is_exact && mpz_cmp_ui (count->count, 1) == 0)
    return g_steal_pointer (&steps);
  if (count == NULL || mpz_sgn (count->shortest_count) == 0)
    return g_strdup_printf (_ ("Shortest: %s"), steps);

  g_autofree char *paths = count_paths (count->shortest_count, SHORT_DIGITS);
  g_autofree char *longest = maze_format_count (count->longest_steps);

  if (!count->is_exact)
    /* Translators: such as "40 steps" and "8 paths" */
    return g_strdup_printf (_ ("Shortest: %s (%s)"), steps, paths);
  /* Translators: such as "40 steps", "8 paths" and a number of steps */
  return g_strdup_printf (_ ("Shortest: %s (%s) · longest: %s"), steps, paths, longest);
}

char *
maze_caption_detail (MazePathStats *stats)
{
  if (maze_path_stats_has_paths (stats))
    return describe_lengths (stats);

  switch (maze_path_list_get_state (maze_path_stats_get_list (stats)))
    {
    case MAZE_LIST_NO_ENTRANCE:
      if (maze_model_get_grid (maze_analysis_get_model (maze_path_stats_get_list (stats)))
              ->exits->len == 0)
        return g_strdup (_ ("Place an entrance and an exit with their tools, or generate a maze."));
      return g_strdup (_ ("Choose the Entrance tool and click in the maze."));
    case MAZE_LIST_NO_EXIT:
      return g_strdup (_ ("Choose the Exit tool and click in the maze."));
    case MAZE_LIST_NO_PATH:
      return g_strdup (_ ("Walls cut the exit off. Open a way with the Floor tool."));
    case MAZE_LIST_NEEDS_DIAGONALS:
      return g_strdup (
          _ ("There would be one with free diagonals, which may pass between two walls."));
    case MAZE_LIST_STUCK:
      return g_strdup (_ ("The paths do not fit in memory. Solve still finds the shortest."));
    default:
      return g_strdup ("");
    }
}

char *
maze_caption_reach (MazePathStats *stats)
{

  MazePathList *list = maze_path_stats_get_list (stats);
  const MazeCount *count = maze_path_stats_get_count (stats);
  gboolean has_bars = maze_path_stats_get_bars (stats) != NULL;
  gboolean has_map = maze_path_stats_get_tints (stats) != NULL;

  if (maze_path_stats_is_trying_longer (stats))
    return g_strdup (_ ("Counting for longer…"));
  if (count == NULL || maze_path_stats_is_at_work (stats))
    return NULL;
  if (maze_path_list_get_state (list) == MAZE_LIST_STUCK)
    return g_strdup (mpz_sgn (maze_path_list_get_first_number (list)) == 0
                         ? _ ("The number of this path is out of reach.")
                         : _ ("The paths after the last row are out of reach."));
  if (count->is_exact && mpz_cmp_ui (count->count, 1) == 0)
    return NULL; /* Neither would tell anything. */
  if (!count->is_exact)
    return g_strdup (_ ("The exact count, the histogram and the heat map are out of reach."));
  if (!has_bars && !has_map)
    return g_strdup (_ ("The histogram and the heat map are out of reach."));
  if (!has_bars)
    return g_strdup (_ ("The histogram is out of reach."));
  return has_map ? NULL : g_strdup (_ ("The heat map is out of reach."));
}

char *
maze_caption_selection (MazePathSelection *selection)
{
  MazePathStats *stats = maze_path_selection_get_stats (selection);
  MazePathItem *item = maze_path_selection_get_item (selection);
  g_auto (MazeBig) total = maze_big_new ();
  gboolean is_exact = maze_path_stats_get_total (stats, total.value);

  if (item == NULL)
    return maze_caption_headline (stats);
  if (mpz_sgn (maze_path_item_get_number (item)) == 0)
    return maze_caption_path (item);

  g_autofree char *number = maze_caption_number (maze_path_item_get_number (item), LINE_DIGITS);
  g_autofree char *of =
      is_exact ? maze_caption_number (total.value, LINE_DIGITS) : format_bound (total.value);

  return g_strdup_printf (is_exact ? _ ("Path %s of %s") : _ ("Path %s of at least %s"), number,
                          of);
}

char *
maze_caption_bar (const MazeBar *bar)
{
  g_autofree char *first = maze_format_count (bar->first_steps);
  g_autofree char *last = maze_caption_steps (bar->last_steps);
  g_autofree char *paths = count_paths (bar->count, LINE_DIGITS);

  if (bar->first_steps == bar->last_steps)
    return g_strconcat (last, MAZE_SEPARATOR, paths, NULL);
  return g_strconcat (first, "–", last, MAZE_SEPARATOR, paths, NULL);
}
