/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/judge/maze-number-answer.h"

#include "core/maze-shorten.h"
#include "formats/text/maze-encoding.h"
#include "marking/maze-marker.h"
#include "paths/maze-big.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_QUOTED_DIGITS 40

/* The marker knows the words for that, in each language. */
static gboolean
denies_path (const char *text)
{
  g_autoptr (MazeGrid) sealed = maze_grid_new (1, 3);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  maze_grid_set (sealed, maze_grid_index (sealed, (MazePosition){ 0, 0 }), MAZE_TILE_ENTRANCE);
  maze_grid_set (sealed, maze_grid_index (sealed, (MazePosition){ 0, 2 }), MAZE_TILE_EXIT);

  g_autoptr (MazeVerdict) verdict =
      maze_mark (sealed, bytes, (MazeMarkingRules){ MAZE_GOAL_ANY_PATH, 1 }, NULL, NULL);

  return verdict->fault == MAZE_FAULT_NONE;
}

/* The last number, so that an echo of the maze does no harm. NULL if it is one of several in its
 * line; but a prompt, which ends no line, does not count as part of that. */
static char *
find_number (const char *text)
{
  const char *end = text + strlen (text);

  while (end > text && !g_ascii_isdigit (end[-1]))
    end--;
  if (end == text || (*end != '\0' && denies_path (end)))
    return NULL;

  const char *start = end;

  while (start > text && strchr ("\n:?", start[-1]) == NULL)
    start--;

  g_autoptr (GRegex) pattern =
      g_regex_new ("^\\D*?(-?\\d+(?:,\\d{3})*)(?:\\.0+)?\\D*$", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (pattern, start, 0, &match))
    return NULL;

  g_autofree char *found = g_match_info_fetch (match, 1);
  GString *number = g_string_new (found);

  g_string_replace (number, ",", "", 0);
  return g_string_free (number, FALSE);
}

static void
compare (MazeNumberVerdict *self, const char *given, const char *right, gboolean is_steps)
{
  g_auto (MazeBig) ours = maze_big_new ();
  g_auto (MazeBig) theirs = maze_big_new ();
  g_autofree char *quoted = maze_shorten (given, MAX_QUOTED_DIGITS);

  mpz_set_str (ours.value, right, 10);
  mpz_set_str (theirs.value, given, 10);

  int order = mpz_cmp (theirs.value, ours.value);

  if (order == 0)
    return;
  self->reason = order > 0 ? N_ ("its number is too high") : N_ ("its number is too low");
  if (!is_steps)
    self->sentence =
        g_strdup_printf (_ ("Wrong: it prints %s, but the number of paths is %s."), quoted, right);
  else if (mpz_sgn (ours.value) < 0)
    {
      self->reason = N_ ("it gives steps where there is no path");
      self->sentence = g_strdup_printf (
          _ ("Wrong: it prints %s, but there is no path, so the answer is -1."), quoted);
    }
  else
    {
      if (mpz_cmp_si (theirs.value, -1) == 0)
        self->reason = maze_fault_get_reason (MAZE_FAULT_DENIES_PATH);
      self->sentence =
          g_strdup_printf (_ ("Wrong: it prints %s, but the fewest steps are %s."), quoted, right);
    }
}

MazeNumberVerdict
maze_number_answer_mark (const char *output, const char *right, const MazeProblem *problem)
{
  gboolean is_steps = problem->expectation == MAZE_EXPECT_STEPS;
  g_autofree char *text = g_strstrip (maze_string_fold (output, strlen (output)));
  g_autofree char *given = find_number (text);
  MazeNumberVerdict self = { NULL };

  if (given == NULL && denies_path (text))
    given = g_strdup (is_steps ? "-1" : "0");
  else if (given != NULL && !g_str_equal (given, text))
    self.note = _ ("The last number that it prints was taken as its answer.");

  if (given == NULL || (problem->is_strict && !g_str_equal (given, text)))
    return (MazeNumberVerdict){ N_ ("it does not print one number"),
                                g_strdup (_ ("Wrong: it must print one number.")) };
  compare (&self, given, right, is_steps);
  return self;
}
