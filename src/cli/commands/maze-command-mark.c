/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands/maze-commands.h"
#include "cli/maze-destination.h"
#include "cli/maze-input.h"
#include "cli/maze-meter.h"
#include "cli/maze-output.h"
#include "cli/options/maze-marking-options.h"
#include "cli/options/maze-options.h"
#include "marking/maze-mark-sheet.h"

#include <glib/gi18n.h>

static MazeReading *
load_maze (GFile *file, gpointer data, GError **error)
{
  MazeInput *input = data;

  return maze_input_read_file (input, g_file_peek_path (file), error)
             ? g_steal_pointer (&input->reading)
             : NULL;
}

static gboolean
check_output (const char *output, const MazeMarkSheet *sheet, GError **error)
{
  for (guint i = 0; i < sheet->rows->len; i++)
    {
      const MazePair *pair = g_array_index (sheet->rows, MazeMarkRow, i).pair;

      for (guint j = 0; j <= pair->answers->len; j++)
        if (!maze_destination_check_input (
                output, "csv", g_file_peek_path (j > 0 ? pair->answers->pdata[j - 1] : pair->maze),
                "", error))
          return FALSE;
    }
  return TRUE;
}

/* Returns whether every maze could be used. */
static gboolean
report (const MazeMarkSheet *sheet)
{
  g_autofree char *summary = maze_mark_sheet_summarize (sheet);
  g_autofree char *strays = maze_mark_sheet_describe_strays (sheet);
  gboolean has_all_mazes = TRUE;

  for (guint i = 0; i < sheet->rows->len; i++)
    {
      const MazeMarkRow *row = &g_array_index (sheet->rows, MazeMarkRow, i);

      if (!row->has_maze)
        maze_print_message ("%s: %s", row->pair->name, row->obstacle);
      has_all_mazes &= row->has_maze;
    }
  if (strays != NULL)
    maze_print_message ("%s", strays);
  maze_print_message ("%s", summary);
  return has_all_mazes;
}

MazeExitStatus
maze_command_mark (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (MazeInput) input = { .n_files = MAZE_ANY_NUMBER_OF_FILES, .reports_notes = TRUE };
  g_auto (MazeMarkingOptions) marking = { NULL };
  g_autofree char *output = NULL;
  MazeMarkingRules rules;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Where to write (default: standard output)"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  maze_marking_options_add (&marking, context);
  if (!maze_input_parse (&input, context, options, arguments, error))
    return MAZE_EXIT_BAD_INPUT;

  const char *name = output != NULL ? output : "-";

  if (((input.files == NULL || g_strv_length (input.files) != 2) &&
       !maze_fail_usage (error, _ ("Name the folder of mazes and the folder of answers"))) ||
      (input.json &&
       !maze_fail_usage (error, _ ("The marks are a CSV table; for JSON, use check"))) ||
      !maze_marking_options_read (&marking, input.origin, &rules, error) ||
      !maze_destination_check (name, "csv", error))
    return MAZE_EXIT_BAD_INPUT;

  g_autoptr (GFile) mazes = g_file_new_for_path (input.files[0]);
  g_autoptr (GFile) answers = g_file_new_for_path (input.files[1]);
  g_autoptr (MazeMarkSheet) sheet =
      maze_mark_sheet_new (mazes, answers, rules, load_maze, &input, maze_meter_show (), error);

  maze_meter_hide ();
  if (sheet == NULL || !check_output (name, sheet, error))
    return MAZE_EXIT_BAD_INPUT;

  g_autoptr (GBytes) table = maze_mark_sheet_to_csv (sheet);
  MazeExitStatus status = maze_destination_write (name, table, FALSE, error);

  return status != MAZE_EXIT_DONE || report (sheet) ? status : MAZE_EXIT_BAD_INPUT;
}
