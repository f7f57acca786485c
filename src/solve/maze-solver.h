/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-lesson.h"
#include "core/maze-progress.h"
#include "core/maze-trace.h"
#include "solve/maze-solver-options.h"

typedef struct _MazeSearch MazeSearch;

/* What a solver looks for. On a grid without costs, the shortest paths are the cheapest. */
typedef enum
{
  MAZE_AIM_ANY_PATH,
  MAZE_AIM_SHORTEST, /* the fewest steps */
  MAZE_AIM_CHEAPEST,
} MazeAim;

typedef struct
{
  const char *name;  /* as scripts spell it */
  const char *title; /* for people; translate it with _() */
  gboolean (*run) (MazeSearch *search, GError **error);
  const MazeLesson *lesson;
  MazeAim aim;
  gboolean may_stop_early; /* with a path that falls short of its aim */
  gboolean needs_even_ground;
  gboolean needs_squares;
  gboolean keeps_own_notes; /* so MazeSearch need not make any */

  /* Which of MazeSolverOptions it heeds. */
  gboolean takes_order;
  gboolean takes_heuristic;
  gboolean takes_weight;
} MazeSolver;

typedef struct
{
  MazePath *path; /* NULL if there is none, or if the solver gave up */
  MazeCost cost;  /* of path */

  /* Why the solver stopped short or could not run, to translate with _(); or NULL. It never gives
   * up on a maze that has no path: that is then the answer. */
  const char *excuse;

  gboolean is_shortest; /* for sure */
  gboolean is_cheapest; /* for sure */
  guint visited;        /* tiles, each counted once */
  guint revisits;       /* how often backtracking pushed one of them again */
  guint steps_taken; /* by a solver that counts them, as it comes to tiles again and again; or 0 */
  double seconds;
} MazeSolution;

/* What a solver keeps from one run for the next. It starts as all zeros. */
typedef struct
{
  gpointer data;
  GDestroyNotify free_data;
} MazeSolverMemory;

extern const MazeSolver maze_solvers[];
extern const guint maze_n_solvers;

#define MAZE_DEFAULT_SOLVER "astar"

/* NULL for an unknown name. */
const MazeSolver *maze_solver_find (const char *name);

/* Each gives a sentence to translate with _(), or NULL: why the solver cannot run on grid, which is
 * then the excuse of its solution; and why it may miss the cheapest path. */
const char *maze_solver_explain_refusal (const MazeSolver *self, const MazeGrid *grid);
const char *maze_solver_explain_doubt (const MazeSolver *self, const MazeGrid *grid,
                                       const MazeSolverOptions *options);

/* Both fail only when they are cancelled. trace may be NULL; it does not change the result. */
MazeSolution *maze_solver_run (const MazeSolver *self, const MazeGrid *grid, MazeTrace *trace,
                               MazeProgress *progress, GError **error);
MazeSolution *maze_solver_run_with_options (const MazeSolver *self, const MazeGrid *grid,
                                            const MazeSolverOptions *options, MazeTrace *trace,
                                            MazeProgress *progress, GError **error);

/* For one of many queries on a map: between two runs with the same memory, only the ends of grid
 * may change. */
MazeSolution *maze_solver_run_again (const MazeSolver *self, const MazeGrid *grid,
                                     const MazeSolverOptions *options, MazeSolverMemory *memory);

/* They set path to one with the fewest steps, or with the least cost; or to NULL if there is none.
 * On a grid without costs both give the same one. They fail only when they are cancelled. */
gboolean maze_find_shortest_path (const MazeGrid *grid, MazePath **path, MazeProgress *progress,
                                  GError **error);
gboolean maze_find_cheapest_path (const MazeGrid *grid, MazePath **path, MazeProgress *progress,
                                  GError **error);

void maze_solution_free (MazeSolution *self);
void maze_solver_memory_clear (MazeSolverMemory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeSolution, maze_solution_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeSolverMemory, maze_solver_memory_clear)
