/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/maze-commands.h"
#include "cli/maze-options.h"
#include "cli/maze-output.h"
#include "cli/maze-recipe-options.h"
#include "formats/maze-format.h"

#include <glib/gi18n.h>

MazeExitStatus
maze_command_generate (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (MazeRecipeOptions) options = { NULL };
  g_autofree char *output = NULL;
  MazeRecipe recipe = maze_recipe_default ();
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Where to write (default: standard output)"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  maze_recipe_options_add (&options, context);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, error) ||
      ((*arguments)[1] != NULL &&
       !maze_fail_usage (error, _ ("Did not expect “%s”; name the file to write with -o"),
                         (*arguments)[1])) ||
      !maze_recipe_options_read (&options, &recipe, error))
    return MAZE_EXIT_BAD_INPUT;

  g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, error);
  g_autoptr (GBytes) bytes = document != NULL ? maze_format_write (document) : NULL;

  return maze_output_save (bytes, output != NULL ? output : "-", error);
}
