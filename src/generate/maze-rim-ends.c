/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-rim-ends.h"

#include "core/boards/maze-cell-geometry.h"
#include "core/maze-stack.h"

#include <string.h>

static gboolean
is_on_rim (const MazeGrid *grid, MazePosition cell)
{
  MazeSide sides[MAZE_MAX_CELL_SIDES];
  guint n_sides = maze_board_get_outline (grid->board, cell, sides);

  for (guint i = 0; i < n_sides; i++)
    if (maze_grid_get (grid, maze_board_step (grid->board, cell, sides[i].move)) ==
        MAZE_TILE_OUTSIDE)
      return TRUE;
  return FALSE;
}

void
maze_rim_ends_place (MazeFilling *filling)
{
  MazeGrid *grid = filling->grid;
  const MazeRecipe *recipe = filling->recipe;
  gboolean has_rings = grid->board->type->has_rings;
  MazeIndex first = (guint8 *) memchr (grid->tiles, MAZE_TILE_FLOOR, grid->n_indices) - grid->tiles;
  MazeIndex last = maze_grid_index (grid, (MazePosition){ grid->board->rows, 0 });
  g_auto (MazeStack) rim = { 0 };

  while (grid->tiles[last] != MAZE_TILE_FLOOR)
    last--;
  maze_grid_set (grid, has_rings ? last : first, MAZE_TILE_ENTRANCE);
  maze_grid_set (grid, has_rings ? first : last, MAZE_TILE_EXIT);

  for (MazeIndex cell = first; cell < last && recipe->entrances + recipe->exits > 2; cell++)
    if (grid->tiles[cell] == MAZE_TILE_FLOOR && is_on_rim (grid, maze_grid_position (grid, cell)))
      maze_stack_push (&rim, cell);
  while (rim.length > 0 &&
         (grid->entrances->len < recipe->entrances || grid->exits->len < recipe->exits))
    maze_grid_set (grid, maze_stack_take (&rim, maze_random_below (&filling->random, rim.length)),
                   grid->entrances->len < recipe->entrances ? MAZE_TILE_ENTRANCE : MAZE_TILE_EXIT);
}
