/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/book/maze-book-pages.h"
#include "export/book/maze-lengths.h"
#include "export/maze-shapes.h"

static void
measure (const char *what, MazeBook *book)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (MazeBookPlan) plan = maze_book_plan_new (book, NULL, NULL);
  double making = g_timer_elapsed (timer, NULL);
  g_autoptr (GBytes) bytes = maze_book_write_pdf (plan, NULL, NULL);

  g_print ("%s: %.2f s, of which making the mazes %.2f s; %u pages, %zu kB\n", what,
           g_timer_elapsed (timer, NULL), making, plan->n_pages, g_bytes_get_size (bytes) / 1000);
}

static void
measure_mixed_book (void)
{
  g_autoptr (MazeBook) book = maze_book_new ();
  const MazeShape shapes[] = { { NULL }, maze_shape_named ("heart"), maze_shape_named ("star") };

  for (MazeBoardKind board = 0; board < MAZE_N_BOARD_KINDS; board++)
    g_array_append_val (book->boards, board);
  for (const MazeGenerator *at = maze_generators; at < maze_generators + maze_n_generators; at++)
    if (at->carve != NULL)
      g_array_append_val (book->generators, at);
  g_array_append_vals (book->shapes, shapes, G_N_ELEMENTS (shapes));
  maze_paper_parse ("6x9in", &book->paper, NULL);
  book->count = 60;
  book->last_rows = book->last_columns = 61;
  book->fills_frame = book->has_answers = book->has_title_page = TRUE;
  measure ("A 6x9 in book of 60 mixed mazes with answers", book);
}

static void
measure_plain_book (void)
{
  g_autoptr (MazeBook) book = maze_book_new ();

  book->count = 100;
  book->recipe.rows = book->recipe.columns = book->last_rows = book->last_columns = 41;
  book->has_answers = TRUE;
  measure ("An A4 book of 100 mazes of 41x41 with answers", book);
}

int
main (void)
{
  measure_mixed_book ();
  measure_plain_book ();
  return 0;
}
