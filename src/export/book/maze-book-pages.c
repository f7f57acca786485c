/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/book/maze-book-pages.h"

#include "export/book/maze-puzzle-drawing.h"
#include "export/maze-lettering.h"

#include <glib/gi18n.h>

/* In points. */
#define HEADER_SIZE 16
#define LEAST_HEADER_SIZE 10
#define CAPTION_SIZE 12
#define ANSWER_CAPTION_SIZE 9
#define REMARK_SIZE 8
#define SMALL_PRINT_SIZE 6
#define PAGE_NUMBER_SIZE 9
#define LEAST_CAPTION_WIDTH 240
#define SPACE 10

/* On the title page, as shares of the width and of the height. */
#define TITLE_SIZE 0.095
#define TITLE_BOTTOM 0.4
#define TITLE_LINES 4
#define MOST_TITLE_SHRINKING 0.7

static void
draw_title_page (const MazeBookPlan *plan, cairo_t *cr)
{
  const MazeBook *book = plan->book;
  MazeFrame body = maze_book_get_body (book, 0);
  const char *title = book->title != NULL ? book->title : _ ("Mazes");
  MazeLettering style = { MIN (body.width, body.height * 0.7) * TITLE_SIZE, PANGO_ALIGN_CENTER,
                          .is_bold = TRUE, .n_lines = TITLE_LINES, .font = book->font };
  guint count = plan->puzzles->len;
  g_autofree char *subtitle = g_strdup_printf (
      book->has_answers ? ngettext ("%u maze with its answer", "%u mazes with answers", count)
                        : ngettext ("%u maze", "%u mazes", count),
      count);
  double bottom = body.y + body.height * TITLE_BOTTOM;
  double shrinking = (body.width - 1) / MAX (maze_measure_text (cr, title, style), 1);

  /* Rather than leave a word, or half of a Chinese one, to a second line. */
  if (shrinking < 1 && shrinking > MOST_TITLE_SHRINKING)
    style.size *= shrinking;
  maze_write_text (cr, title, style, body.x,
                   bottom - maze_measure_text_height (cr, title, style, body.width), body.width);
  cairo_rectangle (cr, body.x + body.width * 0.4, bottom + style.size / 2, body.width * 0.2, 1.5);
  cairo_fill (cr);
  style.is_bold = FALSE;
  style.size *= 0.42;
  maze_write_text (cr, subtitle, style, body.x, bottom + 2.5 * style.size, body.width);
}

static void
draw_header (const MazeBook *book, MazeFrame body, gboolean is_answers, cairo_t *cr)
{
  const char *title = maze_book_get_running_title (book);
  const char *corner = is_answers            ? _ ("Answers")
                       : book->has_name_line ? _ ("Name: ______________________")
                                             : NULL;
  MazeLettering style = { HEADER_SIZE, .is_bold = TRUE, .font = book->font };

  if (corner != NULL)
    {
      MazeLettering corner_style = { is_answers ? HEADER_SIZE : LEAST_HEADER_SIZE,
                                     is_answers && title == NULL ? PANGO_ALIGN_CENTER
                                                                 : PANGO_ALIGN_RIGHT,
                                     is_answers, .font = book->font };

      maze_write_text (cr, corner, corner_style, body.x, body.y + HEADER_SIZE - corner_style.size,
                       body.width);
      body.width -= maze_measure_text (cr, corner, corner_style) + SPACE;
    }
  if (title == NULL || body.width <= 0)
    return;

  /* A long title is made smaller, and then takes two lines. */
  double size = HEADER_SIZE * (body.width - 1) / MAX (maze_measure_text (cr, title, style), 1);

  style.size = CLAMP (size, LEAST_HEADER_SIZE, HEADER_SIZE);
  style.n_lines = 2;
  maze_write_text (cr, title, style, body.x, body.y, body.width);
}

/* What the caption says at its right end. */
static char *
make_remark (const MazeBook *book, const MazePuzzle *puzzle, gboolean is_answer)
{
  MazeDiagonals rule = maze_grid_get_diagonals (puzzle->document->grid);
  GString *text = g_string_new (NULL);

  if (is_answer)
    return g_string_free (g_string_append (text, puzzle->path == NULL ? _ ("No path") : ""), FALSE);
  if (rule != MAZE_DIAGONALS_NONE)
    g_string_append (text, _ (maze_diagonal_rules[rule].title));
  if (book->has_difficulty && puzzle->path != NULL)
    g_string_append_printf (g_string_append (text, text->len > 0 ? "   " : ""),
                            _ ("Difficulty %.1f"), puzzle->difficulty);
  return g_string_free (text, FALSE);
}

