/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/book/maze-book.h"

#include <gtk/gtk.h>

/* The pages of a book, to turn through; or why it cannot be made. Its property "usable" is unset
 * once it is known to fail: bind buttons to it. */
#define MAZE_TYPE_BOOK_PREVIEW (maze_book_preview_get_type ())

G_DECLARE_FINAL_TYPE (MazeBookPreview, maze_book_preview, MAZE, BOOK_PREVIEW, GtkBox)

/* It stays at the same page, as far as it can. */
void maze_book_preview_show (MazeBookPreview *self, MazeBook *book);
void maze_book_preview_show_error (MazeBookPreview *self, const char *message);

/* Back, if n_pages is negative. */
void maze_book_preview_turn (MazeBookPreview *self, int n_pages);
