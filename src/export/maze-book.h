/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/maze-sheet.h"
#include "formats/maze-reading.h"
#include "generate/maze-generator.h"

/* What goes into a puzzle book. It owns its fields, but for the paper. */
typedef struct
{
  /* The mazes are these, in their order: MazeDocument and then GFile. */
  GPtrArray *documents;
  GPtrArray *files;

  /* Or else count of them, from seeds that go up from the recipe's and sizes that go from its own
   * to the last, sorted by their difficulty. */
  guint count;
  MazeRecipe recipe;
  int last_rows;
  int last_columns;

  char *title; /* nullable */
  guint per_page;
  const MazePaper *paper;
  gboolean has_name_line;
  gboolean has_answers;
} MazeBook;

#define MAZE_MAX_BOOK_MAZES 1000

/* The numbers that per_page can be. */
static const guint maze_book_layouts[] = { 1, 2, 4, 6 };

/* Ten mazes from small to large, one to a page. */
MazeBook *maze_book_new (void);
void maze_book_free (MazeBook *self);

/* Both block. */
GBytes *maze_book_write (const MazeBook *self, MazeProgress *progress, GError **error);

/* The first page, within size by size pixels. */
cairo_surface_t *maze_book_make_preview (const MazeBook *self, int size, guint *n_pages,
                                         MazeProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeBook, maze_book_free)
