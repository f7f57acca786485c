/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/maze-commands.h"
#include "cli/maze-input.h"
#include "cli/maze-options.h"
#include "cli/maze-output.h"
#include "core/maze-limits.h"
#include "paths/maze-lister.h"

#include <glib/gi18n.h>

#define DEFAULT_LIMIT 1000

static void
print_path (const MazeInput *input, const MazeNotation *notation, const char *number,
            const MazePath *path)
{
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

      maze_notation_write_entry (notation, number, path, input->document->grid, input->origin,
                                 text);
      fputs (text->str, stdout);
    }
}

static MazeExitStatus
list_paths (const MazeInput *input, const MazeNotation *notation, guint64 first, guint64 limit,
            GError **error)
{
  g_autoptr (MazeGraph) graph =
      maze_graph_new (input->document->grid, MAZE_REQUESTED_BYTES, NULL, error);
  g_autoptr (MazeLister) lister =
      graph != NULL ? maze_lister_new (graph, MAZE_REQUESTED_BYTES, NULL, NULL) : NULL;
  guint64 number = 1;

  for (; !ferror (stdout); number++)
    {
      g_autoptr (MazeRoute) route = NULL;
      g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, MAX (number, first));

      if (lister == NULL || !maze_lister_next (lister, &route, NULL, error))
        {
          print_path (input, notation, digits, NULL);
          return MAZE_EXIT_GAVE_UP;
        }
      if (route == NULL)
        break;
      if (number < first)
        continue;
      if (limit > 0 && number - first == limit)
        {
          maze_print_message (
              _ ("There are more paths; go on with --number %s, or use --limit 0 for all"), digits);
          break;
        }

      g_autoptr (MazePath) path = maze_route_build_path (route);

      print_path (input, notation, digits, path);
    }

  if (number > first)
    return MAZE_EXIT_DONE;
  if (number == 1)
    maze_input_explain_no_path (input);
  else
    maze_print_message (_ ("No path has that number"));
  return MAZE_EXIT_ANSWER_IS_NO;
}

MazeExitStatus
maze_command_paths (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (MazeInput) input = { 0 };
  g_autofree char *number_text = NULL;
  g_autofree char *limit_text = NULL;
  g_autofree char *as = NULL;
  guint64 first = 1;
  guint64 limit = DEFAULT_LIMIT;
  const GOptionEntry options[] = {
    { "number", 0, 0, G_OPTION_ARG_STRING, &number_text,
      N_ ("The number of the path to begin at (default: 1)"), "N" },
    { "limit", 0, 0, G_OPTION_ARG_STRING, &limit_text,
      N_ ("The most paths to list, or 0 for all (default: 1000)"), "K" },
    { "as", 0, 0, G_OPTION_ARG_STRING, &as, N_ ("How to write a path (default: moves)"),
      "moves|tiles|triples|grid" },
    G_OPTION_ENTRY_NULL,
  };

  if (!maze_input_parse (&input, context, options, arguments, error) ||
      !maze_option_read_number ("--number", number_text, G_MAXUINT64, &first, error) ||
      !maze_option_read_number ("--limit", limit_text, G_MAXUINT64, &limit, error))
    return MAZE_EXIT_BAD_INPUT;
  if (first == 0)
    {
      maze_fail_usage (error, _ ("Paths are numbered from 1"));
      return MAZE_EXIT_BAD_INPUT;
    }

  const MazeNotation *notation = maze_option_read_notation (as, error);

  if (notation == NULL || !maze_input_read (&input, error))
    return MAZE_EXIT_BAD_INPUT;
  return list_paths (&input, notation, first, limit, error);
}
