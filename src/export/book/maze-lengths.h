/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/maze-sheet.h"

/* Lengths and sizes of paper as people write them. The results are in points. */

/* The sizes that books commonly have. Any other can be given by its width and height. */
extern const MazePaper maze_book_papers[];
extern const guint maze_n_book_papers;

/* Such as "0.5in" or "12 mm". Only 0 needs no unit. */
gboolean maze_length_parse (const char *text, double *length, GError **error);

/* The name of one of maze_book_papers, or such as "6x9in". */
gboolean maze_paper_parse (const char *text, MazePaper *paper, GError **error);
