/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/maze-commands.h"
#include "cli/maze-destination.h"
#include "cli/maze-meter.h"
#include "cli/maze-output.h"
#include "cli/options/maze-options.h"
#include "cli/options/maze-recipe-options.h"
#include "export/maze-class-set.h"

#include <glib/gi18n.h>

static MazeExitStatus
write_set (const MazeClassSet *set, const char *output, GError **error)
{
  if (g_str_equal (output, "-"))
    {
      maze_fail_usage (error, _ ("--count writes into a folder; name it with -o"));
      return MAZE_EXIT_BAD_INPUT;
    }

  g_autoptr (GFile) folder = g_file_new_for_path (output);
  g_autofree char *loss = NULL;
  gboolean is_written = maze_class_set_write (set, folder, &loss, maze_meter_show (), error);

  maze_meter_hide ();
  if (loss != NULL)
    maze_print_message ("%s", loss);
  return is_written ? MAZE_EXIT_DONE : maze_exit_status_for (*error);
}

static MazeExitStatus
write_one (const MazeClassSet *set, const char *output, const char *shape, GError **error)
{
  const char *format = maze_target_get_names (set->target).name;

  if (!maze_destination_check (output, format, error) ||
      (shape != NULL && !maze_destination_check_input (output, format, shape, "picture", error)))
    return MAZE_EXIT_BAD_INPUT;

  g_autofree char *loss = NULL;
  g_autoptr (MazeDocument) document = set->is_solvable
                                          ? maze_class_set_make_first (set, NULL, error)
                                          : maze_generate (&set->recipe, NULL, error);
  g_autoptr (GBytes) bytes =
      document != NULL ? maze_export_with_ends (document, set->target, &loss, error) : NULL;

  if (loss != NULL)
    maze_print_message ("%s", loss);
  return maze_destination_write (output, bytes, FALSE, error);
}

static char *
list_targets (void)
{
  GString *names = g_string_new (NULL);

  for (guint target = 0; target < maze_count_targets (); target++)
    g_string_append_printf (names, "%s%s", target > 0 ? ", " : "",
                            maze_target_get_names (target).name);
  return g_string_free (names, FALSE);
}

MazeExitStatus
maze_command_generate (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (MazeRecipeOptions) options = { NULL };
  g_autofree char *output = NULL;
  g_autofree char *count = NULL;
  g_autofree char *to = NULL;
  g_autofree char *targets = list_targets ();
  g_autofree char *to_help = g_strdup_printf (_ ("One of %s (default: %s)"), targets, "maze");
  MazeClassSet set = { maze_recipe_default (), 1 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Where to write (default: standard output)"), N_ ("FILE") },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count,
      N_ ("Write this many different mazes into the folder of -o, with an answer key"), "N" },
    { "to", 0, 0, G_OPTION_ARG_STRING, &to, to_help, N_ ("FORMAT") },
    { "solvable", 0, 0, G_OPTION_ARG_NONE, &set.is_solvable,
      N_ ("Pass over seeds that give no path, or a trivial one") },
    G_OPTION_ENTRY_NULL,
  };

  maze_recipe_options_add (&options, context);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, error))
    return MAZE_EXIT_BAD_INPUT;

  g_autofree char *extra =
      (*arguments)[1] != NULL ? g_filename_display_name ((*arguments)[1]) : NULL;
  const char *name = output != NULL ? output : "-";

  set.target = maze_target_find (to != NULL ? to : "maze");
  if ((extra != NULL &&
       !maze_fail_usage (error, _ ("Did not expect “%s”; name the file to write with -o"),
                         extra)) ||
      (set.target == maze_count_targets () && !maze_fail_choice (error, "--to", to, targets)) ||
      !maze_option_read_count ("--count", count, 1, MAZE_MAX_CLASS_MAZES, &set.count, error) ||
      !maze_recipe_options_read (&options, &set.recipe, error))
    return MAZE_EXIT_BAD_INPUT;
  return count != NULL ? write_set (&set, name, error)
                       : write_one (&set, name, options.shape, error);
}
