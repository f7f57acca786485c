/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The formats that have a symbol for each tile. */

#include "formats/text/maze-tile-text.h"
#include "formats/write/maze-writers.h"

/* What stands for each MazeTile. */
static const char *const digits[MAZE_N_TILES] = { "1", "1", "0", "0", "0" };
static const char *const letters[MAZE_N_TILES] = { "1", "1", "0", "S", "G" };
static const char *const characters[MAZE_N_TILES] = { "1", "1", "0", "'S'", "'G'" };

static void
write_rows (const MazeGrid *grid, const char *const *symbols, const char *before, char separator,
            const char *after, GString *text)
{
  for (int row = 0; row < grid->rows; row++)
    {
      const guint8 *tiles = maze_grid_row (grid, row);

      g_string_append (text, before);
      for (int column = 0; column < grid->columns; column++)
        {
          if (column > 0)
            g_string_append_c (text, separator);
          for (const char *symbol = symbols[tiles[column]]; *symbol != '\0'; symbol++)
            g_string_append_c (text, *symbol);
        }
      g_string_append (text, after);
    }
}

gboolean
maze_write_grid (const MazeDocument *document, GString *text, GError **error)
{
  maze_tile_text_write (document->grid, MAZE_TILE_SYMBOLS, text);
  return TRUE;
}

gboolean
maze_write_matrix (const MazeDocument *document, GString *text, GError **error)
{
  write_rows (document->grid, digits, "", ' ', "\n", text);
  return TRUE;
}

gboolean
maze_write_csv (const MazeDocument *document, GString *text, GError **error)
{
  write_rows (document->grid, digits, "", ',', "\n", text);
  return TRUE;
}

static void
write_array (const MazeGrid *grid, const char *const *symbols, GString *text)
{
  g_string_append_printf (text, "int maze[%d][%d] = {\n", grid->rows, grid->columns);
  write_rows (grid, symbols, "  {", ',', "},\n", text);
  g_string_append (text, "};\n");
}

gboolean
maze_write_c_array (const MazeDocument *document, GString *text, GError **error)
{
  write_array (document->grid, digits, text);
  return TRUE;
}

/* Fails unless there is one of each. */
static gboolean
get_ends (const MazeGrid *grid, MazePosition *entrance, MazePosition *goal)
{
  if (grid->entrances->len != 1 || grid->exits->len != 1)
    return FALSE;
  *entrance = maze_grid_position (grid, g_array_index (grid->entrances, MazeIndex, 0));
  *goal = maze_grid_position (grid, g_array_index (grid->exits, MazeIndex, 0));
  return TRUE;
}

/* As online judges give it: the size, the rows, and the two ends counted from 1. */
gboolean
maze_write_matrix_with_ends (const MazeDocument *document, GString *text, GError **error)
{
  const MazeGrid *grid = document->grid;
  MazePosition entrance;
  MazePosition goal;
  gboolean has_two = get_ends (grid, &entrance, &goal);

  g_string_append_printf (text, "%d %d\n", grid->rows, grid->columns);
  write_rows (grid, has_two ? digits : letters, "", ' ', "\n", text);
  if (has_two)
    g_string_append_printf (text, "%d %d %d %d\n", entrance.row + 1, entrance.column + 1,
                            goal.row + 1, goal.column + 1);
  return TRUE;
}

gboolean
maze_write_csv_with_ends (const MazeDocument *document, GString *text, GError **error)
{
  write_rows (document->grid, letters, "", ',', "\n", text);
  return TRUE;
}

gboolean
maze_write_c_array_with_ends (const MazeDocument *document, GString *text, GError **error)
{
  MazePosition entrance;
  MazePosition goal;
  gboolean has_two = get_ends (document->grid, &entrance, &goal);

  write_array (document->grid, has_two ? digits : characters, text);
  if (has_two)
    g_string_append_printf (text, "int entrance[2] = {%d, %d};\nint goal[2] = {%d, %d};\n",
                            entrance.row, entrance.column, goal.row, goal.column);
  return TRUE;
}

gboolean
maze_write_movingai (const MazeDocument *document, GString *text, GError **error)
{
  const MazeGrid *grid = document->grid;

  g_string_append_printf (text, "type octile\nheight %d\nwidth %d\nmap\n", grid->rows,
                          grid->columns);
  maze_tile_text_write (grid, "@@...", text);
  return TRUE;
}
