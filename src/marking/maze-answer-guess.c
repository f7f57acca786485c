/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "marking/maze-answer-guess.h"

#include "formats/maze-reader.h"
#include "marking/read/maze-answer.h"

#define MAX_BYTES (64 << 10)
#define MATRIX_PUNCTUATION ",;[]{} \t\r\n"

/* Two steps of a wrong answer that fit the maze are more than chance. */
#define LEAST_RIGHT_STEPS 2

/* A row, a column and a direction. */
#define MAX_NUMBERS_A_STEP 3

gboolean
maze_text_seems_answer (const char *text, const MazeGrid *grid)
{
  gsize length = strlen (text);

  /* A matrix with a slip in it is still to be told what its slip is. */
  if (length > MAX_BYTES || strspn (text, "01" MATRIX_PUNCTUATION) == length ||
      grid->entrances->len == 0 || grid->exits->len == 0)
    return FALSE;

  g_autoptr (GBytes) bytes = g_bytes_new_static (text, length);
  g_autoptr (MazeAnswer) answer = maze_answer_read (
      grid, bytes, (MazeMarkingRules){ MAZE_GOAL_ANY_PATH, .origin = 1 }, NULL, NULL);
  const MazeAttempt *first = answer->attempts->len > 0 ? answer->attempts->pdata[0] : NULL;

  if ((answer->assumptions & MAZE_ASSUMED_DRAWING) != 0 ||
      (first == NULL && answer->fault != MAZE_FAULT_DENIES_PATH))
    return FALSE;

  if (first != NULL && first->right_part == NULL)
    return FALSE;

  g_autoptr (MazeReading) reading = maze_read (bytes, NULL, NULL);
  gboolean is_only_numbers = strspn (text, "0123456789" MATRIX_PUNCTUATION) == length;

  if (reading == NULL && !is_only_numbers)
    return TRUE;

  /* Positions, one to a line, also pass for a matrix: a narrow one, or one with brackets for
   * symbols. */
  return first != NULL && first->right_part->steps >= LEAST_RIGHT_STEPS &&
         (reading == NULL || (reading->doubt != NULL && strchr (text, '(') != NULL) ||
          maze_grid_get_extent (reading->document->grid).column <= MAX_NUMBERS_A_STEP);
}
