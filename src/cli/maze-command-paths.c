/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/maze-commands.h"
#include "cli/maze-input.h"
#include "cli/maze-meter.h"
#include "cli/maze-options.h"
#include "cli/maze-output.h"

#include "core/maze-limits.h"
#include "paths/maze-count.h"
#include "paths/maze-pager.h"

#include <glib/gi18n.h>

#define DEFAULT_LIMIT 1000
#define DEFAULT_SECONDS 30
#define PEEK_SECONDS 0.3
#define PAGE_PATHS 2000

typedef struct
{
  const MazeInput *input;
  const MazeNotation *notation;
  mpz_ptr number; /* of the next path */
  guint64 limit;
  double seconds;
} Listing;

/* route is NULL for a path that is out of reach. */
static void
print_path (const Listing *self, const MazeRoute *route)
{
  const MazeInput *input = self->input;
  g_autofree char *number = maze_big_to_digits (self->number);
  g_autoptr (MazePath) path = route != NULL ? maze_route_build_path (route) : NULL;

  if (input->json)
    {
      g_autoptr (JsonObject) object = json_object_new ();

      json_object_set_string_member (object, "number", number);
      maze_json_set_path (object, path, input->origin);
      maze_print_json (object);
    }
  else if (path != NULL)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      maze_notation_write_entry (self->notation, number, path, input->document->grid, input->origin,
                                 text);
      fputs (text->str, stdout);
    }
}

/* The very next path may be far harder to reach than those that were asked for. */
static void
tell_of_more (const Listing *self, MazePager *pager, MazeProgress *progress)
{
  g_autofree char *number = maze_big_to_digits (self->number);

  maze_progress_allow_seconds (progress, PEEK_SECONDS);

  g_autoptr (GPtrArray) next = maze_pager_get (pager, self->number, 1, progress, NULL);

  if (next == NULL)
    maze_print_message (
        _ ("There may be more paths; go on with --number %s, or use --limit 0 for all"), number);
  else if (next->len > 0)
    maze_print_message (
        _ ("There are more paths; go on with --number %s, or use --limit 0 for all"), number);
}

static MazeExitStatus
print_pages (Listing *self, MazeSignposts *signposts, MazeProgress *progress, GError **error)
{
  g_autoptr (MazePager) pager = maze_pager_new (signposts, MAZE_REQUESTED_BYTES);
  guint64 limit = self->limit > 0 ? self->limit : G_MAXUINT64;

  for (guint64 n_printed = 0; n_printed < limit && !ferror (stdout);)
    {
      maze_progress_allow_seconds (progress, self->seconds);

      g_autoptr (GPtrArray) routes = maze_pager_get (
          pager, self->number, MIN (limit - n_printed, PAGE_PATHS), progress, error);

      if (routes == NULL)
        return MAZE_EXIT_GAVE_UP;
      if (routes->len == 0)
        return n_printed > 0 ? MAZE_EXIT_DONE : MAZE_EXIT_ANSWER_IS_NO;

      maze_meter_hide ();
      for (guint i = 0; i < routes->len; i++, n_printed++)
        {
          print_path (self, routes->pdata[i]);
          mpz_add_ui (self->number, self->number, 1);
        }
    }
  tell_of_more (self, pager, progress);
  return MAZE_EXIT_DONE;
}

/* The total is often in reach where a number is not. */
static gboolean
is_past_the_last (const Listing *self, MazeSignposts *signposts, MazeProgress *progress)
{
  g_autoptr (MazeCount) count = maze_count_paths (
      signposts, (MazeCountLimits){ self->seconds / 3, MAZE_REQUESTED_BYTES }, progress, NULL);

  return count->is_exact && mpz_cmp (self->number, count->count) > 0;
}

static MazeExitStatus
list_paths (Listing *self, GError **error)
{
  g_autoptr (MazeSignposts) signposts = NULL;
  MazeExitStatus status = MAZE_EXIT_GAVE_UP;
  MazeProgress *progress = maze_meter_show ();

  if (maze_signposts_find (self->input->document->grid, MAZE_REQUESTED_BYTES, &signposts, progress,
                           error))
    status =
        signposts != NULL ? print_pages (self, signposts, progress, error) : MAZE_EXIT_ANSWER_IS_NO;
  if (status == MAZE_EXIT_GAVE_UP && signposts != NULL &&
      is_past_the_last (self, signposts, progress))
    {
      g_clear_error (error);
      status = MAZE_EXIT_ANSWER_IS_NO;
    }

  maze_meter_hide ();
  if (status == MAZE_EXIT_GAVE_UP)
    print_path (self, NULL);
  else if (signposts == NULL)
    maze_input_explain_no_path (self->input);
  else if (status == MAZE_EXIT_ANSWER_IS_NO)
    maze_print_message (_ ("No path has that number"));
  return status;
}

MazeExitStatus
maze_command_paths (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (MazeInput) input = { 0 };
  g_auto (MazeBig) first = maze_big_new ();
  g_autofree char *number = NULL;
  g_autofree char *limit = NULL;
  g_autofree char *seconds = NULL;
  g_autofree char *as = NULL;
  Listing listing = { &input, NULL, first.value, DEFAULT_LIMIT, DEFAULT_SECONDS };
  const GOptionEntry options[] = {
    { "number", 0, 0, G_OPTION_ARG_STRING, &number,
      N_ ("The number of the path to begin at (default: 1)"), "N" },
    { "limit", 0, 0, G_OPTION_ARG_STRING, &limit,
      N_ ("The most paths to list, or 0 for all (default: 1000)"), "K" },
    { "as", 0, 0, G_OPTION_ARG_STRING, &as, N_ ("How to write a path (default: moves)"),
      "moves|tiles|triples|grid" },
    { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds,
      N_ ("How long to look for a path before giving up (default: 30)"), "S" },
    G_OPTION_ENTRY_NULL,
  };

  if (!maze_input_parse (&input, context, options, arguments, error) ||
      !maze_option_read_number ("--limit", limit, G_MAXUINT64, &listing.limit, error) ||
      !maze_option_read_seconds (seconds, &listing.seconds, error))
    return MAZE_EXIT_BAD_INPUT;
  if (!maze_big_parse (first.value, number != NULL ? number : "1") || mpz_sgn (first.value) == 0)
    {
      maze_fail_usage (error, _ ("--number takes a whole number from 1 up, not “%s”"), number);
      return MAZE_EXIT_BAD_INPUT;
    }

  listing.notation = maze_option_read_notation (as, error);
  if (listing.notation == NULL || !maze_input_read (&input, error))
    return MAZE_EXIT_BAD_INPUT;
  return list_paths (&listing, error);
}
