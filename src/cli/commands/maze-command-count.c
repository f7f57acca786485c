/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands/maze-commands.h"
#include "cli/maze-input.h"
#include "cli/maze-meter.h"
#include "cli/maze-output.h"
#include "cli/options/maze-options.h"
#include "core/maze-error.h"
#include "core/maze-limits.h"
#include "core/maze-numbers.h"
#include "paths/maze-totals.h"

#include <glib/gi18n.h>
#include <math.h>

#define NO_ANSWER "{\"exact\":false,\"at_least\":null,\"estimate\":null}"

#define DEFAULT_SECONDS 10

static void
set_big_member (JsonObject *object, const char *name, const mpz_t number)
{
  g_autofree char *digits = maze_big_to_digits (number);

  json_object_set_string_member (object, name, digits);
}

/* Such as "3.5e96"; or NULL. */
static char *
format_estimate (const MazeCount *count)
{
  char factor[G_ASCII_DTOSTR_BUF_SIZE];
  int power;

  if (isnan (count->estimate))
    return NULL;

  g_ascii_formatd (factor, sizeof factor, count->is_rough ? "%.0f" : "%.1f",
                   maze_count_split_estimate (count, &power));
  return g_strdup_printf ("%se%d", factor, power);
}

static void
set_steps_member (JsonObject *object, const char *name, guint steps)
{
  if (steps > 0)
    json_object_set_int_member (object, name, steps);
  else
    json_object_set_null_member (object, name);
}

static void
print_json (const MazeCount *count, gboolean by_length, const MazeLengths *lengths)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *estimate = count->is_exact ? NULL : format_estimate (count);

  json_object_set_boolean_member (object, "exact", count->is_exact);
  set_big_member (object, count->is_exact ? "count" : "at_least", count->count);
  if (!count->is_exact)
    json_object_set_string_member (object, "estimate", estimate);
  set_steps_member (object, "shortest_steps", count->shortest_steps);
  if (mpz_sgn (count->shortest_count) > 0 || mpz_sgn (count->count) == 0)
    set_big_member (object, "shortest_count", count->shortest_count);
  else
    json_object_set_null_member (object, "shortest_count");
  set_steps_member (object, "longest_steps", count->is_exact ? count->longest_steps : 0);

  if (by_length)
    json_object_set_object_member (object, "by_length",
                                   lengths != NULL ? json_object_new () : NULL);
  for (guint i = 0; lengths != NULL && i < lengths->n_counts; i++)
    {
      g_autofree char *steps = g_strdup_printf ("%u", maze_lengths_get_steps (lengths, i));

      if (mpz_sgn (lengths->counts[i]) > 0)
        set_big_member (json_object_get_object_member (object, "by_length"), steps,
                        lengths->counts[i]);
    }
  maze_print_json (object);
}

static void
print_big_field (const char *label, const mpz_t number)
{
  g_autofree char *digits = maze_big_to_digits (number);
  g_autofree char *grouped = maze_group_digits (digits);

  maze_print_field (label, grouped);
}

static void
print_report (const MazeCount *count, const MazeLengths *lengths)
{
  g_autofree char *estimate = count->is_exact ? NULL : format_estimate (count);

  if (estimate != NULL)
    maze_print_field (_ ("Paths, about"), estimate);
  print_big_field (count->is_exact ? _ ("Paths") : _ ("Paths, at least"), count->count);
  if (count->shortest_steps > 0)
    maze_print_count_field (_ ("Steps of the shortest"), count->shortest_steps);
  if (mpz_sgn (count->shortest_count) > 0)
    print_big_field (_ ("Shortest paths"), count->shortest_count);
  if (count->is_exact && count->longest_steps > 0)
    maze_print_count_field (_ ("Steps of the longest"), count->longest_steps);

  for (guint i = 0; lengths != NULL && i < lengths->n_counts; i++)
    if (mpz_sgn (lengths->counts[i]) > 0)
      gmp_printf ("%u\t%Zd\n", maze_lengths_get_steps (lengths, i), lengths->counts[i]);
}

static void
print_answer (const MazeInput *input, const MazeCount *count, gboolean by_length,
              const MazeLengths *lengths)
{
  maze_meter_hide ();
  if (input->json)
    print_json (count, by_length, lengths);
  else
    print_report (count, lengths);
}

static void
explain_obstacle (const MazeTotals *totals)
{
  const GError *obstacle = totals->obstacle;
  gboolean is_exact = totals->count->is_exact;

  if (g_error_matches (obstacle, MAZE_ERROR, MAZE_ERROR_OUT_OF_TIME))
    maze_print_message (
        "%s", is_exact ? _ ("The counts by length are out of reach; more --seconds may help")
                       : _ ("The exact count is out of reach; more --seconds may help"));
  else if (is_exact)
    /* Translators: %s is a sentence that gives the cause */
    maze_print_message (_ ("There are no counts by length. %s"), obstacle->message);
  else
    /* Translators: %s is a sentence that gives the cause */
    maze_print_message (_ ("There is no exact count. %s"), obstacle->message);
}

static MazeExitStatus
count_paths (const MazeInput *input, double seconds, gboolean by_length, GError **error)
{
  g_autoptr (MazeDistanceTree) tree = NULL;
  g_autoptr (GTimer) timer = g_timer_new ();
  MazeProgress *progress = maze_meter_show ();

  if (!maze_distance_tree_find (input->document->grid, MAZE_REQUESTED_BYTES, &tree, progress,
                                error))
    {
      maze_meter_hide ();
      if (input->json)
        puts (NO_ANSWER);
      return MAZE_EXIT_GAVE_UP;
    }
  if (tree == NULL)
    {
      g_autoptr (MazeCount) none = maze_count_new_none ();

      print_answer (input, none, by_length, &(MazeLengths){ 0 });
      maze_input_explain_no_path (input);
      return MAZE_EXIT_ANSWER_IS_NO;
    }

  MazeCountLimits limits = { seconds - g_timer_elapsed (timer, NULL), MAZE_REQUESTED_BYTES };
  g_autoptr (MazeTotals) totals = maze_totals_find (
      tree, NULL, by_length ? MAZE_TOTALS_BY_LENGTH : MAZE_TOTALS_COUNT, limits, progress, NULL);

  print_answer (input, totals->count, by_length, totals->lengths);
  if (totals->obstacle != NULL)
    explain_obstacle (totals);
  return by_length && totals->lengths == NULL ? MAZE_EXIT_GAVE_UP : MAZE_EXIT_DONE;
}

MazeExitStatus
maze_command_count (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (MazeInput) input = { .no_answer = NO_ANSWER };
  g_autofree char *seconds_text = NULL;
  double seconds = DEFAULT_SECONDS;
  gboolean by_length = FALSE;
  const GOptionEntry options[] = {
    { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_text,
      N_ ("How long to count before estimating (default: 10)"), "S" },
    { "by-length", 0, 0, G_OPTION_ARG_NONE, &by_length,
      N_ ("Also count the paths of each length") },
    G_OPTION_ENTRY_NULL,
  };

  if (!maze_input_parse (&input, context, options, arguments, error) ||
      !maze_option_read_seconds (seconds_text, &seconds, error) || !maze_input_read (&input, error))
    return MAZE_EXIT_BAD_INPUT;
  return count_paths (&input, seconds, by_length, error);
}
