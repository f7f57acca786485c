/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/boards/maze-moves.h"

#include <string.h>

MazePosition
maze_board_find_neighbour (const MazeBoard *self, MazePosition cell, MazeDirection move)
{
  if (move >= self->n_moves || self->type->letters[move] == ' ' ||
      !maze_board_has_cell (self, cell))
    return MAZE_NO_CELL;

  MazePosition next = self->type->step (self, cell, move);

  return maze_board_has_cell (self, next) ? next : MAZE_NO_CELL;
}

gboolean
maze_board_find_move (const MazeBoard *self, MazePosition from, MazePosition to,
                      MazeDirection *move)
{
  if (self->type != NULL && !maze_board_has_cell (self, to))
    return FALSE;
  for (MazeDirection way = 0; way < MAZE_MAX_MOVES; way++)
    if (maze_position_equal (maze_board_step (self, from, way), to))
      {
        *move = way;
        return TRUE;
      }
  return FALSE;
}

char
maze_board_get_letter (const MazeBoard *self, MazePosition from, MazeDirection move)
{
  if (self->type == NULL)
    return MAZE_DIRECTION_LETTERS[move];
  if (move >= self->n_moves)
    return ' ';
  if (self->type->get_letter != NULL && maze_board_has_cell (self, from))
    return self->type->get_letter (self, from, move);
  return self->type->letters[move];
}

gboolean
maze_board_parse_letter (const MazeBoard *self, MazePosition from, char letter, MazeDirection *move)
{
  const char spellings[] = { letter, g_ascii_toupper (letter) };

  for (gsize i = 0; i < sizeof spellings && letter != ' '; i++)
    for (MazeDirection way = 0; way < MAZE_MAX_MOVES; way++)
      if (maze_board_get_letter (self, from, way) == spellings[i])
        {
          *move = way;
          return TRUE;
        }
  return FALSE;
}

void
maze_board_sort_moves (const MazeBoard *self, MazePosition from, guint8 *order)
{
  char letters[MAZE_MAX_MOVES];

  for (MazeDirection move = 0; move < self->n_moves; move++)
    {
      guint place = move;

      letters[move] = maze_board_get_letter (self, from, move);
      for (; place > 0 && letters[order[place - 1]] > letters[move]; place--)
        order[place] = order[place - 1];
      order[place] = move;
    }
}

void
maze_board_get_coordinates (const MazeBoard *self, MazePosition position, int origin,
                            int *coordinates)
{
  if (maze_board_count_coordinates (self) == 3)
    {
      *coordinates++ = position.row / self->size.rows + origin;
      position.row %= self->size.rows;
    }
  coordinates[0] = position.row + origin;
  coordinates[1] = position.column + origin;
}

MazePosition
maze_board_find_position (const MazeBoard *self, const int *coordinates, int origin)
{
  if (maze_board_count_coordinates (self) == 2)
    return (MazePosition){ coordinates[0] - origin, coordinates[1] - origin };

  int level = coordinates[0] - origin;
  int row = coordinates[1] - origin;

  if (level < 0 || level >= self->size.levels || row < 0 || row >= self->size.rows)
    return MAZE_NO_CELL;
  return (MazePosition){ level * self->size.rows + row, coordinates[2] - origin };
}

void
maze_board_write_position (const MazeBoard *self, MazePosition position, int origin, GString *text)
{
  int numbers[MAZE_MAX_COORDINATES];

  maze_board_get_coordinates (self, position, origin, numbers);
  g_string_append_printf (text, "%d,%d", numbers[0], numbers[1]);
  if (maze_board_count_coordinates (self) == 3)
    g_string_append_printf (text, ",%d", numbers[2]);
}

char *
maze_board_format_position (const MazeBoard *self, MazePosition position, int origin)
{
  GString *text = g_string_new (NULL);

  maze_board_write_position (self, position, origin, text);
  return g_string_free (text, FALSE);
}

const char *
maze_board_parse_position (const MazeBoard *self, const char *text, int origin,
                           MazePosition *position)
{
  int numbers[MAZE_MAX_COORDINATES] = { 0 };

  for (guint i = 0; i < maze_board_count_coordinates (self); i++)
    {
      char *end;

      if (i > 0 && *text++ != ',')
        return NULL;
      text += strspn (text, " \t");
      if (!g_ascii_isdigit (*text))
        return NULL;

      guint64 number = g_ascii_strtoull (text, &end, 10);

      numbers[i] = (int) MIN (number, G_MAXINT / 2);
      text = end + strspn (end, " \t");
    }
  *position = maze_board_find_position (self, numbers, origin);
  return text;
}
