/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/options/maze-book-mix-options.h"

#include "cli/options/maze-options.h"
#include "core/boards/maze-boards.h"

#include <glib/gi18n.h>

/* Adds to one of the book's lists what `generate` would make of a single item. */
typedef gboolean ReadItem (char *item, MazeBook *book, GError **error);

static gboolean
read_board (char *item, MazeBook *book, GError **error)
{
  MazeRecipe recipe = maze_recipe_default ();

  return maze_recipe_options_read (&(MazeRecipeOptions){ .board = item }, &recipe, error) &&
         g_array_append_val (book->boards, recipe.board);
}

static gboolean
read_generator (char *item, MazeBook *book, GError **error)
{
  MazeRecipe recipe = maze_recipe_default ();

  return maze_recipe_options_read (&(MazeRecipeOptions){ .algorithm = item }, &recipe, error) &&
         g_array_append_val (book->generators, recipe.generator);
}

static gboolean
read_shape (char *item, MazeBook *book, GError **error)
{
  MazeRecipe recipe = maze_recipe_default ();
  gboolean is_plain = g_str_equal (item, "none") || g_str_equal (item, "rectangle");

  return maze_recipe_options_read (&(MazeRecipeOptions){ .shape = is_plain ? NULL : item }, &recipe,
                                   error) &&
         g_array_append_val (book->shapes, recipe.shape);
}

static gboolean
read_ends (char *item, MazeBook *book, GError **error)
{
  MazeRecipe recipe = maze_recipe_default ();

  return maze_recipe_options_read (&(MazeRecipeOptions){ .ends = item }, &recipe, error) &&
         g_array_append_val (book->ends, recipe.ends);
}

static gboolean
is_list (const char *text)
{
  return text != NULL && (strchr (text, ',') != NULL || strstr (text, "，") != NULL);
}

/* Unsets *text once it has been read. */
static gboolean
read_list (char **text, ReadItem *read_item, MazeBook *book, GError **error)
{
  g_autoptr (GString) plain = g_string_new (g_steal_pointer (text));

  g_string_replace (plain, "，", ",", 0);

  g_auto (GStrv) items = g_strsplit (plain->str, ",", 0);

  for (guint i = 0; items[i] != NULL; i++)
    if (!read_item (g_strstrip (items[i]), book, error))
      return FALSE;
  return TRUE;
}

static gboolean
has_board (const MazeBook *book, MazeBoardKind kind)
{
  for (guint i = 0; i < book->boards->len; i++)
    if (g_array_index (book->boards, MazeBoardKind, i) == kind)
      return TRUE;
  return book->boards->len == 0 && kind == MAZE_BOARD_SQUARE;
}

/* The board that --size speaks of: squares if the book has them, or else the first with rows. */
static MazeBoardKind
choose_measured_board (const MazeBook *book)
{
  if (has_board (book, MAZE_BOARD_SQUARE))
    return MAZE_BOARD_SQUARE;
  for (guint i = 0; i < book->boards->len; i++)
    if (g_array_index (book->boards, MazeBoardKind, i) != MAZE_BOARD_CIRCLE)
      return g_array_index (book->boards, MazeBoardKind, i);
  return MAZE_BOARD_CIRCLE;
}

/* Takes out of options what a single recipe could not hold. */
static gboolean
read_lists (MazeRecipeOptions *options, MazeBook *book, GError **error)
{
  gboolean lists_shapes = is_list (options->shape) && options->shape_text == NULL &&
                          !g_file_test (options->shape, G_FILE_TEST_EXISTS);

  return read_list (&options->board, read_board, book, error) &&
         (!is_list (options->algorithm) ||
          read_list (&options->algorithm, read_generator, book, error)) &&
         (!is_list (options->ends) || read_list (&options->ends, read_ends, book, error)) &&
         (!lists_shapes || read_list (&options->shape, read_shape, book, error)) &&
         (!has_board (book, MAZE_BOARD_CIRCLE) ||
          maze_option_read_count ("--rings", g_steal_pointer (&options->rings), 2, MAZE_MAX_RINGS,
                                  &book->rings, error)) &&
         (!has_board (book, MAZE_BOARD_LEVELS) ||
          maze_option_read_count ("--levels", g_steal_pointer (&options->levels), 1,
                                  MAZE_MAX_LEVELS, &book->levels, error));
}

/* Such a command line has always given square mazes, and its seed must go on giving them. */
static gboolean
is_plain_worksheet (const MazeBook *book)
{
  return (g_strcmp0 (book->paper.name, "a4") == 0 || g_strcmp0 (book->paper.name, "letter") == 0) &&
         has_board (book, MAZE_BOARD_SQUARE) && book->boards->len <= 1 &&
         book->generators->len + book->shapes->len + book->ends->len == 0;
}

gboolean
maze_book_mix_options_read (const MazeRecipeOptions *options, const char *last_size, MazeBook *book,
                            GError **error)
{
  MazeRecipeOptions rest = *options;
  gboolean has_size = rest.size != NULL || last_size != NULL;

  if (!read_lists (&rest, book, error))
    return FALSE;

  MazeBoardKind measured = has_size ? choose_measured_board (book) : MAZE_BOARD_SQUARE;

  if (measured == MAZE_BOARD_CIRCLE)
    return maze_fail_usage (error, _ ("The size of a circle is given by --rings"));
  if (measured != MAZE_BOARD_SQUARE)
    book->recipe = maze_recipe_for_board (measured, book->recipe);
  if (measured == MAZE_BOARD_LEVELS && book->levels > 0)
    book->recipe.levels = (int) book->levels;

  MazeRecipe before = book->recipe;

  if (!maze_recipe_options_read (&rest, &book->recipe, error))
    return FALSE;
  book->fills_frame |= !has_size && !is_plain_worksheet (book);

  /* Where the book sizes its shapes itself, they grow as other mazes do. */
  if (rest.size == NULL && book->fills_frame)
    {
      book->recipe.rows = before.rows;
      book->recipe.columns = before.columns;
    }
  else if (rest.size != NULL || book->recipe.shape.option != NULL)
    {
      book->last_rows = book->recipe.rows;
      book->last_columns = book->recipe.columns;
    }
  return maze_option_read_size ("--last-size", last_size, &book->last_rows, &book->last_columns,
                                error);
}
