/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/maze-format.h"

#include "formats/maze-readers.h"
#include "formats/text/maze-cell-text.h"
#include "formats/text/maze-header.h"
#include "formats/text/maze-tile-text.h"
#include "formats/write/maze-writers.h"

#include <string.h>

#define LEAST_FOREIGN_SIDE 4

MazeGrid *
maze_read_native (MazeReading *self, GBytes *data, GError **error)
{
  MazeLines lines = maze_lines_begin (data);
  g_auto (MazeHeader) header = { 0 };

  if (!maze_header_find (&lines) || !maze_header_read (&header, &lines, error))
    return NULL;

  g_autoptr (MazeGrid) grid =
      header.board->type != NULL
          ? maze_cell_text_read (&lines, header.board, error)
          : (header.version >= 2 ? maze_tile_text_read_with_ground : maze_tile_text_read) (
                &lines, header.rows, header.columns, self->hints, error);

  if (grid == NULL || !maze_header_apply (&header, grid, error))
    return NULL;
  self->properties = g_steal_pointer (&header.properties);
  self->format = "maze";
  self->is_plain = TRUE;
  return g_steal_pointer (&grid);
}

/* Whether the rows are more likely another program's: two mazes, or one whose floor is _. */
static gboolean
is_foreign (const MazeGrid *grid, const MazeLines *lines)
{
  return (grid->entrances->len > 1 && (int) lines->n_read > grid->rows) ||
         (MIN (grid->rows, grid->columns) >= LEAST_FOREIGN_SIDE &&
          memchr (grid->tiles, MAZE_TILE_FLOOR, grid->n_indices) == NULL);
}

/* The rows of a .maze file without its header. Any fault is left for maze_read_text() to explain.
 */
MazeGrid *
maze_read_bare_grid (MazeReading *self, GBytes *data, GError **error)
{
  const MazeHints *hints = self->hints;
  MazeLines lines = maze_lines_begin (data);

  if (hints->wall != NULL || hints->entrance != NULL || hints->exit != NULL || hints->swaps)
    return NULL;

  g_autoptr (MazeGrid) grid = maze_tile_text_read (&lines, 0, 0, NULL, NULL);

  if (grid == NULL || grid->entrances->len + grid->exits->len == 0 || is_foreign (grid, &lines))
    return NULL;
  self->format = "grid";
  self->is_plain = TRUE;
  return g_steal_pointer (&grid);
}

gboolean
maze_write_native (const MazeDocument *document, GString *text, GError **error)
{
  maze_header_write (document, text);
  if (maze_grid_is_square (document->grid))
    maze_tile_text_write_with_ground (document->grid, text);
  else
    maze_cell_text_write (document->grid, text);
  return TRUE;
}

GBytes *
maze_format_write (const MazeDocument *document)
{
  GString *text = g_string_new (NULL);

  maze_write_native (document, text, NULL);
  return g_string_free_to_bytes (text);
}
