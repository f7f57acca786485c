/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-random.h"
#include "export/book/maze-book.h"

/* Deals out the recipes of a book, so that each of its boards, shapes, generators and places of the
 * ends comes about as often as the others, and in changing company. */
typedef struct _MazeBookMix MazeBookMix;

/* book must outlive it. */
MazeBookMix *maze_book_mix_new (const MazeBook *book);
void maze_book_mix_free (MazeBookMix *self);

/* The recipe of the next maze, with the book's own seed. What does not apply to its board or its
 * shape is passed over, unless nothing is mixed: then maze_generate() says why it does not. */
MazeRecipe maze_book_mix_deal (MazeBookMix *self);

/* The rows and columns of tiles that a recipe's maze takes. Fails for a size that there is not. */
gboolean maze_recipe_measure (const MazeRecipe *recipe, MazePosition *extent, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeBookMix, maze_book_mix_free)
