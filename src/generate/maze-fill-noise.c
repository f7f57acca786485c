/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-algorithms.h"

const MazeLesson maze_lesson_noise = {
  N_ ("Scatters walls at random; there may be no path"),
  N_ ("make each tile a wall by chance"),
};

gboolean
maze_filling_scatter (MazeFilling *self, guint percent, GError **error)
{
  const MazeGrid *grid = self->grid;

  for (int row = 1; row < grid->rows - 1; row++)
    {
      guint8 *tiles = maze_grid_row (grid, row);

      if (!maze_progress_report (self->progress, row, grid->rows, error))
        return FALSE;
      for (int column = 1; column < grid->columns - 1; column++)
        tiles[column] =
            maze_random_below (&self->random, 100) < percent ? MAZE_TILE_WALL : MAZE_TILE_FLOOR;
      maze_filling_end_step (self, row, row + 1, 1);
    }
  return TRUE;
}

gboolean
maze_fill_noise (MazeFilling *self, GError **error)
{
  return maze_filling_scatter (self, self->recipe->density, error);
}
