/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-neighbour-order.h"

/* How a solver estimates the cost that is left. */
typedef enum
{
  MAZE_HEURISTIC_AUTOMATIC, /* the highest of the others that is never too high on the grid */
  MAZE_HEURISTIC_MANHATTAN,
  MAZE_HEURISTIC_OCTILE,
  MAZE_HEURISTIC_CHEBYSHEV,
  MAZE_HEURISTIC_EUCLIDEAN,
  MAZE_HEURISTIC_ZERO,
} MazeHeuristic;

#define MAZE_N_HEURISTICS 6

typedef struct
{
  const char *name;  /* as scripts spell it */
  const char *title; /* for people; translate it with _() */
} MazeHeuristicName;

/* For each MazeHeuristic. */
extern const MazeHeuristicName maze_heuristics[MAZE_N_HEURISTICS];

/* Fails for an unknown name. */
gboolean maze_heuristic_parse (const char *name, MazeHeuristic *heuristic);

#define MAZE_MAX_WEIGHT 1000

/* What a solver runs with. It ignores those that its row does not say it takes. */
typedef struct
{
  MazeNeighbourOrder order;
  MazeHeuristic heuristic;
  double weight; /* multiplies the heuristic; from 0 to MAZE_MAX_WEIGHT */
} MazeSolverOptions;

#define MAZE_DEFAULT_SOLVER_OPTIONS                                                                \
  ((MazeSolverOptions){ MAZE_TEXTBOOK_ORDER, MAZE_HEURISTIC_AUTOMATIC, 1 })
