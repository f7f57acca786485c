/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/maze-commands.h"
#include "cli/maze-destination.h"
#include "cli/maze-input.h"
#include "cli/maze-meter.h"
#include "cli/maze-output.h"
#include "cli/options/maze-book-mix-options.h"
#include "cli/options/maze-options.h"
#include "export/book/maze-book-pages.h"
#include "export/book/maze-book-pictures.h"
#include "export/book/maze-lengths.h"

#include <glib/gi18n.h>

static const char *const picture_formats[] = { "png", "svg" };

typedef struct
{
  char *output;
  char *count;
  char *last_size;
  char *sort;
  char *per_page;
  char *answers_per_page;
  char *paper;
  char *margin;
  char *gutter;
  char *pictures;
  char *dpi;
} Options;

static void
options_clear (Options *self)
{
  char *texts[] = { self->output,   self->count, self->last_size,       self->sort,
                    self->per_page, self->paper, self->margin,          self->gutter,
                    self->pictures, self->dpi,   self->answers_per_page };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static void
add_options (Options *self, MazeBook *book, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output,
      N_ ("The PDF file to write, or the folder for pictures"), N_ ("FILE") },
    { "count", 0, 0, G_OPTION_ARG_STRING, &self->count, N_ ("How many mazes (default: 10)"), "N" },
    { "last-size", 0, 0, G_OPTION_ARG_STRING, &self->last_size,
      N_ ("Grow from --size to this (with neither: from 15x15 to 41x41)"), N_ ("ROWSxCOLUMNS") },
    { "fill", 0, 0, G_OPTION_ARG_NONE, &book->fills_frame,
      N_ ("Give the mazes the proportions of the page") },
    { "sort", 0, 0, G_OPTION_ARG_STRING, &self->sort,
      N_ ("The order (default: difficulty, and none for files)"), "size|difficulty|none" },
    { "per-page", 0, 0, G_OPTION_ARG_STRING, &self->per_page,
      N_ ("How many to a page (default: 1)"), "1|2|4|6" },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &self->paper,
      N_ ("Such as letter, a5, 6x9in or 210x210mm (default: a4)"), N_ ("SIZE") },
    { "margin", 0, 0, G_OPTION_ARG_STRING, &self->margin,
      N_ ("Such as 0.5in or 12mm (default: 14mm)"), N_ ("LENGTH") },
    { "gutter", 0, 0, G_OPTION_ARG_STRING, &self->gutter,
      N_ ("More margin on the side of the spine (default: 0)"), N_ ("LENGTH") },
    { "answers", 0, 0, G_OPTION_ARG_NONE, &book->has_answers, N_ ("Put the answers at the back") },
    { "answers-per-page", 0, 0, G_OPTION_ARG_STRING, &self->answers_per_page,
      N_ ("The same, with so many to a page"), "N" },
    { "title", 0, 0, G_OPTION_ARG_STRING, &book->title, N_ ("The title of each page"),
      N_ ("TEXT") },
    { "title-page", 0, 0, G_OPTION_ARG_NONE, &book->has_title_page,
      N_ ("Give the title a page of its own instead") },
    { "font", 0, 0, G_OPTION_ARG_STRING, &book->font, N_ ("The font (default: Sans)"),
      N_ ("NAME") },
    { "no-name-line", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &book->has_name_line,
      N_ ("Leave out the line for a name") },
    { "no-recipe", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &book->has_recipes,
      N_ ("Leave out the recipe under each maze") },
    { "no-difficulty", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &book->has_difficulty,
      N_ ("Leave out the difficulty") },
    { "no-page-numbers", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &book->has_page_numbers,
      N_ ("Leave out the page numbers") },
    { "pictures", 0, 0, G_OPTION_ARG_STRING, &self->pictures,
      N_ ("Write numbered puzzles and answers in place of a PDF"), "png|svg" },
    { "dpi", 0, 0, G_OPTION_ARG_STRING, &self->dpi,
      N_ ("The resolution of those pictures (default: 300)"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_set_description (
      context, _ ("To mix the mazes, give --board, --algorithm, --shape or --ends a list with "
                  "commas. Among shapes, “none” is a rectangle."));
}

static gboolean
blame (const char *option, GError **error)
{
  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

static gboolean
read_pages (const Options *self, MazeBook *book, GError **error)
{
  guint layout = 0;

  if (self->paper != NULL && !maze_paper_parse (self->paper, &book->paper, error))
    return blame ("--paper", error);
  if (self->margin != NULL && !maze_length_parse (self->margin, &book->margin, error))
    return blame ("--margin", error);
  if (self->gutter != NULL && !maze_length_parse (self->gutter, &book->gutter, error))
    return blame ("--gutter", error);
  if (!maze_option_read_name ("--per-page", self->per_page, MAZE_NAMES (maze_book_layout_names),
                              &layout, error))
    return FALSE;
  book->per_page = g_ascii_digit_value (*maze_book_layout_names[layout]);
  book->has_answers |= self->answers_per_page != NULL;
  return maze_option_read_count ("--answers-per-page", self->answers_per_page, 1,
                                 MAZE_MAX_ANSWERS_PER_PAGE, &book->answers_per_page, error);
}

static gboolean
read_mazes (const Options *self, MazeInput *input, MazeBook *book, GError **error)
{
  guint order = input->files != NULL && input->files[0] != NULL ? MAZE_BOOK_UNSORTED
                                                                : MAZE_BOOK_BY_DIFFICULTY;

  if (!maze_option_read_count ("--count", self->count, 1, MAZE_MAX_BOOK_MAZES, &book->count,
                               error) ||
      !maze_option_read_name ("--sort", self->sort, MAZE_NAMES (maze_book_order_names), &order,
                              error))
    return FALSE;
  book->order = order;
  for (guint i = 0;
       input->files != NULL && input->files[i] != NULL && (self->count == NULL || i < book->count);
       i++)
    {
      if (!maze_input_read_file (input, input->files[i], error))
        return FALSE;
      g_ptr_array_add (book->documents, maze_document_copy (input->document));
      g_ptr_array_add (book->names, g_filename_display_basename (input->files[i]));
    }
  return TRUE;
}

/* Sets dpi to 0 for SVG. */
static gboolean
read_pictures (const Options *self, guint *dpi, GError **error)
{
  guint is_svg = FALSE;

  if (self->pictures == NULL)
    return self->dpi == NULL ||
           maze_fail_usage (error, _ ("%s goes with %s"), "--dpi", "--pictures png");
  if (g_str_equal (self->output, "-"))
    return maze_fail_usage (error, _ ("Name a folder for the pictures with -o"));
  if (!maze_option_read_name ("--pictures", self->pictures, MAZE_NAMES (picture_formats), &is_svg,
                              error) ||
      !maze_option_read_count ("--dpi", self->dpi, MAZE_LEAST_DPI, MAZE_MAX_DPI, dpi, error))
    return FALSE;
  *dpi = is_svg ? 0 : *dpi;
  return TRUE;
}

/* No input is a PDF, so their formats do not matter. */
static gboolean
check_output (const char *output, const MazeInput *input, const MazeBook *book, GError **error)
{
  for (guint i = 0; input->files != NULL && input->files[i] != NULL; i++)
    if (!maze_destination_check_input (output, "pdf", input->files[i], "", error))
      return FALSE;
  for (guint i = 0; i <= book->shapes->len; i++)
    {
      const MazeShape *shape =
          i < book->shapes->len ? &g_array_index (book->shapes, MazeShape, i) : &book->recipe.shape;

      if (shape->option != NULL && !maze_shape_is_text (shape) &&
          !maze_destination_check_input (output, "pdf", shape->argument, "", error))
        return FALSE;
    }
  return maze_destination_check (output, "pdf", error);
}

static MazeExitStatus
write_book (MazeBook *book, const Options *options, guint dpi, GError **error)
{
  g_autoptr (MazeBookPlan) plan = maze_book_plan_new (book, maze_meter_show (), error);
  g_autofree char *warning = plan != NULL ? maze_book_plan_warn (plan) : NULL;

  maze_meter_hide ();
  if (plan == NULL)
    return MAZE_EXIT_BAD_INPUT;
  if (warning != NULL)
    maze_print_message ("%s", warning);
  if (options->pictures != NULL)
    {
      g_autoptr (GFile) folder = g_file_new_for_path (options->output);
      gboolean is_written = maze_book_write_pictures (plan, dpi, folder, maze_meter_show (), error);

      maze_meter_hide ();
      return is_written ? MAZE_EXIT_DONE : MAZE_EXIT_BAD_INPUT;
    }

  g_autoptr (GBytes) bytes = maze_book_write_pdf (plan, maze_meter_show (), error);

  maze_meter_hide ();
  return maze_destination_write (options->output, bytes, FALSE, error);
}

MazeExitStatus
maze_command_book (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (MazeRecipeOptions) recipe = { NULL };
  g_auto (MazeInput)
      input = { .n_files = MAZE_ANY_NUMBER_OF_FILES, .shared_diagonals = &recipe.diagonals };
  g_auto (Options) options = { NULL };
  g_autoptr (MazeBook) book = maze_book_new ();
  guint dpi = MAZE_USUAL_DPI;

  add_options (&options, book, context);
  maze_recipe_options_add (&recipe, context);
  if (!maze_input_parse (&input, context, NULL, arguments, error))
    return MAZE_EXIT_BAD_INPUT;
  if (options.output == NULL)
    {
      maze_fail_usage (error, _ ("Name the file to write with -o"));
      return MAZE_EXIT_BAD_INPUT;
    }
  if (!read_pictures (&options, &dpi, error) || !read_pages (&options, book, error) ||
      !maze_book_mix_options_read (&recipe, options.last_size, book, error) ||
      (options.pictures == NULL && !check_output (options.output, &input, book, error)) ||
      !read_mazes (&options, &input, book, error))
    return MAZE_EXIT_BAD_INPUT;
  return write_book (book, &options, dpi, error);
}
