/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edit/maze-operation.h"

#include "core/maze-error.h"

#include <glib/gi18n.h>
#include <string.h>

static void
take_ground_from_walls (MazeGrid *grid)
{
  guint8 *ground = grid->ground;

  for (gsize i = 0; ground != NULL && i < grid->n_indices; i++)
    ground[i] = maze_tile_is_open (grid->tiles[i]) ? ground[i] : 1;
}

const char *
maze_explain_need_for_squares (void)
{
  return _ ("That needs square tiles, and this board has walls between cells.");
}

MazeChange *
maze_operation_run (MazeOperation *self, const MazeDocument *document, MazeProgress *progress,
                    GError **error)
{
  if (!self->takes_any_board && !maze_grid_is_square (document->grid))
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID, maze_explain_need_for_squares ());
      return NULL;
    }

  g_autoptr (MazeDocument) edited = maze_document_copy (document);

  edited->grid = maze_grid_make_writable (edited->grid);
  self->document = edited;
  self->progress = progress;

  gboolean is_done = self->run (self, error);

  self->document = NULL;
  if (!is_done)
    return NULL;
  maze_grid_find_ends (edited->grid);
  take_ground_from_walls (edited->grid);
  if (self->makes_new_maze)
    return maze_change_new_replacement (g_steal_pointer (&edited));
  return maze_change_new_difference (document, g_steal_pointer (&edited));
}

void
maze_operation_clear (MazeOperation *self)
{
  g_clear_pointer (&self->areas, g_array_unref);
  g_clear_pointer (&self->patches, g_array_unref);
  g_clear_pointer (&self->piece, maze_grid_unref);
  g_clear_pointer (&self->path, maze_path_unref);
  g_clear_pointer (&self->text, g_bytes_unref);
}

MazeGrid *
maze_grid_copy_area (const MazeGrid *grid, MazeArea area)
{
  MazeGrid *piece = maze_grid_new (maze_area_get_rows (area), maze_area_get_columns (area));

  maze_grid_set_diagonals (piece, maze_grid_get_diagonals (grid));
  maze_grid_put (piece, grid, (MazePosition){ -area.first.row, -area.first.column });
  maze_grid_find_ends (piece);
  return piece;
}

void
maze_grid_put (MazeGrid *grid, const MazeGrid *piece, MazePosition position)
{
  MazeArea area = maze_area_intersect (maze_area_move_to (maze_grid_get_area (piece), position),
                                       maze_grid_get_area (grid));

  if (maze_area_is_empty (area))
    return;

  for (MazePosition at = area.first; at.row < area.end.row; at.row++)
    {
      MazeIndex to = maze_grid_index (grid, at);
      MazeIndex from = maze_grid_index (
          piece, (MazePosition){ at.row - position.row, at.column - position.column });
      gsize length = maze_area_get_columns (area);

      memcpy (grid->tiles + to, piece->tiles + from, length);
      if (piece->ground != NULL)
        memcpy (maze_grid_ensure_ground (grid) + to, piece->ground + from, length);
      else if (grid->ground != NULL)
        memset (grid->ground + to, 1, length);
    }
}

void
maze_grid_fill_area (MazeGrid *grid, MazeArea area, MazeTile tile)
{
  for (int row = area.first.row; row < area.end.row; row++)
    memset (maze_grid_row (grid, row) + area.first.column, tile, maze_area_get_columns (area));
  maze_grid_lay_ground (grid, area, 1);
}

void
maze_grid_lay_ground (MazeGrid *grid, MazeArea area, guint ground)
{
  if (ground == 1 && grid->ground == NULL)
    return;

  for (MazePosition at = area.first; at.row < area.end.row; at.row++)
    memset (maze_grid_ensure_ground (grid) + maze_grid_index (grid, at), (int) ground,
            maze_area_get_columns (area));
}
