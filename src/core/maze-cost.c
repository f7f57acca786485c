/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-cost.h"

#include "core/maze-numbers.h"

char *
maze_cost_format (MazeCost self)
{
  return g_strdup_printf ("%.*f", self % MAZE_COST_ONE == 0 ? 0 : 2, maze_cost_to_double (self));
}

char *
maze_cost_format_grouped (MazeCost self)
{
  g_autofree char *text = maze_cost_format (self);
  gsize n_digits = strspn (text, "0123456789");
  g_autofree char *digits = g_strndup (text, n_digits);
  g_autofree char *whole = maze_group_digits (digits);

  return g_strconcat (whole, text + n_digits, NULL);
}
