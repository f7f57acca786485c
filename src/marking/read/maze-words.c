/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "marking/read/maze-words.h"

#include "core/boards/maze-moves.h"

#include <string.h>

#define MAX_NUMBER 1000000
#define DIGITS "0123456789"
#define DIAGONAL_DIGITS (&MAZE_DIRECTION_LETTERS[MAZE_N_SIDES])

static const char *const spellings[MAZE_MAX_MOVES] = {
  [MAZE_DOWN] = "DS↓下南", [MAZE_LEFT] = "LW←左西", [MAZE_RIGHT] = "RE→右东東",
  [MAZE_UP] = "UN↑上北",   [MAZE_DOWN_LEFT] = "↙",  [MAZE_DOWN_RIGHT] = "↘",
  [MAZE_UP_LEFT] = "↖",    [MAZE_UP_RIGHT] = "↗",
};

static gboolean
read_move (gunichar character, guint8 *move)
{
  for (*move = 0; *move < MAZE_MAX_MOVES; (*move)++)
    if (g_utf8_strchr (spellings[*move], -1, g_unichar_toupper (character)) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
has_letter (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (g_unichar_isalpha (g_utf8_get_char (text)))
      return TRUE;
  return FALSE;
}

/* Where letters depend on the cell, the first rows show them all. */
#define ROWS_WITH_ALL_LETTERS 3

/* The letter that character is, or stands for, on a board of cells; or else 0. */
static char
read_cell_move (const MazeBoard *board, gunichar character)
{
  guint8 side;
  MazeDirection move;

  if (character >= 0x80 && !read_move (character, &side))
    return 0;

  char letter = character >= 0x80 ? MAZE_DIRECTION_LETTERS[side] : (char) character;
  int n_rows = board->type->get_letter != NULL ? MIN (board->rows, ROWS_WITH_ALL_LETTERS) : 1;

  for (int row = 0; row < n_rows; row++)
    if (maze_board_parse_letter (board, (MazePosition){ row, 0 }, letter, &move))
      return letter;
  return 0;
}

gboolean
maze_words_is_move (const MazeGrid *grid, gunichar character)
{
  guint8 move;

  return maze_grid_is_square (grid) ? read_move (character, &move)
                                    : read_cell_move (grid->board, character) != 0;
}

/* A start has commas between its numbers, which tells it from moves that are digits. */
static gboolean
split_on_cells (MazeWords *self, const char *text, const MazeBoard *board)
{
  MazePosition start;
  const char *at = text + strspn (text, " \t\n([");
  const char *rest = maze_board_parse_position (board, at, 0, &start);

  for (guint i = 0; rest != NULL && i < maze_board_count_coordinates (board); i++)
    {
      char *end;
      guint64 number = g_ascii_strtoull (at + strcspn (at, DIGITS), &end, 10);

      g_array_append_vals (self->numbers, &(int){ (int) MIN (number, MAX_NUMBER) }, 1);
      at = end;
    }
  if (strpbrk (at, "([") != NULL || (strchr (at, ',') != NULL && !has_letter (at)))
    return FALSE;
  for (; *at != '\0'; at = g_utf8_next_char (at))
    {
      char letter = read_cell_move (board, g_utf8_get_char (at));

      if (letter != 0)
        g_byte_array_append (self->moves, (guint8 *) &letter, 1);
      else if (g_unichar_isalnum (g_utf8_get_char (at)))
        return FALSE;
    }
  return self->moves->len > 0;
}

/* Sets moves to those of the letters that text begins with, if there are just one or two. */
static guint
read_short_word (const char **text, guint8 moves[2])
{
  guint length = 0;

  for (; g_unichar_isalpha (g_utf8_get_char (*text)); *text = g_utf8_next_char (*text), length++)
    if (length == 2 || !read_move (g_utf8_get_char (*text), &moves[length]))
      return 0;
  return length;
}

static gboolean
join_sides (const guint8 sides[2], MazeDirection *diagonal)
{
  MazePosition from = { 0, 0 };

  return maze_position_find_direction (
      from, maze_position_step (maze_position_step (from, sides[0]), sides[1]), diagonal);
}

/* In a list such as "SE SE E" or "东南，东", a word is one move. Returns the list with an arrow for
 * each diagonal, or NULL for any other text. */
static char *
spell_compass_points (const char *text)
{
  g_autoptr (GString) spelt = g_string_new (NULL);
  guint n_words = 0;
  guint n_letters = 0;

  for (const char *at = text; *at != '\0';)
    {
      gunichar character = g_utf8_get_char (at);
      guint8 sides[2];
      MazeDirection diagonal;

      if (!g_unichar_isalpha (character))
        {
          if (n_words > 0 && g_ascii_isdigit (*at))
            return NULL;
          g_string_append_unichar (spelt, character);
          at = g_utf8_next_char (at);
          continue;
        }

      guint length = read_short_word (&at, sides);

      if (length == 1)
        g_string_append_unichar (spelt, character);
      else if (length == 2 && join_sides (sides, &diagonal))
        g_string_append (spelt, spellings[diagonal]);
      else
        return NULL;
      n_words++;
      n_letters += length;
    }
  return n_words > 1 && n_letters > n_words ? g_string_free (g_steal_pointer (&spelt), FALSE)
                                            : NULL;
}

static gboolean
has_only_diagonal_digits (const char *text)
{
  return strpbrk (text, "024568") == NULL;
}

/* Returns what follows the two numbers that text begins with, or NULL if it does not. */
static const char *
skip_start (const char *text, int numbers[2])
{
  for (int i = 0; i < 2; i++)
    {
      char *end;

      while (*text != '\0' && !g_unichar_isalnum (g_utf8_get_char (text)))
        text = g_utf8_next_char (text);
      if (!g_ascii_isdigit (*text))
        return NULL;

      guint64 number = g_ascii_strtoull (text, &end, 10);

      numbers[i] = (int) MIN (number, MAX_NUMBER);
      text = end;
    }
  return text;
}

/* Where the digits of text begin to be moves, or NULL if they are all positions. The form of the
 * text decides, and never which reading would be right. */
static const char *
find_digit_moves (const char *text, const MazeGrid *grid, int origin)
{
  int start[2];
  const char *rest = skip_start (text, start);
  const char *comma = strchr (text, ',');

  if (rest == NULL)
    return text;

  /* "3 3 R" and "3,3,R" are three moves, unless there is an entrance at 3,3. */
  gboolean is_set_apart =
      strpbrk (text, ")]}") != NULL || (comma != NULL && comma < rest && *rest != ',');

  if (!is_set_apart && has_only_diagonal_digits (text) &&
      maze_grid_get (grid, (MazePosition){ start[0] - origin, start[1] - origin }) !=
          MAZE_TILE_ENTRANCE)
    return text;

  /* "1 1 33" and "1,1 3 3" have moves, where "1,1 3,3", "1 1 3 3" and "1,1,3" have none. */
  const char *digits = rest + strcspn (rest, DIGITS);
  gboolean is_one_word = strpbrk (digits + strspn (digits, DIGITS), DIGITS) == NULL;
  gboolean has_positions = strpbrk (digits, ",)]}") != NULL || *rest == ',';

  return has_letter (rest) || (!has_positions && (is_one_word || is_set_apart)) ? rest : NULL;
}

/* The same text with an arrow for each diagonal move. */
static char *
spell_diagonals (const char *text, const MazeGrid *grid, int origin)
{
  char *with_points = spell_compass_points (text);
  const char *moves = find_digit_moves (text, grid, origin);

  if (with_points != NULL || moves == NULL)
    return with_points != NULL ? with_points : g_strdup (text);

  GString *spelt = g_string_new_len (text, moves - text);

  for (; *moves != '\0'; moves++)
    {
      const char *digit = strchr (DIAGONAL_DIGITS, *moves);

      if (digit != NULL)
        g_string_append (spelt, spellings[digit - MAZE_DIRECTION_LETTERS]);
      else
        g_string_append_c (spelt, g_ascii_isdigit (*moves) ? 'X' : *moves); /* no move either */
    }
  return g_string_free (spelt, FALSE);
}

static gboolean
split (MazeWords *self, char *text)
{
  gboolean has_brackets = strpbrk (text, ")]}") != NULL;
  gboolean has_commas = strchr (text, ',') != NULL;
  guint first_group = 0; /* the numbers before the first closing bracket, semicolon or line's end */

  for (char *at = text; *at != '\0';)
    {
      gunichar character = g_utf8_get_char (at);
      guint8 move;

      if (g_ascii_isdigit (*at))
        {
          guint64 number = g_ascii_strtoull (at, &at, 10);

          g_array_append_vals (self->numbers, &(int){ (int) MIN (number, MAX_NUMBER) }, 1);

          /* A spreadsheet may write 2 as 2.0. */
          if (has_commas && g_str_has_prefix (at, ".0"))
            at += 1 + strspn (at + 1, "0");
          continue;
        }

      /* Between coordinates an arrow only means "then". */
      if (read_move (character, &move) &&
          (self->numbers->len <= 2 || g_unichar_isalpha (character)))
        g_byte_array_append (self->moves, (const guint8 *) &MAZE_DIRECTION_LETTERS[move], 1);
      else if (g_unichar_isalnum (character))
        return FALSE;
      else if (first_group == 0 && character < 0x80 &&
               strchr (has_brackets ? ")]}" : ";\n", *at) != NULL)
        first_group = self->numbers->len;
      at = g_utf8_next_char (at);
    }
  if (self->numbers->len > 2 && self->moves->len == 1 && !has_letter (text))
    g_byte_array_set_size (self->moves, 0);
  self->has_triples = first_group == 3;
  return TRUE;
}

gboolean
maze_words_read (MazeWords *self, const char *text, const MazeGrid *grid, int origin)
{
  self->numbers = g_array_new (FALSE, FALSE, sizeof (int));
  self->moves = g_byte_array_new ();
  if (!maze_grid_is_square (grid))
    return split_on_cells (self, text, grid->board);

  g_autofree char *spelt = maze_grid_get_diagonals (grid) != MAZE_DIAGONALS_NONE
                               ? spell_diagonals (text, grid, origin)
                               : g_strdup (text);

  if (!split (self, spelt))
    return FALSE;
  if (self->moves->len > 0)
    return self->numbers->len == 0 || self->numbers->len == 2;
  return self->numbers->len > 0 && self->numbers->len % (self->has_triples ? 3 : 2) == 0;
}

void
maze_words_clear (MazeWords *self)
{
  g_clear_pointer (&self->numbers, g_array_unref);
  g_clear_pointer (&self->moves, g_byte_array_unref);
}
