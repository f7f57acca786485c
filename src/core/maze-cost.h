/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A length or a cost, as a whole number, so that sums do not depend on their order.
 *
 * The ratio of the two units is a convergent of the root of 2, with a denominator above any cost in
 * a maze. So costs compare exactly as the real numbers do, and no path's reaches 2^61. */
typedef guint64 MazeCost;

#define MAZE_COST_ONE G_GUINT64_CONSTANT (1311738121)
#define MAZE_COST_ROOT_TWO G_GUINT64_CONSTANT (1855077841)

/* Ground multiplies the length of a move that enters it. Plain floor has 1. */
#define MAZE_MAX_GROUND 9

/* Exact for a whole cost. */
static inline double
maze_cost_to_double (MazeCost self)
{
  MazeCost whole = self / MAZE_COST_ONE;

  return (double) whole + (double) (self % MAZE_COST_ONE) / MAZE_COST_ONE;
}

/* "12" or "1234.73". */
char *maze_cost_format (MazeCost self);

/* For the window, beside other numbers: "1,234.73". */
char *maze_cost_format_grouped (MazeCost self);
