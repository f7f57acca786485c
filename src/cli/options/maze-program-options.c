/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/options/maze-program-options.h"

#include "cli/options/maze-options.h"

#include <glib/gi18n.h>

MazeProgram *
maze_program_options_take (GStrv arguments)
{
  while (*arguments != NULL && !g_str_equal (*arguments, "--"))
    arguments++;
  if (arguments[0] == NULL || arguments[1] == NULL)
    return NULL;

  MazeProgram *program = maze_program_new ((const char *const *) arguments + 1, NULL);

  for (; *arguments != NULL; arguments++)
    g_clear_pointer (arguments, g_free);
  return program;
}

gboolean
maze_program_options_check (const MazeProgram *program, GError **error)
{
  return program != NULL ||
         maze_fail_usage (error, _ ("Name the program after “--”, as in “-- python3 main.py”"));
}
