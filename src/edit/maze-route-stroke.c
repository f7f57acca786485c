/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edit/maze-route-stroke.h"

#include "core/maze-step.h"
#include "edit/boards/maze-site.h"

static gboolean
can_step (const MazeGrid *grid, MazePosition from, MazeDirection move)
{
  return maze_grid_can_step (grid, maze_grid_index (grid, from), move);
}

static gboolean
step_towards (const MazeGrid *grid, MazePosition from, MazePosition to, MazeDirection *move)
{
  MazeDirection upright;
  MazeDirection level;
  gboolean can_go_upright =
      maze_direction_find_towards (from, (MazePosition){ to.row, from.column }, &upright) &&
      can_step (grid, from, upright);
  gboolean can_go_level =
      maze_direction_find_towards (from, (MazePosition){ from.row, to.column }, &level) &&
      can_step (grid, from, level);

  if (maze_direction_find_towards (from, to, move) && can_step (grid, from, *move))
    return TRUE;
  if (can_go_upright && (ABS (to.row - from.row) > ABS (to.column - from.column) || !can_go_level))
    *move = upright;
  else if (can_go_level)
    *move = level;
  return can_go_upright || can_go_level;
}

/* By the moves that are left if no wall were in the way, and then as the crow flies. */
static double
measure_remoteness (const MazeBoard *board, MazePosition from, MazePosition to)
{
  double flight =
      maze_point_distance (maze_board_get_centre (board, from), maze_board_get_centre (board, to));

  return board->type->measure_distance (board, from, to) + (float) (flight / (1 + flight));
}

static gboolean
step_towards_cell (const MazeGrid *grid, MazePosition from, MazePosition to, MazeDirection *move)
{
  const MazeBoard *board = grid->board;

  if (!maze_board_has_cell (board, to))
    return FALSE;

  double least = measure_remoteness (board, from, to);

  *move = MAZE_NO_MOVE;
  for (MazeDirection way = 0; way < board->n_moves; way++)
    {
      double remoteness = can_step (grid, from, way)
                              ? measure_remoteness (board, maze_board_step (board, from, way), to)
                              : G_MAXDOUBLE;

      if (remoteness < least)
        {
          least = remoteness;
          *move = way;
        }
    }
  return *move != MAZE_NO_MOVE;
}

/* The move that many before the last; or one that is none. */
static guint
look_back (const GByteArray *route, guint n_moves)
{
  return n_moves < route->len ? route->data[route->len - 1 - n_moves] : MAZE_MAX_MOVES;
}

/* A pointer hardly ever passes through the very corner of a tile, so one move and then a turn are
 * meant as a diagonal. A turn after a longer run is meant as a turn. */
static MazeDirection
cut_corner (GByteArray *route, const MazeGrid *grid, MazePosition end, MazeDirection move)
{
  guint last = look_back (route, 0);
  MazeDirection diagonal;

  if (last >= MAZE_N_SIDES || maze_direction_is_diagonal (move) || last == look_back (route, 1) ||
      last == move)
    return move;

  MazePosition before = maze_position_step (end, maze_direction_opposite (last));

  if (!maze_direction_find_towards (before, maze_position_step (end, move), &diagonal) ||
      !can_step (grid, before, diagonal))
    return move;
  g_byte_array_set_size (route, route->len - 1);
  return diagonal;
}

void
maze_route_stroke_extend (GByteArray *route, const MazeGrid *grid, MazePosition start,
                          MazePosition to)
{
  gboolean is_square = maze_grid_is_square (grid);
  MazePosition end = start;
  MazeDirection move;

  for (guint i = 0; i < route->len; i++)
    end = maze_board_step (grid->board, end, route->data[i]);

  for (; (is_square ? step_towards : step_towards_cell) (grid, end, to, &move);
       end = maze_board_step (grid->board, end, move))
    {
      guint8 added = is_square ? cut_corner (route, grid, end, move) : move;

      if (look_back (route, 0) == maze_direction_opposite (added))
        g_byte_array_set_size (route, route->len - 1);
      else
        g_byte_array_append (route, &added, 1);
    }
}

static gboolean
starts_at (const MazePath *route, gconstpointer tile)
{
  return maze_position_equal (route->start, *(const MazePosition *) tile);
}

void
maze_route_stroke_place (MazeChange *change, MazeDocument *document, MazePosition start,
                         const GByteArray *route)
{
  MazeProperties *properties = document->properties;

  /* With one more, the file could not be opened again. */
  if (!maze_properties_remove_monsters (properties, starts_at, &start) &&
      properties->monsters->len + properties->other_lines->len >= MAZE_MAX_MONSTERS)
    return;

  g_ptr_array_add (maze_change_edit_properties (change, document)->monsters,
                   maze_path_new_take (document->grid->board, start,
                                       g_memdup2 (route->data, route->len), route->len));
}

static gboolean
crosses (const MazePath *route, gconstpointer tile)
{
  MazePosition at = route->start;

  for (guint step = 0;
       step < route->steps && !maze_position_equal (at, *(const MazePosition *) tile); step++)
    at = maze_board_step (route->board, at, route->moves[step]);
  return maze_position_equal (at, *(const MazePosition *) tile);
}

void
maze_route_stroke_erase (MazeChange *change, MazeDocument *document, MazePosition tile)
{
  if (maze_properties_remove_monsters (document->properties, crosses, &tile))
    maze_change_edit_properties (change, document);
}
