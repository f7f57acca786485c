/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/maze-solver-options.h"

#include <glib/gi18n.h>

const MazeHeuristicName maze_heuristics[MAZE_N_HEURISTICS] = {
  { "automatic", N_ ("Automatic") }, { "manhattan", N_ ("Manhattan") }, { "octile", N_ ("Octile") },
  { "chebyshev", N_ ("Chebyshev") }, { "euclidean", N_ ("Euclidean") }, { "zero", N_ ("Zero") },
};

gboolean
maze_heuristic_parse (const char *name, MazeHeuristic *heuristic)
{
  for (MazeHeuristic row = 0; row < MAZE_N_HEURISTICS; row++)
    if (g_ascii_strcasecmp (name, maze_heuristics[row].name) == 0)
      {
        *heuristic = row;
        return TRUE;
      }
  return FALSE;
}
