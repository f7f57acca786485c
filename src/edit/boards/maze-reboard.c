/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-doors.h"
#include "edit/maze-operation.h"

/* The cell of another board that people would give the same numbers; or MAZE_NO_CELL. */
static MazePosition
carry_over (const MazeBoard *from, MazePosition cell, const MazeBoard *to)
{
  int coordinates[MAZE_MAX_COORDINATES];

  maze_board_get_coordinates (from, cell, 0, coordinates);
  cell = maze_board_find_position (to, coordinates, 0);
  return maze_board_has_cell (to, cell) ? cell : MAZE_NO_CELL;
}

static void
copy_cell (const MazeGrid *old, MazePosition cell, MazeGrid *grid)
{
  MazePosition to = carry_over (old->board, cell, grid->board);

  if (to.row < 0)
    return;
  grid->tiles[maze_grid_index (grid, to)] = maze_grid_get (old, cell);
  for (MazeDirection move = 0; move < old->board->n_moves; move++)
    {
      MazeIndex door = maze_grid_find_door (grid, (MazeDoor){ to, move });

      if (door != MAZE_NOWHERE)
        grid->tiles[door] = maze_grid_is_door_open (old, maze_grid_index (old, cell), move)
                                ? MAZE_TILE_DOORWAY
                                : MAZE_TILE_WALL;
    }
}

static MazePath *
carry_route (const MazePath *route, const MazeGrid *grid)
{
  MazePosition start = carry_over (route->board, route->start, grid->board);
  MazePosition at = start;
  guint steps = 0;

  if (start.row < 0)
    return NULL;
  while (steps < route->steps &&
         (at = maze_board_step (grid->board, at, route->moves[steps])).row >= 0)
    steps++;
  return maze_path_new_take (grid->board, start, g_memdup2 (route->moves, steps), steps);
}

gboolean
maze_operate_reboard (MazeOperation *self, GError **error)
{
  MazeProperties *properties = self->document->properties;
  g_autoptr (MazeGrid) old = self->document->grid;
  g_autoptr (GPtrArray) routes = properties->monsters;
  MazeGrid *grid = self->document->grid = maze_grid_new_open_cells (self->board);

  properties->monsters = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_path_unref);
  for (guint i = 0; i < routes->len; i++)
    {
      MazePath *route = carry_route (routes->pdata[i], grid);

      if (route != NULL)
        g_ptr_array_add (properties->monsters, route);
    }

  for (MazePosition cell = { 0 }; cell.row < old->board->rows; cell.row++)
    {
      if (!maze_progress_report (self->progress, cell.row, old->board->rows, error))
        return FALSE;
      for (cell.column = 0; maze_board_has_cell (old->board, cell); cell.column++)
        copy_cell (old, cell, grid);
    }
  return TRUE;
}
