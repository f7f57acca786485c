/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Node-link JSON, as NetworkX reads it. It holds only numbers and fixed words, and is written as it
 * goes, since a tree of JSON nodes would take a kilobyte for each tile. */

#include "core/boards/maze-boards.h"
#include "core/boards/maze-cell-geometry.h"
#include "core/maze-error.h"
#include "core/maze-step.h"
#include "formats/write/maze-writers.h"

#include <glib/gi18n.h>

#define MAX_NODES 2500000

static void
write_number (const char *name, const char *format, double number, GString *text)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (text, ", \"%s\": %s", name,
                          g_ascii_formatd (digits, sizeof digits, format, number));
}

static void
write_node (const MazeGrid *grid, MazeIndex index, guint32 id, GString *text)
{
  static const char *const kinds[MAZE_N_TILES] = {
    [MAZE_TILE_FLOOR] = "floor", [MAZE_TILE_ENTRANCE] = "entrance", [MAZE_TILE_EXIT] = "exit"
  };
  MazePosition position = maze_grid_position (grid, index);
  MazePoint centre = maze_board_get_centre (grid->board, position);

  g_string_append_printf (text, "%s\n{\"id\": %u, \"position\": [", id > 0 ? "," : "", id);
  maze_board_write_position (grid->board, position, 1, text);
  g_string_append_c (text, ']');
  write_number ("x", "%.9g", centre.x, text);
  write_number ("y", "%.9g", centre.y, text);
  g_string_append_printf (text, ", \"kind\": \"%s\"}", kinds[grid->tiles[index]]);
}

static void
write_edges (const MazeGrid *grid, MazeIndex index, const guint32 *ids, GString *text)
{
  for (MazeDirection move = 0; move < grid->board->n_moves; move++)
    {
      MazeIndex next = maze_grid_step (grid, index, move);

      if (!maze_tile_is_open (grid->tiles[next]))
        continue;
      g_string_append_printf (
          text, "%s\n{\"source\": %u, \"target\": %u, \"move\": \"%c\"",
          text->str[text->len - 1] == '}' ? "," : "", ids[index], ids[next],
          maze_board_get_letter (grid->board, maze_grid_position (grid, index), move));
      write_number ("cost", "%.15g", maze_cost_to_double (maze_grid_get_cost (grid, move, next)),
                    text);
      g_string_append_c (text, '}');
    }
}

gboolean
maze_write_graph (const MazeDocument *document, GString *text, GError **error)
{
  const MazeGrid *grid = document->grid;
  g_autofree guint32 *ids = g_new (guint32, grid->n_indices);
  guint32 n_nodes = 0;

  for (MazeIndex index = 0; index < grid->n_indices && n_nodes <= MAX_NODES; index++)
    if (maze_tile_is_open (grid->tiles[index]))
      ids[index] = n_nodes++;
  if (n_nodes > MAX_NODES)
    {
      g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE, _ ("A graph can have at most %d nodes"),
                   MAX_NODES);
      return FALSE;
    }

  g_string_append_printf (text,
                          "{\"directed\": true, \"multigraph\": false, "
                          "\"graph\": {\"board\": \"%s\"},\n\"nodes\": [",
                          maze_board_types[grid->board->kind]->name);
  for (MazeIndex index = 0; index < grid->n_indices; index++)
    if (maze_tile_is_open (grid->tiles[index]))
      write_node (grid, index, ids[index], text);
  g_string_append (text, "],\n\"edges\": [");
  for (MazeIndex index = 0; index < grid->n_indices; index++)
    if (maze_tile_is_open (grid->tiles[index]))
      write_edges (grid, index, ids, text);
  g_string_append (text, "]}\n");
  return TRUE;
}
