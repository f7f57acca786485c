/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/options/maze-recipe-options.h"
#include "export/book/maze-book.h"

/* Gives book the mazes that the options of `generate` describe, where --board, --algorithm, --shape
 * and --ends may be lists. last_size may be NULL. The book must have its paper. */
gboolean maze_book_mix_options_read (const MazeRecipeOptions *options, const char *last_size,
                                     MazeBook *book, GError **error);
