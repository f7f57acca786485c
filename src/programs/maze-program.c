/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/maze-program.h"

#include "core/maze-error.h"

#include <glib/gi18n.h>

MazeProgram *
maze_program_new (const char *const *words, const char *folder)
{
  MazeProgram *self = g_new (MazeProgram, 1);

  self->words = g_strdupv ((GStrv) words);
  self->folder = folder != NULL && *folder != '\0' ? g_strdup (folder) : NULL;
  return self;
}

static void
expand_home (char **word)
{
  if (*word != NULL && (g_str_has_prefix (*word, "~/") || g_str_equal (*word, "~")))
    {
      g_autofree char *typed = *word;

      *word = g_strconcat (g_get_home_dir (), typed + 1, NULL);
    }
}

MazeProgram *
maze_program_parse (const char *command, const char *folder, GError **error)
{
  static const char *const operators[] = { "|", "||", "&", "&&", ";", "<", ">", ">>", NULL };
  g_autoptr (GError) fault = NULL;
  g_auto (GStrv) words = NULL;

  if (!g_shell_parse_argv (command, NULL, &words, &fault))
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                           fault->code == G_SHELL_ERROR_EMPTY_STRING
                               ? _ ("Type the command that starts your program")
                               : _ ("A quotation mark in the command is not closed"));
      return NULL;
    }
  for (guint i = 0; words[i] != NULL; i++)
    {
      if (g_strv_contains (operators, words[i]))
        {
          g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                       _ ("No shell reads the command, so “%s” would not work. Put such a line in "
                          "a script, and name that"),
                       words[i]);
          return NULL;
        }
      expand_home (&words[i]);
    }

  MazeProgram *self = maze_program_new ((const char *const *) words, folder);

  expand_home (&self->folder);
  return self;
}

MazeProgram *
maze_program_copy (const MazeProgram *self)
{
  return maze_program_new ((const char *const *) self->words, self->folder);
}

void
maze_program_free (MazeProgram *self)
{
  g_strfreev (self->words);
  g_free (self->folder);
  g_free (self);
}
