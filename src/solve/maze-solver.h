/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-path.h"
#include "core/maze-progress.h"
#include "core/maze-trace.h"

typedef struct _MazeSearch MazeSearch;

typedef struct
{
  const char *name;  /* as scripts spell it */
  const char *title; /* for people; translate it with _() */
  gboolean finds_shortest;
  gboolean (*run) (MazeSearch *search, GError **error);
} MazeSolver;

typedef struct
{
  MazePath *path; /* NULL if there is none */
  guint visited;
  double seconds;
} MazeSolution;

extern const MazeSolver maze_solvers[];
extern const guint maze_n_solvers;

#define MAZE_DEFAULT_SOLVER "astar"

/* NULL for an unknown name. */
const MazeSolver *maze_solver_find (const char *name);

/* Fails only when it is cancelled. trace may be NULL; it does not change the result. */
MazeSolution *maze_solver_run (const MazeSolver *self, const MazeGrid *grid, MazeTrace *trace,
                               MazeProgress *progress, GError **error);

void maze_solution_free (MazeSolution *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeSolution, maze_solution_free)
