/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-curve.h"

MazeCurve
maze_curve_join (MazeRay from, MazeRay to)
{
  double cosine = -(from.way.x * to.way.x + from.way.y * to.way.y);
  double half_cosine = sqrt (MAX (1 + cosine, 0) / 2);
  double handle = maze_point_distance (from.at, to.at) * 2 / (3 + 3 * half_cosine);

  return (MazeCurve){
    from.at,
    { maze_point_add (from.at, from.way, handle), maze_point_add (to.at, to.way, handle) },
    to.at,
  };
}

MazeCurve
maze_curve_reach (MazeRay from, MazePoint to)
{
  MazePoint chord = maze_point_aim (from.at, to);
  double along = from.way.x * chord.x + from.way.y * chord.y;

  return maze_curve_join (from, (MazeRay){ to, maze_point_add (from.way, chord, -2 * along) });
}

MazeCurve
maze_curve_along_side (const MazeBoard *board, const MazeSide *side)
{
  MazePoint way = maze_point_aim (side->from, side->to);

  if (side->is_arc)
    {
      MazePoint round =
          maze_point_turn_right (maze_point_aim (maze_board_get_middle (board), side->from));

      way = round.x * way.x + round.y * way.y > 0 ? round : (MazePoint){ -round.x, -round.y };
    }
  return maze_curve_reach ((MazeRay){ side->from, way }, side->to);
}

MazePoint
maze_curve_get_point (const MazeCurve *self, double share)
{
  MazePoint middle = maze_point_mix (self->handles[0], self->handles[1], share);

  return maze_point_mix (
      maze_point_mix (maze_point_mix (self->from, self->handles[0], share), middle, share),
      maze_point_mix (middle, maze_point_mix (self->handles[1], self->to, share), share), share);
}

guint
maze_curve_flatten (const MazeCurve *self, double tolerance, MazePoint *points)
{
  double bend = MAX (
      maze_point_distance (self->handles[0], maze_point_mix (self->from, self->handles[1], 0.5)),
      maze_point_distance (self->handles[1], maze_point_mix (self->handles[0], self->to, 0.5)));
  guint n_pieces = MIN (1 + (guint) sqrt (1.5 * bend / tolerance), MAZE_MAX_CURVE_PIECES);

  points[0] = self->from;
  for (guint i = 1; i < n_pieces; i++)
    points[i] = maze_curve_get_point (self, (double) i / n_pieces);
  return n_pieces;
}

guint
maze_cell_flatten (const MazeBoard *board, MazePosition cell, double tolerance, MazePoint *corners)
{
  MazeSide sides[MAZE_MAX_CELL_SIDES];
  guint n_sides = maze_board_get_outline (board, cell, sides);
  guint n_corners = 0;

  for (const MazeSide *side = sides; side < sides + n_sides; side++)
    if (side->is_arc)
      {
        MazeCurve curve = maze_curve_along_side (board, side);

        n_corners += maze_curve_flatten (&curve, tolerance, corners + n_corners);
      }
    else
      corners[n_corners++] = side->from;
  return n_corners;
}

MazeRay
maze_side_get_gate (const MazeBoard *board, const MazeSide *side)
{
  return (MazeRay){ maze_board_halve_side (board, side),
                    maze_point_turn_right (maze_point_aim (side->from, side->to)) };
}

gboolean
maze_side_find (const MazeBoard *board, MazeDoor door, MazeSide *side)
{
  MazeSide sides[MAZE_MAX_CELL_SIDES];
  guint n_sides = maze_board_get_outline (board, door.cell, sides);

  for (guint i = 0; i < n_sides && door.move != MAZE_NO_MOVE; i++)
    if (sides[i].move == door.move)
      {
        *side = sides[i];
        return TRUE;
      }
  return FALSE;
}
