/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/maze-commands.h"
#include "cli/maze-destination.h"
#include "cli/maze-input.h"
#include "cli/maze-meter.h"
#include "cli/maze-output.h"
#include "cli/options/maze-options.h"
#include "cli/options/maze-program-options.h"
#include "cli/options/maze-recipe-options.h"
#include "formats/maze-file.h"
#include "formats/maze-format.h"
#include "programs/judge/maze-judging.h"
#include "programs/judge/maze-test-mazes.h"

#include <glib/gi18n.h>

#define MAX_MAZES 1000000
#define MAX_QUOTED_LINES 30
#define MAX_QUOTED_CHARACTERS 400

/* The seed and the diagonals apply to the judge's own mazes too. */
static gboolean
describes_mazes (const MazeRecipeOptions *options)
{
  return options->board != NULL || options->rings != NULL || options->levels != NULL ||
         options->algorithm != NULL || options->size != NULL || options->loops != NULL ||
         options->density != NULL || options->entrances != NULL || options->exits != NULL ||
         options->braid != NULL || options->ends != NULL || options->ground != NULL ||
         options->shape != NULL || options->shape_text != NULL;
}

static gboolean
read_mazes (MazeInput *input, const MazeRecipeOptions *options, const char *count,
            MazeJudging *judging, GError **error)
{
  if (!maze_recipe_options_read (options, &judging->recipe, error) ||
      !maze_option_read_count ("--count", count, 1, MAX_MAZES, &judging->n_mazes, error))
    return FALSE;
  judging->follows_recipe = describes_mazes (options);
  if (options->seed == NULL)
    judging->recipe.seed = MAZE_DEFAULT_TEST_SEED;
  if (input->files != NULL && (judging->follows_recipe || count != NULL))
    return maze_fail_usage (error,
                            _ ("Name files, or give the options for making mazes; not both"));

  for (guint i = 0; input->files != NULL && input->files[i] != NULL; i++)
    {
      g_autofree char *name = g_filename_display_name (input->files[i]);

      if (!maze_input_read_file (input, input->files[i], error))
        return FALSE;
      maze_judging_add_maze (judging, input->document->grid, name);
    }
  return TRUE;
}

static gboolean
check_output (const char *output, const MazeInput *input, GError **error)
{
  for (guint i = 0; output != NULL && input->files != NULL && input->files[i] != NULL; i++)
    {
      g_autoptr (GFile) written = g_file_new_for_path (output);
      g_autoptr (GFile) read = g_file_new_for_path (input->files[i]);
      g_autofree char *shown = g_filename_display_name (output);

      if (maze_file_is_same (written, read))
        return maze_fail_usage (error, _ ("“%s” is one of the mazes; name another file for -o"),
                                shown);
    }
  return TRUE;
}

static void
print_json (const MazeJudging *judging)
{
  const MazeTrial *failure = judging->failure != NULL ? judging->failure : &(MazeTrial){ NULL };
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "passed", judging->n_passed);
  json_object_set_int_member (object, "failed", judging->n_failed);
  json_object_set_int_member (object, "untried",
                              (int) judging->n_mazes - judging->n_passed - judging->n_failed);
  json_object_set_string_member (object, "reason", failure->reason);
  json_object_set_string_member (object, "input", failure->input);
  json_object_set_string_member (object, "output", failure->output);
  json_object_set_string_member (object, "log", failure->log);
  json_object_set_string_member (object, "expected", failure->right.text);
  maze_print_json (object);
}

/* What a program printed must not steer the terminal. */
static void
print_quoted_line (const char *line)
{
  g_autoptr (GString) shown = g_string_new (NULL);

  for (guint n = 0; *line != '\0' && n < MAX_QUOTED_CHARACTERS; line = g_utf8_next_char (line), n++)
    {
      gunichar character = g_utf8_get_char (line);

      if (character != '\r')
        g_string_append_unichar (
            shown, g_unichar_iscntrl (character) && character != '\t' ? 0xfffd : character);
    }
  g_print ("    %s%s\n", shown->str, *line != '\0' ? "…" : "");
}

static void
print_quoted (const char *heading, const char *text, gboolean keeps_end)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (text));
  g_auto (GStrv) lines = g_strsplit (trimmed, "\n", -1);
  guint n_lines = g_strv_length (lines);
  guint n_shown = MIN (n_lines, MAX_QUOTED_LINES);
  guint first = keeps_end ? n_lines - n_shown : 0;

  if (n_lines == 0)
    return;
  g_print ("\n%s\n%s", heading, first > 0 ? "    …\n" : "");
  for (guint i = first; i < first + n_shown; i++)
    print_quoted_line (lines[i]);
  if (first + n_shown < n_lines)
    print_quoted_line ("…");
}

