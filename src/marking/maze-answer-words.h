/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"

/* What someone's answer says: positions or triples; or moves, with or without a start. */
typedef struct
{
  GArray *numbers;   /* int, as they were written */
  GByteArray *moves; /* MazeDirection */
  gboolean has_triples;
} MazeAnswerWords;

/* Fails if text is none of those. Digits and words such as "SE" are diagonal moves only if grid has
 * those, and its entrances tell a start from two such digits. self starts as all zeros. */
gboolean maze_answer_words_read (MazeAnswerWords *self, const char *text, const MazeGrid *grid,
                                 int origin);
void maze_answer_words_clear (MazeAnswerWords *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeAnswerWords, maze_answer_words_clear)
