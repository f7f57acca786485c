/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-doors.h"

#include <string.h>

MazeGrid *
maze_grid_new_cells (const MazeBoard *board)
{
  MazePosition size = maze_links_measure_grid (board);
  MazeGrid *self = maze_grid_new (size.row, size.column);

  self->board = board;
  self->links = maze_links_new (board);
  for (int row = 0; row < board->rows; row++)
    memset (maze_grid_row (self, row), MAZE_TILE_FLOOR, maze_board_count_places (board, row));
  return self;
}

MazeGrid *
maze_grid_new_open_cells (const MazeBoard *board)
{
  MazeGrid *self = maze_grid_new_cells (board);

  for (MazeIndex cell = 0; cell < self->n_indices; cell++)
    for (MazeDirection move = 0; self->tiles[cell] == MAZE_TILE_FLOOR && move < board->n_moves;
         move++)
      if ((board->type->rare_moves & 1 << move) == 0)
        self->tiles[maze_grid_get_door (self, cell, move)] = MAZE_TILE_DOORWAY;
  return self;
}

MazeIndex
maze_grid_find_door (const MazeGrid *self, MazeDoor door)
{
  if (!maze_board_has_cell (self->board, door.cell) || door.move >= self->board->n_moves)
    return MAZE_NOWHERE;
  return maze_grid_get_door (self, maze_grid_index (self, door.cell), door.move);
}

gboolean
maze_grid_identify_door (const MazeGrid *self, MazeIndex index, MazeDoor *door)
{
  MazePosition at = maze_grid_position (self, index);

  door->cell = (MazePosition){ at.row % self->board->rows, at.column % self->board->columns };
  for (door->move = 0; door->move < self->board->n_moves && index != MAZE_NOWHERE; door->move++)
    if (maze_grid_find_door (self, *door) == index)
      return TRUE;
  return FALSE;
}

MazeIndex
maze_grid_find_open_rival (const MazeGrid *self, MazeDoor door)
{
  const MazeBoardType *type = self->board->type;
  MazeDoor rivals[MAZE_MAX_RIVALS];
  guint n_rivals = type->list_rivals != NULL ? type->list_rivals (door, rivals) : 0;

  for (guint i = 0; i < n_rivals; i++)
    {
      MazeIndex rival = maze_grid_find_door (self, rivals[i]);

      if (rival != MAZE_NOWHERE && self->tiles[rival] == MAZE_TILE_DOORWAY)
        return rival;
    }
  return MAZE_NOWHERE;
}
