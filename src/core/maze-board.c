/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-board.h"

#include "core/maze-error.h"

#include <glib/gi18n.h>

#define FOUR(length) length, length, length, length

const MazeDiagonalRule maze_diagonal_rules[MAZE_N_DIAGONAL_RULES] = {
  { "none", N_ ("No Diagonals"), N_ ("Four directions") },
  { "free", N_ ("Free Diagonals"),
    N_ ("Eight directions, also between two walls, as in textbooks") },
  { "octile", N_ ("Octile Diagonals"),
    N_ ("Eight directions, but not past a corner, and a diagonal is √2 long, as in games") },
};

const MazeBoard maze_square_boards[MAZE_N_DIAGONAL_RULES] = {
  { MAZE_DIAGONALS_NONE, 4, { FOUR (MAZE_COST_ONE), FOUR (MAZE_COST_ONE) } },
  { MAZE_DIAGONALS_FREE, 8, { FOUR (MAZE_COST_ONE), FOUR (MAZE_COST_ONE) } },
  { MAZE_DIAGONALS_OCTILE, 8, { FOUR (MAZE_COST_ONE), FOUR (MAZE_COST_ROOT_TWO) } },
};

gboolean
maze_diagonals_parse (const char *name, MazeDiagonals *diagonals, GError **error)
{
  for (MazeDiagonals rule = 0; rule < MAZE_N_DIAGONAL_RULES; rule++)
    if (g_ascii_strcasecmp (name, maze_diagonal_rules[rule].name) == 0)
      {
        *diagonals = rule;
        return TRUE;
      }
  g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                       _ ("The rule for diagonals must be none, free or octile"));
  return FALSE;
}
