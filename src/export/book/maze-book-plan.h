/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/book/maze-puzzles.h"

/* A book with its mazes made and its pages counted. It never changes, so threads may share it. */
typedef struct
{
  MazeBook *book;
  GPtrArray *puzzles; /* MazePuzzle */
  guint answers_per_page;
  guint first_puzzle_page;
  guint first_answer_page;
  guint n_pages;

  /* The one thickness of all walls, in points; and that in the answers. */
  double wall;
  double answer_wall;
} MazeBookPlan;

/* It blocks. */
MazeBookPlan *maze_book_plan_new (MazeBook *book, MazeProgress *progress, GError **error);
MazeBookPlan *maze_book_plan_ref (MazeBookPlan *self);
void maze_book_plan_unref (MazeBookPlan *self);

/* A sentence that names the mazes with no path; or NULL if there are none. */
char *maze_book_plan_warn (const MazeBookPlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeBookPlan, maze_book_plan_unref)
