/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/book/maze-book-plan.h"

#include "core/maze-error.h"
#include "core/maze-shorten.h"
#include "export/book/maze-puzzle-fit.h"
#include "export/maze-lettering.h"

#include <glib/gi18n.h>

/* In points. */
#define LEAST_FRAME 36
#define LEAST_TILE 1.2
#define LEAST_ANSWER_TILE 0.5
#define LEAST_CLEAR_TILE 1.8
#define MOST_WALL 2.0
#define MOST_ANSWER_WALL 1.0

/* Of a tile of the finest maze. */
#define WALL_SHARE 0.36

#define LEAST_ANSWERS_PER_PAGE 4
#define MAX_NAMED_MAZES 5
#define LONGEST_NAME 40

static gboolean
check_frame (MazeFrame frame, GError **error)
{
  if (MIN (frame.width, frame.height) >= LEAST_FRAME)
    return TRUE;
  g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                       _ ("The page has no room for this many mazes inside its margins"));
  return FALSE;
}

static guint
count_pages (const MazeBookPlan *self, guint per_page)
{
  return (self->puzzles->len + per_page - 1) / MAX (per_page, 1);
}

static double
find_finest_tile (const MazeBookPlan *self, MazeFrame frame)
{
  double finest = G_MAXDOUBLE;

  for (guint i = 0; i < self->puzzles->len; i++)
    {
      const MazePuzzle *puzzle = self->puzzles->pdata[i];
      double tile = maze_puzzle_fit (puzzle->document->grid, frame).tile;

      finest = MIN (finest, tile);
    }
  return finest;
}

static double
find_answer_tile (const MazeBookPlan *self, guint per_page)
{
  return find_finest_tile (self, maze_book_get_answer_frame (self->book, 0, 0, per_page));
}

/* Answers need no room for a pencil, so more of them share a page if they stay clear. */
static gboolean
plan_answers (MazeBookPlan *self, GError **error)
{
  const MazeBook *book = self->book;

  guint per_page = book->answers_per_page > 0 ? book->answers_per_page
                                              : MAX (book->per_page, LEAST_ANSWERS_PER_PAGE);
  double tile = find_answer_tile (self, per_page);

  while (book->answers_per_page == 0 && per_page > MAX (book->per_page, 1) &&
         tile < LEAST_CLEAR_TILE)
    {
      per_page = (per_page + 1) / 2;
      tile = find_answer_tile (self, per_page);
    }
  if (tile < LEAST_ANSWER_TILE)
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
                           _ ("The answers are too fine to print with this many to a page"));
      return FALSE;
    }
  self->answer_wall = MIN (tile * WALL_SHARE, MOST_ANSWER_WALL);
  self->answers_per_page = per_page;
  self->n_pages += count_pages (self, per_page);
  return TRUE;
}

MazeBookPlan *
maze_book_plan_new (MazeBook *book, MazeProgress *progress, GError **error)
{
  g_autoptr (MazeBookPlan) self = g_atomic_rc_box_new0 (MazeBookPlan);
  MazeFrame frame = maze_book_get_puzzle_frame (book, 0, 0);

  self->book = maze_book_ref (book);
  frame.height -= 2 * MAZE_LABEL_BAND;
  if (!check_frame (frame, error) || (book->font != NULL && !maze_check_font (book->font, error)))
    return NULL;

  self->puzzles = maze_puzzles_collect (
      book, (MazePosition){ (int) (frame.height / LEAST_TILE), (int) (frame.width / LEAST_TILE) },
      progress, error);
  if (self->puzzles == NULL)
    return NULL;

  double tile = find_finest_tile (self, frame);

  self->wall = MIN (tile * WALL_SHARE, MOST_WALL);
  self->first_puzzle_page = book->has_title_page ? 1 : 0;
  self->n_pages = self->first_answer_page =
      self->first_puzzle_page + count_pages (self, book->per_page);
  return !book->has_answers || plan_answers (self, error) ? g_steal_pointer (&self) : NULL;
}

MazeBookPlan *
maze_book_plan_ref (MazeBookPlan *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MazeBookPlan *self = data;

  maze_book_unref (self->book);
  g_clear_pointer (&self->puzzles, g_ptr_array_unref);
}

void
maze_book_plan_unref (MazeBookPlan *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

char *
maze_book_plan_warn (const MazeBookPlan *self)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < self->puzzles->len; i++)
    {
      const MazePuzzle *puzzle = self->puzzles->pdata[i];

      if (puzzle->path != NULL || ++count > MAX_NAMED_MAZES)
        continue;
      g_string_append_printf (names, "%s%u", count > 1 ? ", " : "", i + 1);
      if (puzzle->file_name != NULL)
        {
          g_autofree char *name = maze_shorten (puzzle->file_name, LONGEST_NAME);

          g_string_append_printf (names, " (%s)", name);
        }
    }
  if (count > MAX_NAMED_MAZES)
    g_string_append (names, ", …");
  return count > 0 ? g_strdup_printf (ngettext ("%u maze has no path: number %s",
                                                "%u mazes have no path: numbers %s", count),
                                      count, names->str)
                   : NULL;
}
