/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"

/* What a text says that is a path and nothing else: positions or triples; or moves, with or without
 * a start. */
typedef struct
{
  GArray *numbers;   /* int, as they were written */
  GByteArray *moves; /* their letters, as the board has them */
  gboolean has_triples;
} MazeWords;

/* Fails if text, which is folded UTF-8, is none of those. Digits and words such as "SE" are
 * diagonal moves only if grid has those, and its entrances tell a start from two such digits. On a
 * board of cells it takes only moves. self starts as all zeros. */
gboolean maze_words_read (MazeWords *self, const char *text, const MazeGrid *grid, int origin);
void maze_words_clear (MazeWords *self);

/* Whether it is a letter or an arrow that stands for a move. */
gboolean maze_words_is_move (const MazeGrid *grid, gunichar character);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeWords, maze_words_clear)
