/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/maze-commands.h"
#include "cli/maze-input.h"
#include "cli/maze-options.h"
#include "cli/maze-output.h"
#include "core/maze-numbers.h"
#include "solve/maze-solver.h"

#include <glib/gi18n.h>
#include <string.h>

static void
print_json (const MazeSolution *solution, int origin)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_boolean_member (object, "found", solution->path != NULL);
  maze_json_set_path (object, solution->path, origin);
  if (solution->path != NULL)
    json_object_set_int_member (object, "turns", solution->path->turns);
  else
    json_object_set_null_member (object, "turns");
  json_object_set_int_member (object, "visited", solution->visited);
  json_object_set_double_member (object, "seconds", solution->seconds);
  maze_print_json (object);
}

static void
print_report (const MazeSolution *solution, const MazeInput *input, const MazeNotation *notation)
{
  g_autoptr (GString) path = g_string_new (NULL);
  g_autofree char *time = maze_format_seconds (solution->seconds);

  notation->write (solution->path, input->document->grid, input->origin, path);
  puts (path->str);
  maze_print_count_field (_ ("Steps"), solution->path->steps);
  maze_print_count_field (_ ("Turns"), solution->path->turns);
  maze_print_count_field (_ ("Tiles visited"), solution->visited);
  maze_print_field (_ ("Time"), time);
}

MazeExitStatus
maze_command_solve (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (MazeInput) input = { 0 };
  g_autofree char *algorithm = NULL;
  g_autofree char *as = NULL;
  g_autofree char *names = MAZE_LIST_NAMES (maze_solvers, maze_n_solvers);
  g_autofree char *algorithm_help =
      g_strdup_printf (_ ("One of %s (default: %s)"), names, MAZE_DEFAULT_SOLVER);
  const GOptionEntry options[] = {
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &algorithm, algorithm_help, N_ ("NAME") },
    { "as", 0, 0, G_OPTION_ARG_STRING, &as, N_ ("How to write a path (default: moves)"),
      "moves|tiles|triples|grid" },
    G_OPTION_ENTRY_NULL,
  };

  if (!maze_input_parse (&input, context, options, arguments, error))
    return MAZE_EXIT_BAD_INPUT;

  const MazeSolver *solver = maze_solver_find (algorithm != NULL ? algorithm : MAZE_DEFAULT_SOLVER);

  if (solver == NULL)
    {
      maze_fail_choice (error, "--algorithm", algorithm, names);
      return MAZE_EXIT_BAD_INPUT;
    }

  const MazeNotation *notation = maze_option_read_notation (as, error);

  if (notation == NULL || !maze_input_read (&input, error))
    return MAZE_EXIT_BAD_INPUT;

  g_autoptr (MazeSolution) solution =
      maze_solver_run (solver, input.document->grid, NULL, NULL, NULL);

  if (input.json)
    print_json (solution, input.origin);
  else if (solution->path != NULL)
    print_report (solution, &input, notation);

  if (solution->path != NULL)
    return MAZE_EXIT_DONE;
  maze_input_explain_no_path (&input);
  return MAZE_EXIT_ANSWER_IS_NO;
}
