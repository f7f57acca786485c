/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"

typedef enum
{
  MAZE_FORM_GRID,
  MAZE_FORM_MATRIX,
  MAZE_N_FORMS,
} MazeForm;

typedef enum
{
  MAZE_EXPECT_PATH,
  MAZE_EXPECT_SHORTEST,
  MAZE_EXPECT_CHEAPEST,
  MAZE_EXPECT_ALL,
  MAZE_EXPECT_STEPS,
  MAZE_EXPECT_COUNT,
  MAZE_N_EXPECTATIONS,
} MazeExpectation;

typedef struct
{
  const char *name;        /* as scripts spell it */
  const char *title;       /* for people; translate it with _() */
  const char *description; /* the same */
} MazeProblemTerm;

extern const MazeProblemTerm maze_forms[MAZE_N_FORMS];
extern const MazeProblemTerm maze_expectations[MAZE_N_EXPECTATIONS];

/* What a program is set: how it is given a maze, and what it must print. */
typedef struct
{
  MazeForm form;
  MazeExpectation expectation;
  int origin; /* what positions count from */
  double seconds;
  gboolean is_strict;       /* so nothing is assumed in reading an answer */
  gboolean has_corner_ends; /* the program takes them to be top left and bottom right */
} MazeProblem;

#define MAZE_PROBLEM_DEFAULT ((MazeProblem){ MAZE_FORM_GRID, MAZE_EXPECT_SHORTEST, 1, 2 })

/* Whether a program must walk every path, so that an open room would take it for ever. */
static inline gboolean
maze_problem_is_exhaustive (const MazeProblem *self)
{
  return self->expectation == MAZE_EXPECT_ALL || self->expectation == MAZE_EXPECT_COUNT;
}

/* Translated. */
const char *maze_problem_describe_input (const MazeProblem *self);

/* Whether the ends are where the program takes them to be. */
gboolean maze_problem_fits_ends (const MazeProblem *self, const MazeGrid *grid);

/* grid as the program will know it, without what the input cannot say. Fails if that would be
 * another maze. */
MazeGrid *maze_problem_admit (const MazeProblem *self, const MazeGrid *grid, GError **error);

/* What the program receives, for a grid that was admitted. */
char *maze_problem_write_input (const MazeProblem *self, const MazeGrid *grid);
