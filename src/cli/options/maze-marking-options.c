/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/options/maze-marking-options.h"

#include "cli/options/maze-options.h"

#include <glib/gi18n.h>

void
maze_marking_options_add (MazeMarkingOptions *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "expect", 0, 0, G_OPTION_ARG_STRING, &self->expect,
      N_ ("What an answer must give (default: path)"), "path|shortest|cheapest|all" },
    { "all", 0, 0, G_OPTION_ARG_NONE, &self->all, N_ ("Expect a list of all paths, in any order") },
    { "strict", 0, 0, G_OPTION_ARG_NONE, &self->strict,
      N_ ("Assume nothing about how an answer is written") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

gboolean
maze_marking_options_read (const MazeMarkingOptions *self, int origin, MazeMarkingRules *rules,
                           GError **error)
{
  *rules = (MazeMarkingRules){ self->all ? MAZE_GOAL_ALL_PATHS : MAZE_GOAL_ANY_PATH, origin,
                               self->strict };
  if (self->all && self->expect != NULL)
    return maze_fail_usage (error, _ ("Give --all or --expect, not both"));
  return maze_option_read_name ("--expect", self->expect,
                                MAZE_TABLE_NAMES (maze_marking_goals, MAZE_N_MARKING_GOALS),
                                &rules->goal, error);
}

void
maze_marking_options_clear (MazeMarkingOptions *self)
{
  g_free (self->expect);
}
