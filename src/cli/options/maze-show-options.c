/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/options/maze-show-options.h"

#include "cli/maze-output.h"
#include "cli/options/maze-options.h"

#include <glib/gi18n.h>

#define FASTEST 10

void
maze_show_options_add (MazeShowOptions *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "search", 0, 0, G_OPTION_ARG_STRING, &self->search,
      N_ ("Show the search of this solver; up to four, with commas, are compared"), N_ ("SOLVER") },
    { "step", 0, 0, G_OPTION_ARG_STRING, &self->step,
      N_ ("Show the search after this step (default: the last)"), "N" },
    { "numbers", 0, 0, G_OPTION_ARG_NONE, &self->numbers,
      N_ ("Write the search’s numbers on the tiles") },
    { "no-caption", 0, 0, G_OPTION_ARG_NONE, &self->no_caption,
      N_ ("Leave out the search’s caption and legend") },
    { "speed", 0, 0, G_OPTION_ARG_STRING, &self->speed,
      N_ ("How fast a GIF plays, from 0 to 10 (default: 5)"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  maze_solver_choice_add (&self->choice, context);
}

void
maze_show_options_clear (MazeShowOptions *self)
{
  g_free (self->search);
  g_free (self->step);
  g_free (self->speed);
  maze_solver_choice_clear (&self->choice);
}

static gboolean
read_solvers (const char *text, const MazeSolverChoice *choice, const MazeBoard *board,
              MazeShow *show, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, ",", 0);
  g_autofree char *names = MAZE_LIST_NAMES (maze_solvers, maze_n_solvers);
  MazeSolver any = { NULL }; /* takes each option that one of them does */

  if (words[0] == NULL || g_strv_length (words) > MAZE_N_LANES)
    return maze_fail_usage (error, _ ("--search takes one to four solvers"));
  for (show->n_algorithms = 0; words[show->n_algorithms] != NULL; show->n_algorithms++)
    {
      const char *name = g_strstrip (words[show->n_algorithms]);
      const MazeSolver *solver = maze_solver_find (name);

      if (solver == NULL)
        return maze_fail_choice (error, "--search", name, names);
      show->algorithms[show->n_algorithms].solver = solver;
      any.takes_order |= solver->takes_order;
      any.takes_heuristic |= solver->takes_heuristic;
      any.takes_weight |= solver->takes_weight;
    }
  for (guint i = 0; i < show->n_algorithms; i++)
    if (!maze_solver_choice_read (choice, &any, board, &show->algorithms[i].options, error))
      return FALSE;
  return TRUE;
}

/* --order also says how paths are numbered. */
static gboolean
check_no_search (const MazeShowOptions *self, gboolean has_path, GError **error)
{
  const char *option = self->step != NULL                        ? "--step"
                       : self->choice.order != NULL && !has_path ? "--order"
                       : self->choice.heuristic != NULL          ? "--heuristic"
                       : self->choice.weight != NULL             ? "--weight"
                                                                 : NULL;

  if (option == NULL && self->numbers)
    maze_print_message (_ ("Only a search has numbers; give --search"));
  return option == NULL || maze_fail_usage (error, _ ("%s needs --search"), option);
}

gboolean
maze_show_options_read (const MazeShowOptions *self, MazeExportPlan *plan, GError **error)
{
  gboolean is_whole = maze_export_type_needs_show (plan->type);
  guint speed = FASTEST / 2;
  guint step = G_MAXUINT;

  if (!maze_option_read_count ("--step", self->step, 0, G_MAXINT, &step, error) ||
      !maze_option_read_count ("--speed", self->speed, 0, FASTEST, &speed, error))
    return FALSE;
  if (self->search == NULL && (plan->show != NULL || !is_whole))
    {
      if (!check_no_search (self, plan->picture->path != NULL, error))
        return FALSE;
    }
  else
    {
      plan->show = maze_show_new (&(MazeAlgorithm){ NULL });
      if (!read_solvers (self->search != NULL ? self->search : MAZE_DEFAULT_SOLVER, &self->choice,
                         plan->picture->document->grid->board, plan->show, error))
        return FALSE;
      if (is_whole && self->step != NULL)
        maze_print_message (_ ("This file has every step, so --step is left aside"));
      else
        plan->show->step = step;
    }

  if (plan->show != NULL)
    plan->show->speed = (double) speed / FASTEST;
  plan->picture->has_numbers = self->numbers;
  plan->picture->has_captions = !self->no_caption;
  return TRUE;
}
