/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/maze-targets.h"

MazeTargets
maze_targets_find (const MazeGrid *grid)
{
  guint n_exits = grid->exits->len;
  MazeTargets self = { 0 };

  for (guint i = 0; i < n_exits; i++)
    {
      MazePosition exit = maze_grid_position (grid, g_array_index (grid->exits, MazeIndex, i));
      guint box = (guint64) i * MIN (n_exits, MAZE_MAX_TARGETS) / n_exits;

      if (box == self.n_boxes)
        self.boxes[self.n_boxes++].first = exit;
      self.boxes[box].first.column = MIN (self.boxes[box].first.column, exit.column);
      self.boxes[box].last =
          (MazePosition){ exit.row, MAX (self.boxes[box].last.column, exit.column) };
    }
  return self;
}
