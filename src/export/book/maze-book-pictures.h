/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/book/maze-book-plan.h"

#define MAZE_USUAL_DPI 300
#define MAZE_LEAST_DPI 36
#define MAZE_MAX_DPI 2400

/* Writes puzzle-01.png, answer-01.png and so on into folder, for pages that are laid out elsewhere.
 * All have the size of a puzzle's frame. With a dpi of 0 they are SVG. It replaces no file, and
 * after a failure leaves none. It blocks. */
gboolean maze_book_write_pictures (const MazeBookPlan *plan, guint dpi, GFile *folder,
                                   MazeProgress *progress, GError **error);