/* Above frame. It is in the middle if there is room, which keeps it apart from START. */
static void
draw_caption (const MazeBookPlan *plan, guint index, gboolean is_answer, MazeFrame frame,
              cairo_t *cr)
{
  const MazeBook *book = plan->book;
  const MazePuzzle *puzzle = plan->puzzles->pdata[index];
  g_autofree char *number = g_strdup_printf (_ ("Maze %u"), index + 1);
  g_autofree char *caption = g_strjoin ("  ", number, puzzle->document->properties->title, NULL);
  g_autofree char *remark = make_remark (book, puzzle, is_answer);
  MazeLettering style = { is_answer ? ANSWER_CAPTION_SIZE : CAPTION_SIZE, PANGO_ALIGN_CENTER,
                          .is_bold = TRUE, .font = book->font };
  MazeLettering faint = { REMARK_SIZE, PANGO_ALIGN_RIGHT, .is_faint = TRUE, .font = book->font };
  double foot = frame.y - MAZE_CAPTION_HEIGHT + CAPTION_SIZE;
  double remark_width = MIN (maze_measure_text (cr, remark, faint) + 1,
                             frame.width - maze_measure_text (cr, number, style) - SPACE);

  if (*remark != '\0' && remark_width > 0)
    {
      maze_write_text (cr, remark, faint, frame.x + frame.width - remark_width, foot - faint.size,
                       remark_width);
      if (maze_measure_text (cr, caption, style) + 2 * remark_width + SPACE > frame.width)
        {
          style.alignment = PANGO_ALIGN_LEFT;
          frame.width -= remark_width + SPACE / 2.0;
        }
    }
  maze_write_text (cr, caption, style, frame.x, foot - style.size, frame.width);
}

static void
draw_puzzle (const MazeBookPlan *plan, guint index, gboolean is_answer, MazeFrame frame,
             cairo_t *cr)
{
  const MazeBook *book = plan->book;
  const MazePuzzle *puzzle = plan->puzzles->pdata[index];
  MazeFrame taken = is_answer
                        ? maze_puzzle_draw_answer (puzzle, frame, plan->answer_wall, book->font, cr)
                        : maze_puzzle_draw (puzzle, frame, plan->wall, book->font, cr);

  /* Where mazes are made to fill a page, its caption keeps its place; others keep to their maze. */
  if (!book->fills_frame || (is_answer ? plan->answers_per_page : book->per_page) > 1)
    {
      double width = MAX (taken.width, MIN (frame.width, LEAST_CAPTION_WIDTH));

      frame = (MazeFrame){ frame.x + (frame.width - width) / 2, taken.y, width, taken.height };
    }
  draw_caption (plan, index, is_answer, frame, cr);

  const char *recipe = puzzle->document->properties->recipe;
  const char *small_print = recipe != NULL ? recipe : puzzle->file_name;

  if (book->has_recipes && small_print != NULL && !is_answer)
    maze_write_text (cr, small_print,
                     (MazeLettering){ SMALL_PRINT_SIZE, .is_faint = TRUE, .n_lines = 2,
                                      .font = book->font, .has_options = recipe != NULL },
                     frame.x, frame.y + frame.height + 1, frame.width);
}

static void
draw_page (const MazeBookPlan *plan, guint page, cairo_t *cr)
{
  if (page < plan->first_puzzle_page)
    {
      draw_title_page (plan, cr);
      return;
    }

  const MazeBook *book = plan->book;
  MazeFrame body = maze_book_get_body (book, page);
  gboolean is_answers = page >= plan->first_answer_page;
  guint per_page = is_answers ? plan->answers_per_page : book->per_page;
  guint first =
      (page - (is_answers ? plan->first_answer_page : plan->first_puzzle_page)) * per_page;
  g_autofree char *number = g_strdup_printf ("%u", page + 1);

  draw_header (book, body, is_answers, cr);
  for (guint slot = 0; slot < MIN (per_page, plan->puzzles->len - first); slot++)
    draw_puzzle (plan, first + slot, is_answers,
                 is_answers ? maze_book_get_answer_frame (book, page, slot, per_page)
                            : maze_book_get_puzzle_frame (book, page, slot),
                 cr);
  if (book->has_page_numbers)
    maze_write_text (cr, number,
                     (MazeLettering){ PAGE_NUMBER_SIZE, PANGO_ALIGN_CENTER, .font = book->font },
                     body.x, body.y + body.height - PAGE_NUMBER_SIZE - 2, body.width);
}

GBytes *
maze_book_write_pdf (const MazeBookPlan *plan, MazeProgress *progress, GError **error)
{
  const MazeBook *book = plan->book;
  g_autoptr (MazeSheet) sheet =
      maze_sheet_new_pdf (book->paper.width, book->paper.height, book->title);

  for (guint page = 0; page < plan->n_pages; page++)
    {
      if (!maze_progress_report (progress, page, plan->n_pages, error))
        return NULL;
      draw_page (plan, page, sheet->cr);
      cairo_show_page (sheet->cr);
    }
  return maze_sheet_finish (sheet, error);
}

cairo_surface_t *
maze_book_make_preview (const MazeBookPlan *plan, guint page, int size)
{
  cairo_t *cr = maze_sheet_begin_preview (plan->book->paper.width, plan->book->paper.height, size);

  draw_page (plan, page, cr);
  return maze_sheet_end_preview (cr);
}
