/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edit/maze-route-stroke.h"

static gboolean
step_towards (const MazeGrid *grid, MazePosition from, MazePosition to, guint8 *move)
{
  int rows = ABS (to.row - from.row);
  int columns = ABS (to.column - from.column);
  MazeDirection vertical = to.row > from.row ? MAZE_DOWN : MAZE_UP;
  MazeDirection horizontal = to.column > from.column ? MAZE_RIGHT : MAZE_LEFT;
  gboolean can_go_vertically =
      rows > 0 && maze_tile_is_open (maze_grid_get (grid, maze_position_step (from, vertical)));
  gboolean can_go_horizontally =
      columns > 0 &&
      maze_tile_is_open (maze_grid_get (grid, maze_position_step (from, horizontal)));

  *move = can_go_vertically && (rows > columns || !can_go_horizontally) ? vertical : horizontal;
  return can_go_vertically || can_go_horizontally;
}

void
maze_route_stroke_extend (GByteArray *route, const MazeGrid *grid, MazePosition start,
                          MazePosition to)
{
  MazePosition end = start;
  guint8 move;

  for (guint i = 0; i < route->len; i++)
    end = maze_position_step (end, route->data[i]);

  for (; step_towards (grid, end, to, &move); end = maze_position_step (end, move))
    if (route->len > 0 && route->data[route->len - 1] == maze_direction_opposite (move))
      g_byte_array_set_size (route, route->len - 1);
    else
      g_byte_array_append (route, &move, 1);
}

void
maze_route_stroke_place (MazeChange *change, MazeDocument *document, MazePosition start,
                         const GByteArray *route)
{
  GPtrArray *monsters = maze_change_edit_properties (change, document)->monsters;

  for (guint i = monsters->len; i-- > 0;)
    if (maze_position_equal (((MazePath *) monsters->pdata[i])->start, start))
      g_ptr_array_remove_index (monsters, i);
  g_ptr_array_add (monsters,
                   maze_path_new_take (start, g_memdup2 (route->data, route->len), route->len));
}

static gboolean
crosses (const MazePath *route, MazePosition tile)
{
  for (guint step = 0; step <= route->steps; step++)
    if (maze_position_equal (maze_path_get_position (route, step), tile))
      return TRUE;
  return FALSE;
}

void
maze_route_stroke_erase (MazeChange *change, MazeDocument *document, MazePosition tile)
{
  for (guint i = document->properties->monsters->len; i-- > 0;)
    if (crosses (document->properties->monsters->pdata[i], tile))
      g_ptr_array_remove_index (maze_change_edit_properties (change, document)->monsters, i);
}
