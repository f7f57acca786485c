/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands/maze-scenario-run.h"

#include "cli/maze-output.h"
#include "core/maze-numbers.h"
#include "formats/maze-scenario.h"

#include <glib/gi18n.h>
#include <math.h>

/* The files round their lengths to six digits. */
#define TOLERANCE 0.01

typedef struct
{
  gboolean is_found;
  gboolean agrees;
  double cost;
  guint visited;
  double seconds;
} Answer;

static GArray *
read_queries (const char *name, const MazeGrid *grid, GError **error)
{
  g_autoptr (GBytes) bytes = maze_input_load (name, error);
  g_autofree char *shown = g_filename_display_name (name);
  GArray *queries = bytes != NULL ? maze_scenario_read (bytes, grid, error) : NULL;

  if (queries == NULL)
    g_prefix_error (error, "%s: ", shown);
  return queries;
}

static Answer
find_answer (const MazeQuery *query, MazeGrid *grid, const MazeSolver *solver,
             const MazeSolverOptions *options, MazeSolverMemory *memory)
{
  Answer answer = { .is_found = TRUE };

  if (!maze_position_equal (query->start, query->goal))
    {
      maze_grid_replace_ends (grid, MAZE_TILE_ENTRANCE, maze_grid_index (grid, query->start));
      maze_grid_replace_ends (grid, MAZE_TILE_EXIT, maze_grid_index (grid, query->goal));

      g_autoptr (MazeSolution) solution = maze_solver_run_again (solver, grid, options, memory);

      answer = (Answer){ solution->path != NULL, FALSE, maze_cost_to_double (solution->cost),
                         solution->visited + solution->revisits, solution->seconds };
    }
  answer.agrees = answer.is_found && fabs (answer.cost - query->expected) <= TOLERANCE;
  return answer;
}

static void
print_json (const MazeQuery *query, const Answer *answer)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "line", query->line);
  if (answer->is_found)
    json_object_set_double_member (object, "cost", answer->cost);
  else
    json_object_set_null_member (object, "cost");
  json_object_set_double_member (object, "expected", query->expected);
  json_object_set_boolean_member (object, "agrees", answer->agrees);
  json_object_set_int_member (object, "visited", answer->visited);
  json_object_set_double_member (object, "seconds", answer->seconds);
  maze_print_json (object);
}

static void
print_row (const MazeQuery *query, const Answer *answer)
{
  const double numbers[] = { answer->cost, query->expected, answer->seconds };
  char texts[G_N_ELEMENTS (numbers)][G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    g_ascii_formatd (texts[i], sizeof texts[i], "%.6f", numbers[i]);
  printf ("%u\t%s\t%s\t%s\n", query->line, answer->is_found ? texts[0] : "-", texts[1], texts[2]);
}

static void
print_summary (guint n_queries, guint n_different, guint first_different, double seconds)
{
  g_autofree char *queries = maze_format_count (n_queries);
  g_autofree char *different = maze_format_count (n_different);
  g_autofree char *time = maze_format_seconds (seconds);

  if (n_different == 0)
    maze_print_message (_ ("Every cost is as expected (queries: %s; time: %s)"), queries, time);
  else
    maze_print_message (_ ("Costs that are not as expected: %s of %s, the first on line %u"),
                        different, queries, first_different);
}

MazeExitStatus
maze_run_scenario (const char *name, MazeInput *input, const MazeSolver *solver,
                   const MazeSolverOptions *options, GError **error)
{
  MazeGrid *grid = input->document->grid;
  g_autoptr (GArray) queries = read_queries (name, grid, error);
  g_auto (MazeSolverMemory) memory = { 0 };
  guint n_different = 0;
  guint first_different = 0;
  double seconds = 0;

  if (queries == NULL)
    return MAZE_EXIT_BAD_INPUT;

  maze_grid_set_diagonals (grid, MAZE_DIAGONALS_OCTILE);

  const char *refusal = maze_solver_explain_refusal (solver, grid);

  if (refusal != NULL)
    {
      maze_print_message ("%s", _ (refusal));
      return MAZE_EXIT_GAVE_UP;
    }

  for (guint i = 0; i < queries->len && !ferror (stdout); i++)
    {
      const MazeQuery *query = &g_array_index (queries, MazeQuery, i);
      Answer answer = find_answer (query, grid, solver, options, &memory);

      (input->json ? print_json : print_row) (query, &answer);
      seconds += answer.seconds;
      if (!answer.agrees && n_different++ == 0)
        first_different = query->line;
    }
  if (!ferror (stdout))
    print_summary (queries->len, n_different, first_different, seconds);

  const char *doubt = maze_solver_explain_doubt (solver, grid, options);

  if (n_different > 0 && doubt != NULL)
    maze_print_message ("%s", _ (doubt));
  return n_different > 0 ? MAZE_EXIT_ANSWER_IS_NO : MAZE_EXIT_DONE;
}
