/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "generate/maze-generator.h"
#include "programs/judge/maze-trial.h"

/* The mazes of one kind, or the one of a file, and how the program fared on them. */
typedef struct
{
  char *title; /* for people */
  guint n_tried;
  guint n_failed;
} MazeJudgedKind;

/* A program's trials on many mazes, two at a time, and the shrinking of the smallest that it fails
 * on. The mazes are those that were added; or else those of the recipe, with one seed after
 * another; or else those of maze-test-mazes.h, with the recipe's seed and diagonals. */
typedef struct
{
  /* To be set before it runs. */
  MazeProblem problem;
  MazeRecipe recipe;
  gboolean follows_recipe;
  guint n_mazes;

  /* Other threads may read these with g_atomic_int_get() while it runs. */
  int n_passed;
  int n_failed;
  int is_shrinking;

  /* After it has run. */
  GArray *kinds;      /* MazeJudgedKind */
  MazeTrial *failure; /* on the smallest maze; NULL if there was none */
  gboolean is_shrunk; /* as far as it goes; if not, the time for that ran out */
  GPtrArray *notes;   /* what had to be assumed in reading right answers, translated */

  /*< private >*/
  MazeProgram *program;
  GPtrArray *grids;
  GPtrArray *names;
} MazeJudging;

MazeJudging *maze_judging_new (const MazeProgram *program);
void maze_judging_free (MazeJudging *self);

void maze_judging_add_maze (MazeJudging *self, MazeGrid *grid, const char *name);

/* A program that must be stopped again and again is not tried on the rest of the mazes. Fails when
 * it is cancelled, if the program cannot be started, or if a maze does not suit the problem. */
gboolean maze_judging_run (MazeJudging *self, MazeProgress *progress, GError **error);

/* Translated. The first is such as "Failed on 3 of 200 mazes". The second has the lines that go
 * with it, on the kinds that failed and on what was assumed or left undone; it may be empty. */
char *maze_judging_summarize (const MazeJudging *self);
char *maze_judging_comment (const MazeJudging *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeJudging, maze_judging_free)
