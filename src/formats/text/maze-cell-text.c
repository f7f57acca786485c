/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/text/maze-cell-text.h"

#include "core/maze-doors.h"
#include "core/maze-error.h"
#include "formats/text/maze-encoding.h"
#include "formats/text/maze-tile-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Commas too, for a file that has been through a spreadsheet. */
#define GAPS " \t,;"

static gboolean
fail_at (const char *line, const char *at, guint number, const char *format, GError **error)
{
  g_autofree char *character = g_strndup (at, g_utf8_next_char (at) - at);
  g_autoptr (GString) message = g_string_new (format);

  g_string_replace (message, "%s", character, 1);
  g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID, message->str);
  return maze_error_add_place (error, number, g_utf8_pointer_to_offset (line, at) + 1);
}

/* Returns why not, with a %s for the letter; or NULL. */
static const char *
open_door (MazeGrid *grid, MazePosition cell, char letter)
{
  MazeDoor door = { cell };
  MazeIndex index = maze_board_parse_letter (grid->board, cell, letter, &door.move)
                        ? maze_grid_find_door (grid, door)
                        : MAZE_NOWHERE;

  if (index == MAZE_NOWHERE)
    return _ ("No door “%s” leads from this cell to another");
  if (maze_grid_find_open_rival (grid, door) != MAZE_NOWHERE)
    return _ ("The way “%s” clashes with a tunnel, or with a door at the side of its bridge");
  grid->tiles[index] = MAZE_TILE_DOORWAY;
  return NULL;
}

static gboolean
read_row (MazeGrid *grid, int row, MazeLine line, GError **error)
{
  static const char symbols[] = MAZE_TILE_SYMBOLS;
  g_autofree char *text = maze_string_fold (line.start, line.length);
  int n_places = maze_board_count_places (grid->board, row);
  MazePosition cell = { row, 0 };

  for (const char *at = text + strspn (text, GAPS); *at != '\0';
       at += strspn (at, GAPS), cell.column++)
    {
      const char *symbol = strchr (symbols, g_ascii_toupper (*at));
      const char *end = at + strcspn (at, GAPS);

      if (symbol == NULL)
        return fail_at (text, at, line.number, _ ("A cell begins with one of # _ . S G, not “%s”"),
                        error);
      if (cell.column >= n_places)
        {
          at = end;
          continue;
        }

      maze_grid_row (grid, row)[cell.column] = symbol - symbols;
      for (at++; at < end; at++)
        {
          const char *fault = open_door (grid, cell, *at);

          if (fault != NULL)
            return fail_at (text, at, line.number, fault, error);
        }
    }
  return cell.column == n_places ||
         maze_fail_at_line (error, line.number, _ ("This row should have %d cells, but it has %d"),
                            n_places, cell.column);
}

MazeGrid *
maze_cell_text_read (MazeLines *lines, const MazeBoard *board, GError **error)
{
  g_autoptr (MazeGrid) grid = maze_grid_new_cells (board);
  MazeLine line;

  for (int row = 0; row < board->rows; row++)
    if (!(maze_lines_next_filled (lines, &line)
              ? read_row (grid, row, line, error)
              : maze_fail_cut_off (error, lines->n_read, row, board->rows)))
      return NULL;
  if (maze_lines_next_filled (lines, &line))
    {
      maze_fail_at_line (error, line.number, _ ("There are more rows than the %d of the header"),
                         board->rows);
      return NULL;
    }
  maze_grid_find_ends (grid);
  return g_steal_pointer (&grid);
}

static void
write_cell (const MazeGrid *grid, MazePosition cell, GString *text)
{
  MazeIndex index = maze_grid_index (grid, cell);

  g_string_append_c (text, MAZE_TILE_SYMBOLS[grid->tiles[index]]);
  for (MazeDirection move = 0; move < grid->board->n_moves; move++)
    if (maze_grid_follow (grid, index, move) > index && maze_grid_is_door_open (grid, index, move))
      g_string_append_c (text, maze_board_get_letter (grid->board, cell, move));
}

void
maze_cell_text_write (const MazeGrid *grid, GString *text)
{
  const MazeBoard *board = grid->board;

  for (MazePosition cell = { 0 }; cell.row < board->rows; cell.row++)
    {
      int n_places = maze_board_count_places (board, cell.row);

      if (cell.row > 0 && cell.row % board->size.rows == 0)
        g_string_append_c (text, '\n');
      for (cell.column = 0; cell.column < n_places; cell.column++)
        {
          gsize next_word = text->len + sizeof ".DR3";

          write_cell (grid, cell, text);
          do
            g_string_append_c (text, cell.column + 1 < n_places ? ' ' : '\n');
          while (text->len < next_word && cell.column + 1 < n_places);
        }
    }
}
