/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/output/maze-book-choices.h"

#include "core/boards/maze-boards.h"
#include "export/book/maze-lengths.h"
#include "export/maze-shapes.h"

#include <glib/gi18n.h>

/* NULL if it is empty. */
static char *
get_text (GSettings *settings, const char *key)
{
  g_autofree char *text = g_settings_get_string (settings, key);

  return *text != '\0' ? g_steal_pointer (&text) : NULL;
}

static gboolean
has_name (GSettings *settings, const char *key, const char *name)
{
  g_auto (GStrv) names = g_settings_get_strv (settings, key);

  return g_strv_contains ((const char *const *) names, name);
}

gboolean
maze_book_settings_have_shape (GSettings *settings, const char *name)
{
  return has_name (settings, "shapes", name);
}

static void
add_shape (MazeBook *book, MazeShape shape)
{
  g_array_append_val (book->shapes, shape);
}

static void
read_shapes (GSettings *settings, MazeBook *book)
{
  g_autofree char *text = get_text (settings, "shape-text");
  g_autofree char *picture = get_text (settings, "shape-picture");

  if (has_name (settings, "shapes", MAZE_BOOK_RECTANGLE))
    add_shape (book, (MazeShape){ NULL });
  for (guint i = 0; i < maze_n_outlines; i++)
    if (has_name (settings, "shapes", maze_outlines[i].name))
      add_shape (book, maze_shape_named (maze_outlines[i].name));
  if (has_name (settings, "shapes", MAZE_BOOK_TEXT) && text != NULL)
    {
      g_autoptr (GString) lines = g_string_new (text);

      g_string_replace (lines, "\\n", "\n", 0);
      add_shape (book, maze_shape_of_text (lines->str));
    }
  if (has_name (settings, "shapes", MAZE_BOOK_PICTURE) && picture != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (picture);

      if (g_file_peek_path (file) != NULL)
        add_shape (book, maze_shape_named (g_file_peek_path (file)));
    }
}

static void
read_mazes (GSettings *settings, MazeBook *book)
{
  g_auto (GStrv) files = g_settings_get_strv (settings, "files");
  g_autofree char *order =
      g_settings_get_string (settings, files[0] != NULL ? "file-order" : "order");

  for (guint i = 0; files[i] != NULL; i++)
    g_ptr_array_add (book->files, g_file_new_for_uri (files[i]));
  for (MazeBookOrder i = 0; i < MAZE_N_BOOK_ORDERS; i++)
    if (g_str_equal (order, maze_book_order_names[i]))
      book->order = i;

  book->count = g_settings_get_int (settings, "count");
  book->recipe.seed = g_settings_get_int (settings, "seed");
  book->recipe.rows = book->recipe.columns = g_settings_get_int (settings, "first-size");
  book->last_rows = book->last_columns = g_settings_get_int (settings, "last-size");
  book->fills_frame = TRUE;
  for (MazeBoardKind kind = 0; kind < MAZE_N_BOARD_KINDS; kind++)
    if (has_name (settings, "boards", maze_board_types[kind]->name))
      g_array_append_val (book->boards, kind);
  for (const MazeGenerator *at = maze_generators; at < maze_generators + maze_n_generators; at++)
    if (has_name (settings, "algorithms", at->name))
      g_array_append_val (book->generators, at);
  for (MazeEnds ends = 0; ends < MAZE_N_ENDS; ends++)
    if (has_name (settings, "ends", maze_ends_names[ends]))
      g_array_append_val (book->ends, ends);
  read_shapes (settings, book);
}

static gboolean
read_length (GSettings *settings, const char *key, const char *title, double *length,
             GError **error)
{
  g_autofree char *text = get_text (settings, key);

  if (text == NULL || maze_length_parse (text, length, error))
    return TRUE;
  g_prefix_error (error, "%s: ", title);
  return FALSE;
}

MazeBook *
maze_book_new_from_settings (GSettings *settings, GError **error)
{
  g_autoptr (MazeBook) book = maze_book_new ();
  g_autofree char *paper = g_settings_get_string (settings, "paper");
  g_autofree char *per_page = g_settings_get_string (settings, "per-page");
  g_autofree char *answers_per_page = g_settings_get_string (settings, "answers-per-page");

  read_mazes (settings, book);
  book->title = get_text (settings, "title");
  book->font = get_text (settings, "font");
  book->per_page = g_ascii_strtoull (per_page, NULL, 10);
  book->answers_per_page = g_ascii_strtoull (answers_per_page, NULL, 10);
  book->has_title_page = g_settings_get_boolean (settings, "title-page");
  book->has_name_line = g_settings_get_boolean (settings, "name-line");
  book->has_recipes = g_settings_get_boolean (settings, "recipes");
  book->has_difficulty = g_settings_get_boolean (settings, "difficulty");
  book->has_page_numbers = g_settings_get_boolean (settings, "page-numbers");
  book->has_answers = g_settings_get_boolean (settings, "answers");
  return maze_paper_parse (paper, &book->paper, error) &&
                 read_length (settings, "margin", _ ("Margin"), &book->margin, error) &&
                 read_length (settings, "gutter", _ ("Gutter"), &book->gutter, error)
             ? g_steal_pointer (&book)
             : NULL;
}
