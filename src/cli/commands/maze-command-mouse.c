/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands/maze-commands.h"
#include "cli/commands/maze-mouse-report.h"
#include "cli/maze-input.h"
#include "cli/options/maze-options.h"
#include "cli/options/maze-program-options.h"

#include <glib/gi18n.h>

static int
compare_names (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = g_filename_display_name (*(char *const *) a);
  g_autofree char *second = g_filename_display_name (*(char *const *) b);
  g_autofree char *first_key = g_utf8_collate_key_for_filename (first, -1);
  g_autofree char *second_key = g_utf8_collate_key_for_filename (second, -1);

  return g_strcmp0 (first_key, second_key);
}

static gboolean
add_folder (GPtrArray *files, const char *folder, GError **error)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, error);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *shown = g_filename_display_name (folder);

  if (listing == NULL)
    return FALSE;
  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (*name != '.' && g_file_test (path, G_FILE_TEST_IS_REGULAR))
        g_ptr_array_add (found, g_steal_pointer (&path));
    }
  if (found->len == 0)
    return maze_fail_usage (error, _ ("The folder “%s” has no files"), shown);
  g_ptr_array_sort (found, compare_names);
  g_ptr_array_extend_and_steal (files, g_steal_pointer (&found));
  return TRUE;
}

static GPtrArray *
list_files (GStrv names, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);

  if (names == NULL)
    {
      maze_fail_usage (error, _ ("Name the mazes, or a folder of them"));
      return NULL;
    }
  for (; *names != NULL; names++)
    if (!g_file_test (*names, G_FILE_TEST_IS_DIR))
      g_ptr_array_add (files, g_strdup (*names));
    else if (!add_folder (files, *names, error))
      return NULL;
  return g_steal_pointer (&files);
}

static MazeArena *
read_arena (MazeInput *input, const char *file, gboolean uses_marked_ends, GError **error)
{
  if (!maze_input_read_file (input, file, error))
    return NULL;

  g_autofree char *name = g_filename_display_name (file);
  MazeArena *arena = maze_arena_new (input->document->grid, uses_marked_ends, error);

  if (arena == NULL)
    g_prefix_error (error, "%s: ", name);
  return arena;
}

static void
print_log (const char *text)
{
  g_printerr ("%s", text);
}

/* A file that holds no maze for a mouse gets its line, and the others still run. */
static MazeExitStatus
run_all (MazeMouseTrial trial, MazeInput *input, const GPtrArray *files, gboolean uses_marked_ends,
         GError **error)
{
  g_autoptr (MazeMouseReport) report = maze_mouse_report_new (files, input->json);
  MazeExitStatus status = MAZE_EXIT_DONE;

  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (GError) refusal = NULL;
      g_autoptr (MazeArena) arena = read_arena (input, files->pdata[i], uses_marked_ends, &refusal);
      g_auto (MazeMouseOutcome) outcome = { 0 };

      if (arena == NULL)
        {
          maze_mouse_report_add_refusal (report, files->pdata[i], refusal->message);
          status = MAZE_EXIT_BAD_INPUT;
          continue;
        }
      trial.arena = arena;
      if (!maze_mouse_trial_run (&trial, &outcome, NULL, error))
        return MAZE_EXIT_BAD_INPUT;
      maze_mouse_report_add (report, files->pdata[i], input->reading, arena, &outcome);
      if (!maze_mouse_outcome_passes (&outcome))
        status = MAX (status, MAZE_EXIT_ANSWER_IS_NO);
    }
  maze_mouse_report_finish (report);
  return status;
}

MazeExitStatus
maze_command_mouse (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_autoptr (MazeProgram) program = maze_program_options_take (*arguments);
  g_auto (MazeInput) input = { .n_files = MAZE_ANY_NUMBER_OF_FILES, .reports_notes = TRUE };
  MazeMouseTrial trial = { program, .seconds = MAZE_MOUSE_SECONDS, .max_moves = MAZE_MOUSE_MOVES };
  g_autofree char *seconds = NULL;
  g_autofree char *moves = NULL;
  gboolean uses_marked_ends = FALSE;
  gboolean shows_log = FALSE;
  const GOptionEntry options[] = {
    { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds,
      N_ ("Stop the program after so long in each maze (default: 20)"), "S" },
    { "moves", 0, 0, G_OPTION_ARG_STRING, &moves,
      N_ ("Stop it after so many moves and turns (default: 100000)"), "N" },
    { "stop-at-goal", 0, 0, G_OPTION_ARG_NONE, &trial.stops_at_goal,
      N_ ("Stop it when the mouse first reaches the goal") },
    { "marked-ends", 0, 0, G_OPTION_ARG_NONE, &uses_marked_ends,
      N_ ("Run from the entrance to the exits, not from the bottom left to the middle") },
    { "log", 0, 0, G_OPTION_ARG_NONE, &shows_log, N_ ("Show the program’s standard error") },
    G_OPTION_ENTRY_NULL,
  };

  if (!maze_input_parse (&input, context, options, arguments, error) ||
      !maze_program_options_check (program, error) ||
      !maze_option_read_seconds (seconds, &trial.seconds, error) ||
      !maze_option_read_count ("--moves", moves, 1, G_MAXINT, &trial.max_moves, error))
    return MAZE_EXIT_BAD_INPUT;

  g_autoptr (GPtrArray) files = list_files (input.files, error);

  if (files == NULL)
    return MAZE_EXIT_BAD_INPUT;
  trial.print_log = shows_log ? print_log : NULL;
  return run_all (trial, &input, files, uses_marked_ends || maze_input_names_an_end (&input),
                  error);
}
