/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "programs/judge/maze-problem.h"

/* What someone needs to write a program for a problem. */

#define MAZE_N_EXAMPLE_LANGUAGES 2

typedef struct
{
  const char *name; /* the extension of its files */
  const char *title;
} MazeExampleLanguage;

extern const MazeExampleLanguage maze_example_languages[MAZE_N_EXAMPLE_LANGUAGES];

/* Both are for the same small maze. */
char *maze_solver_guide_write_input (const MazeProblem *problem);
char *maze_solver_guide_write_answer (const MazeProblem *problem, MazeDiagonals diagonals);

/* A whole program that reads the problem's input, and prints a shortest path. */
char *maze_solver_guide_write_example (const MazeProblem *problem, guint language);
