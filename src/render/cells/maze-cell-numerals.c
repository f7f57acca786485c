/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-cell-numerals.h"

#include "render/maze-numerals.h"

void
maze_cell_draw_numeral (MazeCellPainter *self, const MazeView *view, MazeIndex index)
{
  MazePoint centre =
      maze_board_get_centre (self->grid->board, maze_grid_position (self->grid, index));
  MazePoint at = maze_view_to_pixels (view, centre);
  double size = maze_scene_get_cell_size (self->scene);
  MazeUnderlay underlay = maze_trails_get_arms (self->trails, MAZE_TRAIL_PATH, index) ? MAZE_ON_PATH
                          : maze_trails_get_arms (self->trails, MAZE_TRAIL_PREVIOUS, index)
                              ? MAZE_ON_PREVIOUS_PATH
                              : MAZE_ON_FLOOR;

  if (maze_box_is_near (&self->box, centre, size / 2))
    maze_draw_tile_numerals (self->scene, index, underlay, at.x, at.y, view->tile * size,
                             self->ink.cr);
}

void
maze_cell_draw_numerals (MazeCellPainter *self, const MazeView *view)
{
  g_autoptr (GArray) areas = maze_board_list_visible (self->grid->board, self->box);

  for (guint i = 0; i < areas->len; i++)
    {
      MazeArea area = g_array_index (areas, MazeArea, i);

      for (MazePosition at = area.first; at.row < area.end.row; at.row++)
        for (at.column = area.first.column; at.column < area.end.column; at.column++)
          maze_cell_draw_numeral (self, view, maze_grid_index (self->grid, at));
    }
}
