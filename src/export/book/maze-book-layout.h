/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/book/maze-book.h"

/* Where things go on the pages of a book, in points. Pages count from 0, which is on the right. */

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} MazeFrame;

/* Above and below a frame. */
#define MAZE_CAPTION_HEIGHT 18
#define MAZE_SMALL_PRINT_HEIGHT 16

/* Within a puzzle's frame, at its top and its bottom, for START and FINISH. */
#define MAZE_LABEL_BAND 14

/* What is inside the margins. Nothing is printed beyond it. */
MazeFrame maze_book_get_body (const MazeBook *self, guint page);

/* With a title page, the other pages have no title. */
static inline const char *
maze_book_get_running_title (const MazeBook *self)
{
  return self->has_title_page ? NULL : self->title;
}

/* The room for one maze. The result may be too small for any. */
MazeFrame maze_book_get_puzzle_frame (const MazeBook *self, guint page, guint slot);
MazeFrame maze_book_get_answer_frame (const MazeBook *self, guint page, guint slot, guint per_page);

/* The height over the width of a maze that fills its frame. It goes by the paper and the number to
 * a page alone, so that no change of margin or lettering changes the mazes. */
double maze_book_get_proportion (const MazeBook *self);
