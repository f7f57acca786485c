/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Square cells, where a tunnel may pass under one cell to the next but one. The cell above a
 * tunnel is a bridge, which is walled on the two sides where the tunnel goes in and comes out. */

#include "core/boards/maze-pitch.h"

#include <glib/gi18n.h>

#define TUNNELS 0xf0

static gboolean
is_tunnel (MazeDirection move)
{
  return move >= MAZE_N_SIDES;
}

static MazePoint
measure (MazeBoard *board)
{
  return (MazePoint){ board->columns * MAZE_CELL_WIDTH, board->rows * MAZE_CELL_WIDTH };
}

static MazePosition
step (const MazeBoard *board, MazePosition cell, MazeDirection move)
{
  MazePosition next = maze_position_step (cell, move % MAZE_N_SIDES);

  return is_tunnel (move) ? maze_position_step (next, move % MAZE_N_SIDES) : next;
}

static guint
measure_distance (const MazeBoard *board, MazePosition a, MazePosition b)
{
  return (ABS (b.row - a.row) + 1) / 2 + (ABS (b.column - a.column) + 1) / 2;
}

static MazePoint
get_centre (const MazeBoard *board, MazePosition cell)
{
  return (MazePoint){ (cell.column + 0.5) * MAZE_CELL_WIDTH, (cell.row + 0.5) * MAZE_CELL_WIDTH };
}

static guint
get_outline (const MazeBoard *board, MazePosition cell, MazeSide *sides)
{
  return maze_sides_of_square (get_centre (board, cell), sides);
}

static MazePosition
locate (const MazeBoard *board, MazePoint point)
{
  return (MazePosition){ maze_pitch_count (point.y, MAZE_CELL_WIDTH),
                         maze_pitch_count (point.x, MAZE_CELL_WIDTH) };
}

static void
list_visible (const MazeBoard *board, MazeBox box, GArray *areas)
{
  MazeArea area = maze_pitch_cover ((MazePoint){ MAZE_CELL_WIDTH, MAZE_CELL_WIDTH }, box);

  g_array_append_val (areas, area);
}

/* Two ways cannot go through one side of a cell, nor two tunnels under one bridge. */
static guint
list_rivals (MazeDoor door, MazeDoor *rivals)
{
  MazeDirection side = door.move % MAZE_N_SIDES;
  MazeDirection across = maze_direction_turn_right (side);
  MazeDirection back = maze_direction_opposite (side);
  MazePosition next = maze_position_step (door.cell, side);

  rivals[0] = (MazeDoor){ next, maze_tunnel_towards (back) };
  rivals[1] = (MazeDoor){ door.cell, is_tunnel (door.move) ? side : maze_tunnel_towards (side) };
  if (!is_tunnel (door.move))
    return 2;

  rivals[2] = (MazeDoor){ next, side };
  rivals[3] = (MazeDoor){ next, door.move };
  rivals[4] = (MazeDoor){ maze_position_step (next, maze_direction_opposite (across)),
                          maze_tunnel_towards (across) };
  return 5;
}

const MazeBoardType maze_board_type_weave = {
  "weave",
  N_ ("Weave"),
  N_ ("Corridors that cross over and under one another"),
  { 1, 11, 15 },
  MAZE_SIDE_LETTERS "dlru",
  .rare_moves = TUNNELS,
  .rare_share = 25,
  .measure = measure,
  .step = step,
  .measure_distance = measure_distance,
  .get_centre = get_centre,
  .get_outline = get_outline,
  .locate = locate,
  .list_visible = list_visible,
  .list_rivals = list_rivals,
};
