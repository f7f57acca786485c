/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/book/maze-book.h"

MazeBook *
maze_book_new (void)
{
  MazeBook *self = g_atomic_rc_box_new0 (MazeBook);

  self->documents = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_document_free);
  self->names = g_ptr_array_new_with_free_func (g_free);
  self->files = g_ptr_array_new_with_free_func (g_object_unref);
  self->count = 10;
  self->recipe = maze_recipe_default ();
  self->recipe.rows = self->recipe.columns = 15;
  self->last_rows = self->last_columns = 41;
  self->boards = g_array_new (FALSE, FALSE, sizeof (MazeBoardKind));
  self->generators = g_array_new (FALSE, FALSE, sizeof (const MazeGenerator *));
  self->shapes = g_array_new (FALSE, FALSE, sizeof (MazeShape));
  self->ends = g_array_new (FALSE, FALSE, sizeof (MazeEnds));
  self->paper = maze_papers[0];
  self->margin = MAZE_USUAL_BOOK_MARGIN;
  self->per_page = 1;
  self->has_name_line = self->has_recipes = self->has_difficulty = self->has_page_numbers = TRUE;
  return self;
}

MazeBook *
maze_book_ref (MazeBook *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MazeBook *self = data;

  g_ptr_array_unref (self->documents);
  g_ptr_array_unref (self->names);
  g_ptr_array_unref (self->files);
  g_array_unref (self->boards);
  g_array_unref (self->generators);
  g_array_unref (self->shapes);
  g_array_unref (self->ends);
  g_free (self->title);
  g_free (self->font);
}

void
maze_book_unref (MazeBook *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
