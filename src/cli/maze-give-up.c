/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/maze-give-up.h"

#include "cli/commands/maze-commands.h"
#include "platform/maze-process.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

/* Both are made ready while there is still room. */
static char *message;
static const char *answer;

void
maze_give_up_set_answer (const char *json)
{
  answer = json;
}

void
maze_give_up_print_answer (void)
{
  if (answer != NULL)
    puts (answer);
}

static void
give_up (void)
{
  maze_give_up_print_answer ();
  fflush (stdout);
  fprintf (stderr, "mazewright-cli: %s\n", message != NULL ? message : "");
  _Exit (MAZE_EXIT_GAVE_UP);
}

void
maze_give_up_when_exhausted (void)
{
  const char *charset;

  g_get_console_charset (&charset);
  message =
      g_convert_with_fallback (_ ("Out of reach for this maze: it would take too much memory"), -1,
                               charset, "UTF-8", "?", NULL, NULL, NULL);
  maze_process_catch_exhaustion (give_up);
}
