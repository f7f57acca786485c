/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/maze-format.h"

#include "formats/maze-header.h"

MazeDocument *
maze_format_read (GBytes *bytes, const MazeSymbols *symbols, const char **format, GError **error)
{
  g_autoptr (GBytes) text = maze_text_decode (bytes, error);

  if (text == NULL)
    return NULL;

  MazeLines lines = maze_lines_begin (text);
  gboolean has_header = maze_header_is_next (lines);
  g_auto (MazeHeader) header = { 0 };

  if (has_header && !maze_header_read (&header, &lines, error))
    return NULL;

  g_autoptr (MazeGrid) grid =
      maze_tile_text_read (&lines, header.rows, header.columns, symbols, error);

  if (grid == NULL || (has_header && !maze_header_check_monsters (&header, grid, error)))
    return NULL;

  MazeDocument *document = maze_document_new (g_steal_pointer (&grid));

  if (has_header)
    {
      maze_properties_free (document->properties);
      document->properties = g_steal_pointer (&header.properties);
    }
  if (format != NULL)
    *format = has_header ? "maze" : "grid";
  return document;
}

GBytes *
maze_format_write (const MazeDocument *document)
{
  GString *text = g_string_new (NULL);

  maze_header_write (document, text);
  maze_tile_text_write (document->grid, text);
  return g_string_free_to_bytes (text);
}
