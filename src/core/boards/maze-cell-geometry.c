/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/boards/maze-cell-geometry.h"

#include <math.h>

static MazePoint
add_margin (const MazeBoard *self, MazePoint point)
{
  return (MazePoint){ point.x + self->left, point.y + self->top };
}

static MazePoint
drop_margin (const MazeBoard *self, MazePoint point)
{
  return (MazePoint){ point.x - self->left, point.y - self->top };
}

static MazePoint
subtract (MazePoint a, MazePoint b)
{
  return (MazePoint){ a.x - b.x, a.y - b.y };
}

static double
get_length (MazePoint way)
{
  return hypot (way.x, way.y);
}

MazePoint
maze_board_get_centre (const MazeBoard *self, MazePosition cell)
{
  if (self->type == NULL)
    return (MazePoint){ cell.column + 0.5, cell.row + 0.5 };
  return add_margin (self, self->type->get_centre (self, cell));
}

guint
maze_board_get_outline (const MazeBoard *self, MazePosition cell, MazeSide *sides)
{
  guint n_sides = self->type->get_outline (self, cell, sides);

  for (MazeSide *side = sides; side < sides + n_sides; side++)
    {
      side->from = add_margin (self, side->from);
      side->to = add_margin (self, side->to);
      if (maze_board_find_neighbour (self, cell, side->move).row < 0)
        side->move = MAZE_NO_MOVE;
    }
  return n_sides;
}

MazePoint
maze_board_get_middle (const MazeBoard *self)
{
  return (MazePoint){ self->width / 2.0, self->height / 2.0 };
}

MazePoint
maze_board_halve_side (const MazeBoard *self, const MazeSide *side)
{
  MazePoint half = { (side->from.x + side->to.x) / 2, (side->from.y + side->to.y) / 2 };

  if (!side->is_arc)
    return half;

  MazePoint middle = maze_board_get_middle (self);
  MazePoint way = subtract (half, middle);
  double stretch = get_length (subtract (side->from, middle)) / get_length (way);

  return (MazePoint){ middle.x + way.x * stretch, middle.y + way.y * stretch };
}

MazePosition
maze_board_locate (const MazeBoard *self, MazePoint point)
{
  MazePosition cell = self->type->locate (self, drop_margin (self, point));

  return maze_board_has_cell (self, cell) ? cell : MAZE_NO_CELL;
}

static double
measure_gap_to_arc (const MazeBoard *self, const MazeSide *side, MazePoint point)
{
  MazePoint middle = maze_board_get_middle (self);
  MazePoint out = subtract (point, middle);
  MazePoint half = subtract (maze_board_halve_side (self, side), middle);
  double radius = get_length (half);
  double reach = asin (get_length (subtract (side->to, side->from)) / 2 / radius);
  double angle = fabs (atan2 (half.x * out.y - half.y * out.x, half.x * out.x + half.y * out.y));

  return hypot (get_length (out) - radius, MAX (angle - reach, 0) * radius);
}

static double
measure_gap (const MazeBoard *self, const MazeSide *side, MazePoint point)
{
  if (side->is_arc)
    return measure_gap_to_arc (self, side, point);

  MazePoint way = subtract (side->to, side->from);
  MazePoint aside = subtract (point, side->from);
  double share = (aside.x * way.x + aside.y * way.y) / (way.x * way.x + way.y * way.y);

  share = CLAMP (share, 0, 1);
  return get_length (subtract (aside, (MazePoint){ way.x * share, way.y * share }));
}

gboolean
maze_board_find_door (const MazeBoard *self, MazePoint point, MazeDoor *door, double *distance)
{
  MazePosition cell = maze_board_locate (self, point);
  MazeSide sides[MAZE_MAX_CELL_SIDES];
  guint n_sides = cell.row >= 0 ? maze_board_get_outline (self, cell, sides) : 0;

  *distance = G_MAXDOUBLE;
  for (guint i = 0; i < n_sides; i++)
    {
      double gap = measure_gap (self, &sides[i], point);

      if (sides[i].move != MAZE_NO_MOVE && gap < *distance)
        {
          *door = (MazeDoor){ cell, sides[i].move };
          *distance = gap;
        }
    }
  return *distance < G_MAXDOUBLE;
}

GArray *
maze_board_list_visible (const MazeBoard *self, MazeBox box)
{
  GArray *areas = g_array_new (FALSE, FALSE, sizeof (MazeArea));
  guint n_kept = 0;

  self->type->list_visible (
      self, (MazeBox){ drop_margin (self, box.first), drop_margin (self, box.end) }, areas);
  for (guint i = 0; i < areas->len; i++)
    {
      MazeArea area = maze_area_intersect (g_array_index (areas, MazeArea, i),
                                           (MazeArea){ .end = { self->rows, self->columns } });

      if (!maze_area_is_empty (area))
        g_array_index (areas, MazeArea, n_kept++) = area;
    }
  return g_array_set_size (areas, n_kept);
}
