/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-neighbour-order.h"

#include <glib/gi18n.h>
#include <string.h>

#define SEPARATORS "[\\s,;、>→-]+"

static const struct
{
  const char *name;
  const char *spellings; /* a character each */
} directions[MAZE_MAX_MOVES] = {
  [MAZE_DOWN] = { NC_ ("compass", "S"), "SD南下" },
  [MAZE_LEFT] = { NC_ ("compass", "W"), "WL西左" },
  [MAZE_RIGHT] = { NC_ ("compass", "E"), "ER东東右" },
  [MAZE_UP] = { NC_ ("compass", "N"), "NU北上" },
  [MAZE_DOWN_LEFT] = { NC_ ("compass", "SW"), "1" },
  [MAZE_DOWN_RIGHT] = { NC_ ("compass", "SE"), "3" },
  [MAZE_UP_LEFT] = { NC_ ("compass", "NW"), "7" },
  [MAZE_UP_RIGHT] = { NC_ ("compass", "NE"), "9" },
};

const char *
maze_direction_get_name (MazeDirection direction)
{
  return g_dpgettext2 (NULL, "compass", directions[direction].name);
}

static MazeNeighbourOrder
add_diagonals (const guint8 *sides)
{
  MazeNeighbourOrder order;
  guint length = 0;

  for (guint i = 0; i < MAZE_N_SIDES; i++)
    {
      MazeDirection next = sides[(i + 1) % MAZE_N_SIDES];

      order.moves[length++] = sides[i];
      if (next != maze_direction_opposite (sides[i]))
        order.moves[length++] = maze_diagonal_between (sides[i], next);
    }
  for (MazeDirection diagonal = MAZE_N_SIDES; diagonal < MAZE_MAX_MOVES; diagonal++)
    if (memchr (order.moves, (int) diagonal, length) == NULL)
      order.moves[length++] = diagonal;
  return order;
}

/* Appends a MazeDirection for each character of word. */
static gboolean
read_characters (const char *word, GByteArray *moves)
{
  for (; *word != '\0'; word = g_utf8_next_char (word))
    {
      gunichar character = g_unichar_toupper (g_utf8_get_char (word));
      guint8 move = 0;

      while (move < MAZE_MAX_MOVES &&
             g_utf8_strchr (directions[move].spellings, -1, character) == NULL)
        move++;
      if (move == MAZE_MAX_MOVES)
        return FALSE;
      g_byte_array_append (moves, &move, 1);
    }
  return TRUE;
}

/* Makes one diagonal of the last two moves, if they are sides at a right angle. */
static void
join_sides (GByteArray *moves)
{
  guint8 *pair = moves->data + moves->len - 2;

  if (MAX (pair[0], pair[1]) < MAZE_N_SIDES && pair[0] != pair[1] &&
      pair[0] != maze_direction_opposite (pair[1]))
    {
      pair[0] = maze_diagonal_between (pair[0], pair[1]);
      g_byte_array_set_size (moves, moves->len - 1);
    }
}

GStrv
maze_neighbour_order_split (const char *text)
{
  /* An input method for Chinese gives wide letters and commas. */
  g_autofree char *narrow =
      g_utf8_validate (text, -1, NULL) ? g_utf8_normalize (text, -1, G_NORMALIZE_NFKC) : NULL;

  return g_regex_split_simple (SEPARATORS, narrow != NULL ? narrow : "", 0, 0);
}

gboolean
maze_neighbour_order_parse (MazeNeighbourOrder *self, const char *text)
{
  g_auto (GStrv) words = maze_neighbour_order_split (text);
  g_autoptr (GByteArray) moves = g_byte_array_new ();
  guint seen = 0;

  for (GStrv word = words; *word != NULL; word++)
    {
      if (!read_characters (*word, moves))
        return FALSE;
      if (g_utf8_strlen (*word, -1) == 2)
        join_sides (moves);
    }
  for (guint i = 0; i < moves->len; i++)
    seen |= 1 << moves->data[i];
  if ((moves->len != MAZE_N_SIDES && moves->len != MAZE_MAX_MOVES) ||
      seen != (1U << moves->len) - 1)
    return FALSE;

  if (moves->len == MAZE_N_SIDES)
    *self = add_diagonals (moves->data);
  else
    memcpy (self->moves, moves->data, MAZE_MAX_MOVES);
  return TRUE;
}
