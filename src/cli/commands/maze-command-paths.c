/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands/maze-commands.h"
#include "cli/maze-input.h"
#include "cli/maze-meter.h"
#include "cli/maze-output.h"
#include "cli/options/maze-options.h"

#include "core/maze-limits.h"
#include "paths/maze-pager.h"
#include "paths/maze-totals.h"

#include <glib/gi18n.h>

#define NO_ANSWER "{\"number\":null,\"steps\":null,\"start\":null,\"moves\":null,\"cost\":null}"

#define DEFAULT_LIMIT 1000
#define DEFAULT_SECONDS 30
#define PEEK_SECONDS 0.3

typedef struct
{
  const MazeInput *input;
  const MazeNotation *notation;
  mpz_ptr number; /* of the next path */
  guint64 limit;
  double seconds;
  const MazeNeighbourOrder *order; /* NULL for path order */
  guint64 n_printed;
} Listing;

/* compact is NULL for a path that is out of reach. */
static void
print_path (const Listing *self, const MazeCompactPath *compact)
{
  const MazeInput *input = self->input;
  g_autofree char *number = maze_big_to_digits (self->number);
  g_autoptr (MazePath) path = compact != NULL ? maze_compact_path_expand (compact) : NULL;

  if (input->json)
    {
      g_autoptr (JsonObject) object = json_object_new ();

      json_object_set_string_member (object, "number", number);
      maze_json_set_path (object, path, input->origin);
      maze_json_set_cost (object, "cost", path, input->document->grid);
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

/* Ends the listing, with no error, once nobody reads it. */
static gboolean
print_next (const mpz_t number, MazeCompactPath *path, gpointer data, GError **error)
{
  Listing *self = data;

  maze_meter_hide ();
  print_path (self, path);
  self->n_printed++;
  return !ferror (stdout);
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
print_pages (Listing *self, MazeDistanceTree *tree, MazeProgress *progress, GError **error)
{
  g_autoptr (MazePager) pager = maze_pager_new (tree, MAZE_REQUESTED_BYTES);
  guint64 limit = self->limit > 0 ? self->limit : G_MAXUINT64;

  maze_pager_set_order (pager, self->order);
  if (!maze_pager_foreach (pager, self->number, limit, self->seconds, print_next, self, progress,
                           error))
    return ferror (stdout) ? MAZE_EXIT_DONE : MAZE_EXIT_GAVE_UP;
  if (self->n_printed == 0)
    return MAZE_EXIT_ANSWER_IS_NO;
  if (self->n_printed == limit)
    tell_of_more (self, pager, progress);
  return MAZE_EXIT_DONE;
}

/* The total is often in reach where a number is not. */
static gboolean
is_past_the_last (const Listing *self, MazeDistanceTree *tree, MazeProgress *progress)
{
  MazeCountLimits limits = { self->seconds / 3, MAZE_REQUESTED_BYTES };
  g_autoptr (MazeTotals) totals =
      maze_totals_find (tree, NULL, MAZE_TOTALS_COUNT, limits, progress, NULL);

  return totals->count->is_exact && mpz_cmp (self->number, totals->count->count) > 0;
}

static MazeExitStatus
list_paths (Listing *self, GError **error)
{
  g_autoptr (MazeDistanceTree) tree = NULL;
  MazeExitStatus status = MAZE_EXIT_GAVE_UP;
  MazeProgress *progress = maze_meter_show ();

  if (maze_distance_tree_find (self->input->document->grid, MAZE_REQUESTED_BYTES, &tree, progress,
                               error))
    status = tree != NULL ? print_pages (self, tree, progress, error) : MAZE_EXIT_ANSWER_IS_NO;
  if (status == MAZE_EXIT_GAVE_UP && tree != NULL && is_past_the_last (self, tree, progress))
    {
      g_clear_error (error);
      status = MAZE_EXIT_ANSWER_IS_NO;
    }

  maze_meter_hide ();
  if (status == MAZE_EXIT_GAVE_UP)
    print_path (self, NULL);
  else if (tree == NULL)
    maze_input_explain_no_path (self->input);
  else if (status == MAZE_EXIT_ANSWER_IS_NO)
    maze_print_message (_ ("No path has that number"));
  return status;
}

MazeExitStatus
maze_command_paths (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (MazeInput) input = { .no_answer = NO_ANSWER };
  g_auto (MazeBig) first = maze_big_new ();
  g_autofree char *number = NULL;
  g_autofree char *limit = NULL;
  g_autofree char *seconds = NULL;
  g_autofree char *as = NULL;
  g_autofree char *order_text = NULL;
  MazeNeighbourOrder order;
  Listing listing = { &input, NULL, first.value, DEFAULT_LIMIT, DEFAULT_SECONDS };
  const GOptionEntry options[] = {
    { "number", 0, 0, G_OPTION_ARG_STRING, &number,
      N_ ("The number of the path to begin at (default: 1)"), "N" },
    { "limit", 0, 0, G_OPTION_ARG_STRING, &limit,
      N_ ("The most paths to list, or 0 for all (default: 1000)"), "K" },
    { "order", 0, 0, G_OPTION_ARG_STRING, &order_text,
      N_ ("List as a depth-first search with this order of neighbours does (default: the shortest "
          "first)"),
      "ESWN" },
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

  listing.order = order_text != NULL ? &order : NULL;
  listing.notation = maze_option_read_notation (as, error);
  if (listing.notation == NULL || !maze_input_read (&input, error) ||
      !maze_option_read_order (order_text, input.document->grid->board, &order, error))
    return MAZE_EXIT_BAD_INPUT;
  return list_paths (&listing, error);
}
