/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/book/maze-book.h"

/* Among the shapes, beside the names of outlines. */
#define MAZE_BOOK_RECTANGLE "none"
#define MAZE_BOOK_TEXT "text"
#define MAZE_BOOK_PICTURE "picture"

/* The book that the settings of the Puzzle Book dialog describe. Fails for a length or a paper that
 * is mistyped. */
MazeBook *maze_book_new_from_settings (GSettings *settings, GError **error);

gboolean maze_book_settings_have_shape (GSettings *settings, const char *name);
