/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Triangles that point up and down in turn. The first points up. */

#include "core/boards/maze-pitch.h"

#include <glib/gi18n.h>

/* Corridors are then about as wide as on the other boards. */
#define HALF_SIDE 1.5
#define HEIGHT (HALF_SIDE * MAZE_ROOT_THREE)

static gboolean
points_up (MazePosition cell)
{
  return ((cell.row + cell.column) & 1) == 0;
}

static MazePoint
measure (MazeBoard *board)
{
  return (MazePoint){ (board->columns + 1) * HALF_SIDE, board->rows * HEIGHT };
}

static MazePosition
step (const MazeBoard *board, MazePosition cell, MazeDirection move)
{
  return move != (points_up (cell) ? MAZE_UP : MAZE_DOWN) ? maze_position_step (cell, move)
                                                          : MAZE_NO_CELL;
}

/* The sides lie on three sets of parallel lines, and a move crosses one line. */
static guint
measure_distance (const MazeBoard *board, MazePosition a, MazePosition b)
{
  int even = 2 * board->rows;
  int rising = (b.column + b.row) / 2 - (a.column + a.row) / 2;
  int falling = (even + b.column - b.row + 1) / 2 - (even + a.column - a.row + 1) / 2;

  return ABS (b.row - a.row) + ABS (rising) + ABS (falling);
}

static MazePoint
get_centre (const MazeBoard *board, MazePosition cell)
{
  return (MazePoint){ (cell.column + 1) * HALF_SIDE,
                      (cell.row + (points_up (cell) ? 2.0 : 1.0) / 3) * HEIGHT };
}

static guint
get_outline (const MazeBoard *board, MazePosition cell, MazeSide *sides)
{
  static const MazeDirection up_moves[] = { MAZE_RIGHT, MAZE_DOWN, MAZE_LEFT };
  static const MazeDirection down_moves[] = { MAZE_LEFT, MAZE_UP, MAZE_RIGHT };
  gboolean is_up = points_up (cell);
  double x = (cell.column + 1) * HALF_SIDE;
  double reach = is_up ? HALF_SIDE : -HALF_SIDE;
  double base = (cell.row + is_up) * HEIGHT;
  const MazePoint corners[] = { { x, (cell.row + !is_up) * HEIGHT },
                                { x + reach, base },
                                { x - reach, base } };

  return maze_sides_join (corners, is_up ? up_moves : down_moves, G_N_ELEMENTS (corners), sides);
}

/* A strip of half a side holds the halves of two cells, with a slanting side between them. */
static MazePosition
locate (const MazeBoard *board, MazePoint point)
{
  int strip = maze_pitch_count (point.x, HALF_SIDE);
  MazePosition cell = { maze_pitch_count (point.y, HEIGHT), strip - 1 };
  double depth = point.y / HEIGHT - cell.row;

  cell.column += point.x / HALF_SIDE - strip >= (points_up (cell) ? depth : 1 - depth);
  return cell;
}

static void
list_visible (const MazeBoard *board, MazeBox box, GArray *areas)
{
  MazeArea area = maze_pitch_cover ((MazePoint){ HALF_SIDE, HEIGHT }, box);

  g_array_append_val (areas, area);
}

const MazeBoardType maze_board_type_triangle = {
  "triangle",
  N_ ("Triangles"),
  N_ ("Sharp turns, with three ways from each cell"),
  { 1, 11, 25 },
  MAZE_SIDE_LETTERS,
  .follows_shapes = TRUE,
  .measure = measure,
  .step = step,
  .measure_distance = measure_distance,
  .get_centre = get_centre,
  .get_outline = get_outline,
  .locate = locate,
  .list_visible = list_visible,
};