static void
print_report (const MazeJudging *judging)
{
  const MazeTrial *failure = judging->failure;
  g_autofree char *summary = maze_judging_summarize (judging);
  g_autofree char *comment = maze_judging_comment (judging);

  g_print ("%s\n%s%s", summary, comment, *comment != '\0' ? "\n" : "");
  if (failure == NULL)
    return;
  print_quoted (_ ("The smallest maze that it fails on"), failure->input, FALSE);
  print_quoted (_ ("Its answer"), failure->output, FALSE);
  print_quoted (_ ("Its error messages"), failure->log, TRUE);
  print_quoted (_ ("A right answer"), failure->right.text, FALSE);
  g_print ("\n%s\n", failure->sentence);
}

static MazeExitStatus
judge (MazeJudging *judging, gboolean json, const char *output, GError **error)
{
  gboolean has_run = maze_judging_run (judging, maze_meter_show (), error);

  maze_meter_hide ();
  if (!has_run)
    return MAZE_EXIT_BAD_INPUT;
  if (json)
    print_json (judging);
  else
    print_report (judging);
  if (judging->failure == NULL)
    return MAZE_EXIT_DONE;
  if (output == NULL)
    return MAZE_EXIT_ANSWER_IS_NO;

  g_autoptr (MazeDocument) document = maze_document_new (maze_grid_ref (judging->failure->grid));
  g_autoptr (GBytes) bytes = maze_format_write (document);
  MazeExitStatus status = maze_destination_write (output, bytes, FALSE, error);

  return MAX (status, MAZE_EXIT_ANSWER_IS_NO);
}

MazeExitStatus
maze_command_judge (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_autoptr (MazeProgram) program = maze_program_options_take (*arguments);
  g_auto (MazeRecipeOptions)
      recipe = { .seed_help = N_ ("Another seed gives other mazes (default: 1)") };
  g_auto (MazeInput)
      input = { .n_files = MAZE_ANY_NUMBER_OF_FILES, .shared_diagonals = &recipe.diagonals };
  MazeProblem problem = MAZE_PROBLEM_DEFAULT;
  g_autofree char *form = NULL;
  g_autofree char *expect = NULL;
  g_autofree char *seconds = NULL;
  g_autofree char *count = NULL;
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
    { "input", 0, 0, G_OPTION_ARG_STRING, &form,
      N_ ("How the program receives a maze (default: grid)"), "grid|matrix" },
    { "expect", 0, 0, G_OPTION_ARG_STRING, &expect, N_ ("What it must print (default: shortest)"),
      "path|shortest|cheapest|all|steps|count" },
    { "corners", 0, 0, G_OPTION_ARG_NONE, &problem.has_corner_ends,
      N_ ("Always put the entrance top left and the exit bottom right") },
    { "strict", 0, 0, G_OPTION_ARG_NONE, &problem.is_strict,
      N_ ("Assume nothing about how an answer is written") },
    { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds,
      N_ ("How long it may take for each maze (default: 2)"), "S" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count, N_ ("How many mazes (default: 200)"), "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Where to save the smallest maze that it fails on"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  maze_recipe_options_add (&recipe, context);
  if (!maze_input_parse (&input, context, NULL, arguments, error) ||
      !maze_program_options_check (program, error) ||
      !maze_option_read_name ("--input", form, MAZE_TABLE_NAMES (maze_forms, MAZE_N_FORMS),
                              &problem.form, error) ||
      !maze_option_read_name ("--expect", expect,
                              MAZE_TABLE_NAMES (maze_expectations, MAZE_N_EXPECTATIONS),
                              &problem.expectation, error) ||
      !maze_option_read_seconds (seconds, &problem.seconds, error) ||
      !check_output (output, &input, error))
    return MAZE_EXIT_BAD_INPUT;

  g_autoptr (MazeJudging) judging = maze_judging_new (program);

  judging->problem = problem;
  judging->problem.origin = input.origin;
  if (!read_mazes (&input, &recipe, count, judging, error))
    return MAZE_EXIT_BAD_INPUT;
  return judge (judging, input.json, output, error);
}
