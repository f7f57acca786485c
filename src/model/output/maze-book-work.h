/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/book/maze-book-plan.h"
#include "model/maze-product.h"
#include "model/output/maze-preview.h"

/* The work on a puzzle book, off the main thread. Each keeps its own reference to what it is given.
 */

/* If it failed, plan is NULL. It belongs to the job. */
typedef void (*MazeBookPlanDone) (gpointer owner, MazeBookPlan *plan, const GError *error);

void maze_book_plan_start (MazeJob **slot, MazeBook *book, MazeBookPlanDone done, gpointer owner);

/* A page, counted from 0. It has no caption. */
MazePreview maze_preview_book_page (MazeBookPlan *plan, guint page);

MazeProduct maze_product_book (MazeBook *book);

/* Unless it failed, sentence says what was written where. */
typedef void (*MazeBookPicturesDone) (gpointer owner, const char *sentence, const GError *error);

/* Writes into folder if that is empty, and else into a new one inside it. A dpi of 0 gives SVG. */
void maze_book_pictures_start (MazeJob **slot, MazeBook *book, guint dpi, GFile *folder,
                               MazeBookPicturesDone done, gpointer owner);
