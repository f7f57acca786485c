/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-algorithms.h"

static void
scatter_ends (MazeGrid *grid, MazeRandom *random, MazeTile end, guint count)
{
  while (maze_grid_ends (grid, end)->len < count)
    {
      int row = 1 + (int) maze_random_below (random, grid->rows - 2);
      int column = 1 + (int) maze_random_below (random, grid->columns - 2);
      MazeIndex index = maze_grid_index (grid, (MazePosition){ row, column });

      if (maze_grid_ends (grid, grid->tiles[index]) == NULL)
        maze_grid_set (grid, index, end);
    }
}

gboolean
maze_fill_noise (MazeGrid *grid, const MazeRecipe *recipe, MazeProgress *progress, GError **error)
{
  MazeRandom random = { recipe->seed };

  for (int row = 1; row < grid->rows - 1; row++)
    {
      guint8 *tiles = maze_grid_row (grid, row);

      if (!maze_progress_report (progress, row, grid->rows, error))
        return FALSE;
      for (int column = 1; column < grid->columns - 1; column++)
        tiles[column] =
            maze_random_below (&random, 100) < recipe->density ? MAZE_TILE_WALL : MAZE_TILE_FLOOR;
    }

  scatter_ends (grid, &random, MAZE_TILE_ENTRANCE, recipe->entrances);
  scatter_ends (grid, &random, MAZE_TILE_EXIT, recipe->exits);
  return TRUE;
}
