/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/book/maze-book-plan.h"

/* Both block. */
GBytes *maze_book_write_pdf (const MazeBookPlan *plan, MazeProgress *progress, GError **error);

/* A page, counted from 0, within size by size pixels. */
cairo_surface_t *maze_book_make_preview (const MazeBookPlan *plan, guint page, int size);
