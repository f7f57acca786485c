/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/animation/maze-algorithm.h"

#include "model/maze-captions.h"

#include <glib/gi18n.h>

char *
maze_algorithm_dup_title (const MazeAlgorithm *self)
{
  if (self->solver == NULL)
    return g_strdup (_ (self->recipe.generator->title));

  GString *title = g_string_new (_ (self->solver->title));

  if (self->solver->takes_heuristic && self->options.heuristic != MAZE_HEURISTIC_AUTOMATIC)
    g_string_append (g_string_append (title, MAZE_SEPARATOR),
                     _ (maze_heuristics[self->options.heuristic].title));
  if (self->solver->takes_weight && self->options.weight != 1)
    /* Translators: what A* multiplies its heuristic by */
    g_string_append_printf (g_string_append (title, MAZE_SEPARATOR), _ ("weight %g"),
                            self->options.weight);
  return g_string_free (title, FALSE);
}
