/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/boards/maze-cell-order.h"

#include "core/boards/maze-moves.h"

#include <string.h>

static char
get_letter (const MazeBoard *board, MazeDirection move)
{
  return maze_board_get_letter (board, MAZE_NO_CELL, move);
}

/* letters has room for each move, and is all zeros. */
static void
spell (const MazeNeighbourOrder *self, const MazeBoard *board, char *letters)
{
  for (guint turn = 0, length = 0; turn < MAZE_MAX_MOVES; turn++)
    {
      char letter = get_letter (board, self->moves[turn]);

      if (letter != ' ' && !g_ascii_islower (letter) && strchr (letters, letter) == NULL)
        letters[length++] = letter;
    }
}

char *
maze_cell_order_format (const MazeNeighbourOrder *self, const MazeBoard *board)
{
  char letters[MAZE_MAX_MOVES + 1] = "";

  spell (self, board, letters);
  return g_strdup (letters);
}

/* Moves whose letters are not among letters come last, by their own. */
static MazeNeighbourOrder
sort_by_letters (const char *letters, const MazeBoard *board, MazePosition cell)
{
  MazeNeighbourOrder order;
  guint ranks[MAZE_MAX_MOVES];

  for (MazeDirection move = 0; move < MAZE_MAX_MOVES; move++)
    {
      char letter = g_ascii_toupper (maze_board_get_letter (board, cell, move));
      const char *found = strchr (letters, letter);
      guint turn = move;

      ranks[move] = found != NULL ? (guint) (found - letters) : MAZE_MAX_MOVES + (guint) letter;
      for (; turn > 0 && ranks[order.moves[turn - 1]] > ranks[move]; turn--)
        order.moves[turn] = order.moves[turn - 1];
      order.moves[turn] = move;
    }
  return order;
}

gboolean
maze_cell_order_parse (MazeNeighbourOrder *self, const MazeBoard *board, const char *text)
{
  if (board->kind == MAZE_BOARD_SQUARE)
    return maze_neighbour_order_parse (self, text);

  g_auto (GStrv) words = maze_neighbour_order_split (text);
  g_autofree char *joined = g_strjoinv ("", words);
  g_autofree char *letters = g_ascii_strup (joined, -1);
  g_autofree char *all = maze_cell_order_format (&MAZE_TEXTBOOK_ORDER, board);

  if (strlen (letters) != strlen (all) || strspn (all, letters) != strlen (all))
    return maze_neighbour_order_parse (self, text);
  *self = sort_by_letters (letters, board, MAZE_NO_CELL);
  return TRUE;
}

MazeNeighbourOrder
maze_cell_order_apply (const MazeNeighbourOrder *self, const MazeBoard *board, MazePosition cell)
{
  char letters[MAZE_MAX_MOVES + 1] = "";

  if (board->kind == MAZE_BOARD_SQUARE)
    return *self;
  spell (self, board, letters);
  return sort_by_letters (letters, board, cell);
}
