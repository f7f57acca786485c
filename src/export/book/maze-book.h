/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/maze-sheet.h"
#include "generate/maze-generator.h"

#include <gio/gio.h>

typedef enum
{
  MAZE_BOOK_BY_DIFFICULTY,
  MAZE_BOOK_BY_SIZE,
  MAZE_BOOK_UNSORTED,
  MAZE_N_BOOK_ORDERS,
} MazeBookOrder;

/* As scripts spell them. */
static const char *const maze_book_order_names[] = { "difficulty", "size", "none" };

/* The numbers of puzzles that a page can have. */
static const char *const maze_book_layout_names[] = { "1", "2", "4", "6" };

/* What goes into a puzzle book. It owns its fields, and does not change once it is shared. */
typedef struct
{
  /* The mazes are these: MazeDocument and then GFile. */
  GPtrArray *documents;
  GPtrArray *names; /* of the files that the documents came from */
  GPtrArray *files;

  /* Or else count of them, from seeds that go up from the recipe's and sizes that go from its own
   * to the last. These sizes are on the recipe's board; other boards get as many cells. */
  guint count;
  MazeRecipe recipe;
  int last_rows;
  int last_columns;
  guint rings;          /* of every circle; 0 to go by the size */
  guint levels;         /* the same */
  gboolean fills_frame; /* the cells are laid out in the proportions of the page */

  /* What the mazes take turns at. An empty list stands for what the recipe has. */
  GArray *boards;     /* MazeBoardKind */
  GArray *generators; /* const MazeGenerator * */
  GArray *shapes;     /* MazeShape */
  GArray *ends;       /* MazeEnds */

  MazeBookOrder order;

  char *title; /* nullable */
  char *font;  /* nullable */
  MazePaper paper;
  double margin;
  double gutter; /* added to the margin on the side of the spine */
  guint per_page;
  guint answers_per_page; /* 0 for as many as stay clear */
  gboolean has_title_page;
  gboolean has_name_line;
  gboolean has_recipes;
  gboolean has_difficulty;
  gboolean has_page_numbers;
  gboolean has_answers;
} MazeBook;

#define MAZE_MAX_BOOK_MAZES 1000
#define MAZE_MAX_ANSWERS_PER_PAGE 30
#define MAZE_USUAL_BOOK_MARGIN 40

/* Ten mazes from small to large, one to a page. */
MazeBook *maze_book_new (void);
MazeBook *maze_book_ref (MazeBook *self);
void maze_book_unref (MazeBook *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeBook, maze_book_unref)
