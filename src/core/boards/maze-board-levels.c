/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Square cells on several levels, with stairs between them. The rows of all levels are counted
 * through, and in a picture the levels stand side by side. */

#include "core/boards/maze-pitch.h"

#include <glib/gi18n.h>
#include <math.h>

/* Between two levels, and above each for its name. */
#define GAP 2.0

/* The width of a picture, in heights, that the levels are arranged to come near. */
#define ASPECT 1.5

static MazePoint
get_pitch (const MazeBoard *board)
{
  return (MazePoint){ board->size.columns * MAZE_CELL_WIDTH + GAP,
                      board->size.rows * MAZE_CELL_WIDTH + GAP };
}

static MazePoint
get_corner (const MazeBoard *board, int level)
{
  MazePoint pitch = get_pitch (board);
  div_t place = div (level, board->n_across);

  return (MazePoint){ place.rem * pitch.x, place.quot * pitch.y + GAP };
}

static MazePoint
measure (MazeBoard *board)
{
  MazePoint pitch = get_pitch (board);
  int levels = board->size.levels;
  int most_across = (int) ceil (sqrt (levels * ASPECT * pitch.y / pitch.x));
  int n_down = (levels + most_across - 1) / most_across;

  board->n_across = (levels + n_down - 1) / n_down;
  return (MazePoint){ board->n_across * pitch.x - GAP, n_down * pitch.y };
}

static MazePosition
step (const MazeBoard *board, MazePosition cell, MazeDirection move)
{
  int rows = board->size.rows;

  if (move == MAZE_UPSTAIRS || move == MAZE_DOWNSTAIRS)
    return (MazePosition){ cell.row + (move == MAZE_UPSTAIRS ? rows : -rows), cell.column };

  MazePosition next = maze_position_step (cell, move);

  return next.row / rows == cell.row / rows ? next : MAZE_NO_CELL;
}

static guint
measure_distance (const MazeBoard *board, MazePosition a, MazePosition b)
{
  div_t from = div (a.row, board->size.rows);
  div_t to = div (b.row, board->size.rows);

  return ABS (to.quot - from.quot) + ABS (to.rem - from.rem) + ABS (b.column - a.column);
}

static MazePoint
get_centre (const MazeBoard *board, MazePosition cell)
{
  div_t row = div (cell.row, board->size.rows);
  MazePoint corner = get_corner (board, row.quot);

  return (MazePoint){ corner.x + (cell.column + 0.5) * MAZE_CELL_WIDTH,
                      corner.y + (row.rem + 0.5) * MAZE_CELL_WIDTH };
}

static guint
get_outline (const MazeBoard *board, MazePosition cell, MazeSide *sides)
{
  return maze_sides_of_square (get_centre (board, cell), sides);
}

static MazePosition
locate (const MazeBoard *board, MazePoint point)
{
  MazePoint pitch = get_pitch (board);
  int across = maze_pitch_count (point.x, pitch.x);
  int down = maze_pitch_count (point.y, pitch.y);
  int row = maze_pitch_count (point.y - down * pitch.y - GAP, MAZE_CELL_WIDTH);

  if (across < 0 || across >= board->n_across || down < 0 || down >= board->size.levels || row < 0)
    return MAZE_NO_CELL;
  return (MazePosition){ (down * board->n_across + across) * board->size.rows + row,
                         maze_pitch_count (point.x - across * pitch.x, MAZE_CELL_WIDTH) };
}

static void
list_visible (const MazeBoard *board, MazeBox box, GArray *areas)
{
  for (int level = 0; level < board->size.levels; level++)
    {
      MazePoint corner = get_corner (board, level);
      MazeBox moved = { { box.first.x - corner.x, box.first.y - corner.y },
                        { box.end.x - corner.x, box.end.y - corner.y } };
      MazeArea area = maze_area_intersect (
          maze_pitch_cover ((MazePoint){ MAZE_CELL_WIDTH, MAZE_CELL_WIDTH }, moved),
          (MazeArea){ .end = { board->size.rows, board->size.columns } });

      area.first.row += level * board->size.rows;
      area.end.row += level * board->size.rows;
      g_array_append_val (areas, area);
    }
}

const MazeBoardType maze_board_type_levels = {
  "levels",
  N_ ("Levels"),
  N_ ("Several floors, joined by stairs"),
  { 3, 9, 7 },
  MAZE_SIDE_LETTERS "B  A",
  .rare_moves = 1 << MAZE_UPSTAIRS | 1 << MAZE_DOWNSTAIRS,
  .rare_share = 7,
  .has_levels = TRUE,
  .measure = measure,
  .step = step,
  .measure_distance = measure_distance,
  .get_centre = get_centre,
  .get_outline = get_outline,
  .locate = locate,
  .list_visible = list_visible,
};
