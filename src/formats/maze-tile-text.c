/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/maze-tile-text.h"

#include "core/maze-error.h"
#include "core/maze-limits.h"

#include <glib/gi18n.h>
#include <string.h>

#define UNKNOWN 0x80

typedef struct
{
  MazeSymbols symbols;
  guint8 tile_of_byte[256]; /* UNKNOWN beyond ASCII */
} Legend;

static gboolean
is_named (const char *symbols, gunichar character)
{
  return symbols != NULL && character != 0 && g_utf8_strchr (symbols, -1, character) != NULL;
}

static guint8
look_up (const MazeSymbols *symbols, gunichar character)
{
  if (is_named (symbols->entrance, character))
    return MAZE_TILE_ENTRANCE;
  if (is_named (symbols->exit, character))
    return MAZE_TILE_EXIT;
  if (is_named (symbols->wall, character))
    return MAZE_TILE_WALL;
  if (is_named ("Ss", character))
    return symbols->entrance == NULL ? MAZE_TILE_ENTRANCE : MAZE_TILE_FLOOR;
  if (is_named ("Gg", character))
    return symbols->exit == NULL ? MAZE_TILE_EXIT : MAZE_TILE_FLOOR;
  if (character == '.' || (symbols->wall != NULL && g_unichar_isprint (character)))
    return MAZE_TILE_FLOOR;
  if (character == '_')
    return MAZE_TILE_OUTSIDE;
  return character == '#' ? MAZE_TILE_WALL : UNKNOWN;
}

static void
legend_init (Legend *self, const MazeSymbols *symbols)
{
  self->symbols = symbols != NULL ? *symbols : (MazeSymbols){ NULL };
  for (guint byte = 0; byte < G_N_ELEMENTS (self->tile_of_byte); byte++)
    self->tile_of_byte[byte] = byte < 0x80 ? look_up (&self->symbols, byte) : UNKNOWN;
}

static gboolean
fail_at_character (gunichar character, guint line, guint column, GError **error)
{
  char shown[8] = "";

  if (!g_unichar_validate (character) || g_unichar_iscntrl (character))
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         _ ("Found a control character, or bytes that are not UTF-8 text"));
  else
    {
      g_unichar_to_utf8 (character, shown);
      g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                   _ ("“%s” is not a tile; use # for a wall, . for floor, S for an entrance and G "
                      "for an exit"),
                   shown);
    }
  return maze_error_add_place (error, line, column);
}

/* Reads a line into tiles, which has room for one more than the longest row. Where a space is a
 * tile, those at the end count only as far as they are needed to fill columns. */
static gboolean
read_row (const Legend *legend, MazeLine line, int columns, guint8 *tiles, int *n_tiles,
          GError **error)
{
  gsize length = maze_line_chomp (line).length;
  guint8 any = length > MAZE_MAX_SIDE ? UNKNOWN : 0;
  int n = 0;

  if (any == 0)
    for (; (gsize) n < length; n++)
      any |= tiles[n] = legend->tile_of_byte[(guint8) line.start[n]];

  if (any & UNKNOWN)
    {
      const char *end = line.start + length;

      n = 0;
      for (const char *at = line.start; at < end && n <= MAZE_MAX_SIDE; at = g_utf8_next_char (at))
        {
          gunichar character = g_utf8_get_char_validated (at, end - at);

          tiles[n] =
              g_unichar_validate (character) ? look_up (&legend->symbols, character) : UNKNOWN;
          if (tiles[n++] == UNKNOWN)
            return fail_at_character (character, line.number, n, error);
        }
    }

  for (gsize i = length; i < line.length && n < columns && legend->tile_of_byte[' '] != UNKNOWN;
       i++)
    tiles[n++] = legend->tile_of_byte[' '];
  *n_tiles = n;
  return maze_grid_check_size (1, MAX (n, 1), error) ||
         maze_error_add_place (error, line.number, 0);
}

/* Blank lines are left out. Stops at one line more than the most that there may be. */
static GArray *
collect_rows (MazeLines *lines, guint max_rows, gboolean space_is_tile)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (MazeLine));
  MazeLine line;

  while (rows->len <= max_rows && maze_lines_next (lines, &line))
    if ((space_is_tile ? line : maze_line_chomp (line)).length > 0)
      g_array_append_val (rows, line);
  return rows;
}

/* The width of the first row; or of the widest, where rows may end in spaces. */
static gboolean
measure_columns (const Legend *legend, const GArray *rows, guint8 *tiles, int *columns,
                 GError **error)
{
  guint n_measured = legend->tile_of_byte[' '] != UNKNOWN ? rows->len : 1;

  for (guint i = 0; i < n_measured; i++)
    {
      int n_tiles = 0;

      if (!read_row (legend, g_array_index (rows, MazeLine, i), 0, tiles, &n_tiles, error))
        return FALSE;
      *columns = MAX (*columns, n_tiles);
    }
  return TRUE;
}

static gboolean
check_row_count (const GArray *rows, guint promised, GError **error)
{
  guint last_line = g_array_index (rows, MazeLine, rows->len - 1).number;

  if (rows->len < promised)
    return maze_fail_at_line (error, last_line,
                              _ ("The file ends after row %u of %u; it may be cut off"), rows->len,
                              promised);
  if (promised > 0 && rows->len > promised)
    return maze_fail_at_line (error, last_line,
                              _ ("There are more rows than the %u that “size” gives"), promised);
  return maze_grid_check_size (rows->len, 1, error) || maze_error_add_place (error, last_line, 0);
}

MazeGrid *
maze_tile_text_read (MazeLines *lines, int rows, int columns, const MazeSymbols *symbols,
                     GError **error)
{
  g_autofree guint8 *tiles = g_malloc (MAZE_MAX_SIDE + 1);
  Legend legend;

  legend_init (&legend, symbols);

  g_autoptr (GArray) found =
      collect_rows (lines, rows > 0 ? rows : MAZE_MAX_SIDE, legend.tile_of_byte[' '] != UNKNOWN);

  if (found->len > 0 && columns == 0 && !measure_columns (&legend, found, tiles, &columns, error))
    return NULL;
  if (found->len == 0 || columns == 0)
    {
      maze_fail_at_line (error, MAX (lines->n_read, 1),
                         _ ("The file ends before its tiles; it may be cut off"));
      return NULL;
    }
  if (!check_row_count (found, rows, error))
    return NULL;

  g_autoptr (MazeGrid) grid = maze_grid_new ((int) found->len, columns);

  for (int row = 0; row < grid->rows; row++)
    {
      MazeLine line = g_array_index (found, MazeLine, row);
      int n_tiles = 0;

      if (!read_row (&legend, line, columns, tiles, &n_tiles, error))
        return NULL;
      if (n_tiles != columns)
        {
          maze_fail_at_line (error, line.number,
                             _ ("The length of this row is %d, but the width of the maze is %d"),
                             n_tiles, columns);
          return NULL;
        }
      memcpy (maze_grid_row (grid, row), tiles, columns);
    }
  maze_grid_find_ends (grid);
  return g_steal_pointer (&grid);
}

void
maze_tile_text_write (const MazeGrid *grid, GString *text)
{
  gsize start = text->len;
  gsize columns = grid->columns;
  char *line = g_string_set_size (text, start + grid->rows * (columns + 1))->str + start;

  for (int row = 0; row < grid->rows; row++, line += columns + 1)
    {
      const guint8 *tiles = maze_grid_row (grid, row);

      for (gsize column = 0; column < columns; column++)
        line[column] = MAZE_TILE_SYMBOLS[tiles[column]];
      line[columns] = '\n';
    }
}
