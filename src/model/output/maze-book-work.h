/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/book/maze-book-plan.h"
#include "model/maze-product.h"
#include "model/output/maze-folder-work.h"
#include "model/output/maze-preview.h"

/* The work on a puzzle book, off the main thread. Each keeps its own reference to what it is given.
 */

/* If it failed, plan is NULL. It belongs to the job. */
typedef void (*MazeBookPlanDone) (gpointer owner, MazeBookPlan *plan, const GError *error);

void maze_book_plan_start (MazeJob **slot, MazeBook *book, MazeBookPlanDone done, gpointer owner);

/* A page, counted from 0. It has no caption. */
MazePreview maze_preview_book_page (MazeBookPlan *plan, guint page);

MazeProduct maze_product_book (MazeBook *book);

/* Its puzzles and answers as pictures. A dpi of 0 gives SVG. */
MazeFolderWriter maze_folder_writer_book (MazeBook *book, guint dpi);
