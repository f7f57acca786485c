/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-doors.h"
#include "core/maze-flood.h"
#include "edit/maze-operation.h"
#include "solve/maze-breach.h"

gboolean
maze_operate_set_diagonals (MazeOperation *self, GError **error)
{
  maze_grid_set_diagonals (self->document->grid, self->diagonals);
  return TRUE;
}

gboolean
maze_operate_remove_walls (MazeOperation *self, GError **error)
{
  MazeGrid *grid = self->document->grid;
  g_autoptr (GArray) walls = maze_find_breach (grid, self->progress, error);

  for (guint i = 0; walls != NULL && i < walls->len; i++)
    {
      MazeIndex wall = g_array_index (walls, MazeIndex, i);
      gboolean is_door = !maze_grid_is_square (grid) &&
                         !maze_board_has_cell (grid->board, maze_grid_position (grid, wall));

      grid->tiles[wall] = is_door ? MAZE_TILE_DOORWAY : MAZE_TILE_FLOOR;
    }
  return walls != NULL;
}

gboolean
maze_operate_fill_unreachable (MazeOperation *self, GError **error)
{
  MazeGrid *grid = self->document->grid;
  g_autofree guint8 *is_unreachable = maze_find_unreachable (grid);

  for (gsize i = 0; i < grid->n_indices; i++)
    grid->tiles[i] = is_unreachable[i] ? MAZE_TILE_WALL : grid->tiles[i];
  for (MazeIndex cell = 0; !maze_grid_is_square (grid) && cell < grid->n_indices; cell++)
    for (MazeDirection move = 0; is_unreachable[cell] && move < grid->board->n_moves; move++)
      if (maze_grid_is_door_open (grid, cell, move))
        grid->tiles[maze_grid_get_door (grid, cell, move)] = MAZE_TILE_WALL;
  return TRUE;
}
