/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands/maze-commands.h"
#include "cli/commands/maze-scenario-run.h"
#include "cli/maze-input.h"
#include "cli/maze-output.h"
#include "cli/options/maze-options.h"
#include "cli/options/maze-solver-choice.h"
#include "core/maze-numbers.h"
#include "solve/maze-solver.h"

#include <glib/gi18n.h>
#include <string.h>

#define NO_ANSWER "{\"found\":null,\"steps\":null,\"start\":null,\"moves\":null,\"cost\":null}"

static void
print_json (const MazeSolution *solution, int origin)
{
  g_autoptr (JsonObject) object = json_object_new ();

  if (solution->path == NULL && solution->excuse != NULL)
    json_object_set_null_member (object, "found");
  else
    json_object_set_boolean_member (object, "found", solution->path != NULL);
  json_object_set_boolean_member (object, "surely_shortest",
                                  solution->path != NULL && solution->is_shortest);
  json_object_set_boolean_member (object, "surely_cheapest",
                                  solution->path != NULL && solution->is_cheapest);
  maze_json_set_path (object, solution->path, origin);
  if (solution->path != NULL)
    json_object_set_double_member (object, "cost", maze_cost_to_double (solution->cost));
  else
    json_object_set_null_member (object, "cost");
  if (solution->path != NULL)
    json_object_set_int_member (object, "turns", solution->path->turns);
  else
    json_object_set_null_member (object, "turns");
  json_object_set_int_member (object, "visited", solution->visited + solution->revisits);
  json_object_set_int_member (object, "tiles_visited", solution->visited);
  if (solution->steps_taken > 0)
    json_object_set_int_member (object, "steps_taken", solution->steps_taken);
  json_object_set_double_member (object, "seconds", solution->seconds);
  maze_print_json (object);
}

static void
print_report (const MazeSolution *solution, const MazeInput *input, const MazeNotation *notation)
{
  g_autoptr (GString) path = g_string_new (NULL);
  g_autofree char *time = maze_format_seconds (solution->seconds);
  g_autofree char *cost = maze_cost_format (solution->cost);
  gboolean has_costs = maze_grid_has_costs (input->document->grid);

  notation->write (solution->path, input->document->grid, input->origin, path);
  puts (path->str);
  maze_print_count_field (_ ("Steps"), solution->path->steps);
  if (has_costs)
    maze_print_field (_ ("Cost"), cost);
  if (!solution->is_cheapest)
    maze_print_field (has_costs ? _ ("Surely the cheapest") : _ ("Surely the shortest"), _ ("no"));
  maze_print_count_field (_ ("Turns"), solution->path->turns);
  maze_print_count_field (maze_grid_is_square (input->document->grid) ? _ ("Tiles visited")
                                                                      : _ ("Cells visited"),
                          solution->visited);
  if (solution->steps_taken > 0)
    maze_print_count_field (_ ("Steps taken"), solution->steps_taken);
  maze_print_field (_ ("Time"), time);
}

static MazeExitStatus
solve (const MazeInput *input, const MazeSolver *solver, const MazeSolverOptions *options,
       const MazeNotation *notation)
{
  const MazeGrid *grid = input->document->grid;
  g_autoptr (MazeSolution) solution =
      maze_solver_run_with_options (solver, grid, options, NULL, NULL, NULL);

  if (input->json)
    print_json (solution, input->origin);
  else if (solution->path != NULL)
    print_report (solution, input, notation);

  /* Of the others, nobody expects the cheapest path. */
  if (solution->path != NULL && !solution->is_cheapest && solver->aim == MAZE_AIM_CHEAPEST)
    maze_print_message ("%s", _ (maze_solver_explain_doubt (solver, grid, options)));
  if (solution->excuse != NULL)
    maze_print_message ("%s", _ (solution->excuse));
  if (solution->path != NULL || solution->excuse != NULL)
    return solution->path != NULL ? MAZE_EXIT_DONE : MAZE_EXIT_GAVE_UP;
  maze_input_explain_no_path (input);
  return MAZE_EXIT_ANSWER_IS_NO;
}

MazeExitStatus
maze_command_solve (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (MazeInput) input = { .no_answer = NO_ANSWER };
  g_auto (MazeSolverChoice) choice = { 0 };
  g_autofree char *algorithm = NULL;
  g_autofree char *as = NULL;
  g_autofree char *scenario = NULL;
  g_autofree char *names = MAZE_LIST_NAMES (maze_solvers, maze_n_solvers);
  g_autofree char *algorithm_help =
      g_strdup_printf (_ ("One of %s (default: %s)"), names, MAZE_DEFAULT_SOLVER);
  const GOptionEntry entries[] = {
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &algorithm, algorithm_help, N_ ("NAME") },
    { "scenario", 0, 0, G_OPTION_ARG_FILENAME, &scenario,
      N_ ("Answer each query of this MovingAI scenario, with octile diagonals"), N_ ("FILE") },
    { "as", 0, 0, G_OPTION_ARG_STRING, &as, N_ ("How to write a path (default: moves)"),
      "moves|tiles|triples|grid" },
    G_OPTION_ENTRY_NULL,
  };

  maze_solver_choice_add (&choice, context);
  if (!maze_input_parse (&input, context, entries, arguments, error))
    return MAZE_EXIT_BAD_INPUT;

  const MazeSolver *solver = maze_solver_find (algorithm != NULL ? algorithm : MAZE_DEFAULT_SOLVER);
  MazeSolverOptions options;

  if (solver == NULL)
    {
      maze_fail_choice (error, "--algorithm", algorithm, names);
      return MAZE_EXIT_BAD_INPUT;
    }

  if (scenario != NULL && !maze_input_leaves_open (&input, MAZE_DIAGONALS_OCTILE))
    {
      maze_fail_usage (error, _ ("--scenario has its own ends and octile diagonals, so it takes no "
                                 "--from, --goal or other --diagonals"));
      return MAZE_EXIT_BAD_INPUT;
    }

  const MazeNotation *notation = maze_option_read_notation (as, error);

  if (notation == NULL || !maze_input_read (&input, error) ||
      !maze_solver_choice_read (&choice, solver, input.document->grid->board, &options, error))
    return MAZE_EXIT_BAD_INPUT;
  return scenario != NULL ? maze_run_scenario (scenario, &input, solver, &options, error)
                          : solve (&input, solver, &options, notation);
}
