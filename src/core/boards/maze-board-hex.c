/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hexagons that stand on a corner. Every second row lies half a cell to the right. */

#include "core/boards/maze-pitch.h"

#include <glib/gi18n.h>

#define RADIUS (MAZE_CELL_WIDTH / MAZE_ROOT_THREE)
#define ROW_PITCH (1.5 * RADIUS)

static MazePoint
measure (MazeBoard *board)
{
  return (MazePoint){ MAZE_CELL_WIDTH * (board->columns + (board->rows > 1 ? 0.5 : 0)),
                      2 * RADIUS + (board->rows - 1) * ROW_PITCH };
}

static MazePosition
step (const MazeBoard *board, MazePosition cell, MazeDirection move)
{
  MazePosition next = maze_position_step (cell, move);

  if (maze_direction_is_diagonal (move))
    next.column = cell.column + (cell.row & 1) - (next.column < cell.column);
  return next;
}

static guint
measure_distance (const MazeBoard *board, MazePosition a, MazePosition b)
{
  int down = b.row - a.row;
  int along = (b.column - b.row / 2) - (a.column - a.row / 2);

  return (ABS (down) + ABS (along) + ABS (down + along)) / 2;
}

static MazePoint
get_centre (const MazeBoard *board, MazePosition cell)
{
  return (MazePoint){ MAZE_CELL_WIDTH * (cell.column + (cell.row & 1 ? 1 : 0.5)),
                      RADIUS + cell.row * ROW_PITCH };
}

static guint
get_outline (const MazeBoard *board, MazePosition cell, MazeSide *sides)
{
  static const MazeDirection moves[] = { MAZE_UP_RIGHT,  MAZE_RIGHT, MAZE_DOWN_RIGHT,
                                         MAZE_DOWN_LEFT, MAZE_LEFT,  MAZE_UP_LEFT };
  MazePoint at = get_centre (board, cell);
  double half = MAZE_CELL_WIDTH / 2;
  const MazePoint corners[] = {
    { at.x, at.y - RADIUS }, { at.x + half, at.y - RADIUS / 2 }, { at.x + half, at.y + RADIUS / 2 },
    { at.x, at.y + RADIUS }, { at.x - half, at.y + RADIUS / 2 }, { at.x - half, at.y - RADIUS / 2 },
  };

  return maze_sides_join (corners, moves, G_N_ELEMENTS (corners), sides);
}

/* The nearer centre, of the row above the point and of that below it. */
static MazePosition
locate (const MazeBoard *board, MazePoint point)
{
  int above = maze_pitch_count (point.y - RADIUS, ROW_PITCH);
  MazePosition nearest = MAZE_NO_CELL;
  double least = G_MAXDOUBLE;

  for (int row = above; row <= above + 1; row++)
    {
      double shift = row & 1 ? MAZE_CELL_WIDTH / 2 : 0;
      MazePosition cell = { row, maze_pitch_count (point.x - shift, MAZE_CELL_WIDTH) };
      MazePoint at = get_centre (board, cell);
      double square = (at.x - point.x) * (at.x - point.x) + (at.y - point.y) * (at.y - point.y);

      nearest = square < least ? cell : nearest;
      least = MIN (square, least);
    }
  return nearest;
}

static void
list_visible (const MazeBoard *board, MazeBox box, GArray *areas)
{
  MazeArea area = maze_pitch_cover ((MazePoint){ MAZE_CELL_WIDTH, ROW_PITCH }, box);

  g_array_append_val (areas, area);
}

const MazeBoardType maze_board_type_hex = {
  "hex",
  N_ ("Hexagons"),
  N_ ("A honeycomb, with six ways from each cell"),
  { 1, 13, 15 },
  " LR 1379",
  .follows_shapes = TRUE,
  .measure = measure,
  .step = step,
  .measure_distance = measure_distance,
  .get_centre = get_centre,
  .get_outline = get_outline,
  .locate = locate,
  .list_visible = list_visible,
};
