/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-cells.h"

#include "core/maze-doors.h"
#include "render/maze-look.h"

static void
draw_floor (const MazeScene *scene, MazePosition cell, cairo_t *cr)
{
  MazeIndex index = maze_grid_index (scene->grid, cell);
  MazeSide sides[MAZE_MAX_CELL_SIDES];
  guint n_sides = maze_board_get_outline (scene->grid->board, cell, sides);
  MazeLook look = { .tile = MIN (scene->grid->tiles[index], MAZE_TILE_FLOOR),
                    .tint = scene->tints != NULL ? scene->tints[index] : MAZE_MARK_NONE };

  for (guint i = 0; i < n_sides; i++)
    cairo_line_to (cr, sides[i].from.x, sides[i].from.y);
  maze_set_color (cr, maze_look_get_color (look, scene));
  cairo_fill (cr);
}

static void
draw_walls (const MazeScene *scene, MazePosition cell, cairo_t *cr)
{
  MazeIndex index = maze_grid_index (scene->grid, cell);
  MazeSide sides[MAZE_MAX_CELL_SIDES];
  guint n_sides = maze_board_get_outline (scene->grid->board, cell, sides);

  for (guint i = 0; i < n_sides && maze_tile_is_open (scene->grid->tiles[index]); i++)
    if (!maze_grid_can_step (scene->grid, index, sides[i].move))
      {
        cairo_move_to (cr, sides[i].from.x, sides[i].from.y);
        cairo_line_to (cr, sides[i].to.x, sides[i].to.y);
      }
  maze_set_color (cr, scene->palette->wall);
  cairo_stroke (cr);
}

static void
draw_each (const MazeScene *scene, const GArray *areas,
           void (*draw) (const MazeScene *, MazePosition, cairo_t *), cairo_t *cr)
{
  for (guint i = 0; i < areas->len; i++)
    {
      MazeArea area = g_array_index (areas, MazeArea, i);

      for (MazePosition at = area.first; at.row < area.end.row; at.row++)
        for (at.column = area.first.column; at.column < area.end.column; at.column++)
          if (scene->seen == NULL || scene->seen[maze_grid_index (scene->grid, at)])
            draw (scene, at, cr);
    }
}

void
maze_cells_draw (const MazeScene *scene, MazeBox box, cairo_t *cr)
{
  const MazeGrid *grid = scene->grid;
  g_autoptr (GArray) areas = maze_board_list_visible (grid->board, box);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 0.3);
  draw_each (scene, areas, draw_floor, cr);
  draw_each (scene, areas, draw_walls, cr);
  for (guint step = 0; scene->path != NULL && step <= scene->path->steps; step++)
    {
      MazePoint at =
          maze_board_get_centre (grid->board, maze_path_get_position (scene->path, step));

      cairo_line_to (cr, at.x, at.y);
    }
  maze_set_color (cr, scene->palette->path);
  cairo_set_line_width (cr, MAZE_RIBBON_WIDTH);
  cairo_stroke (cr);
  for (MazeTile kind = MAZE_TILE_ENTRANCE; kind <= MAZE_TILE_EXIT; kind++)
    for (guint i = 0; i < maze_grid_ends (grid, kind)->len; i++)
      {
        MazeIndex end = g_array_index (maze_grid_ends (grid, kind), MazeIndex, i);
        MazePoint at = maze_board_get_centre (grid->board, maze_grid_position (grid, end));

        maze_draw_end (cr, scene->palette, kind, at.x, at.y, 0.62);
      }
  cairo_restore (cr);
}
