/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edit/boards/maze-site.h"

/* The middle of a cell reaches this share of the distance that is left to a side. */
#define MIDDLE_REACH 0.8

/* In tiles: how far a key looks, which is past the gap between two levels. */
#define STEP_REACH 5

/* A key takes what lies within 61 degrees of its direction, and prefers what lies straight on. */
#define LEAST_COSINE 0.48
#define ASIDE_WEIGHT 0.7
#define TIE_BREAK 0.001

MazeSite
maze_site_of_cell (const MazeBoard *board, MazePosition cell)
{
  return (MazeSite){ cell, MAZE_MIDDLE, maze_board_get_centre (board, cell) };
}

MazeSite
maze_site_find (const MazeGrid *grid, MazePoint point)
{
  const MazeBoard *board = grid->board;
  MazeSite self = { maze_board_locate (board, point), MAZE_MIDDLE, point };

  if (!maze_tile_is_open (maze_grid_get (grid, self.cell)))
    return self;

  MazeSide sides[MAZE_MAX_CELL_SIDES];
  guint n_sides = maze_board_get_outline (board, self.cell, sides);
  MazeDoor door = { .move = MAZE_NO_MOVE };
  double gap;
  double least = G_MAXDOUBLE;

  /* The nearest wall that can be changed, unless the rim is nearer. */
  maze_board_find_door (board, point, &door, &gap);
  for (guint i = 0; i < n_sides; i++)
    {
      double distance = maze_point_distance (point, maze_board_halve_side (board, &sides[i]));

      if ((sides[i].move == door.move || sides[i].move == MAZE_NO_MOVE) && distance < least)
        {
          least = distance;
          self.side = (int) i;
        }
    }
  if (maze_point_distance (point, maze_board_get_centre (board, self.cell)) <
      MIDDLE_REACH * MIN (gap, least))
    self.side = MAZE_MIDDLE;
  return self;
}

typedef struct
{
  MazeSite from;
  MazePosition way;
  MazeSite best;
  double least;
} Step;

static void
consider (Step *self, MazeSite site)
{
  double right = site.point.x - self->from.point.x;
  double down = site.point.y - self->from.point.y;
  double distance = hypot (right, down);
  double along = right * self->way.column + down * self->way.row;
  double aside = fabs (right * self->way.row - down * self->way.column);

  /* Hexagons have two ways up, which are taken in turn. */
  double score =
      distance + ASIDE_WEIGHT * aside + TIE_BREAK * (self->from.cell.row & 1 ? right : -right);

  if (along > LEAST_COSINE * distance + TIE_BREAK && score < self->least - TIE_BREAK / 10)
    {
      self->least = score;
      self->best = site;
    }
}

static void
consider_cell (Step *self, const MazeGrid *grid, MazePosition cell, MazeSites kinds)
{
  MazeSide sides[MAZE_MAX_CELL_SIDES];
  guint n_sides = kinds & MAZE_SITES_WALLS && maze_tile_is_open (maze_grid_get (grid, cell))
                      ? maze_board_get_outline (grid->board, cell, sides)
                      : 0;

  if (kinds & MAZE_SITES_CELLS)
    consider (self, maze_site_of_cell (grid->board, cell));
  for (guint i = 0; i < n_sides; i++)
    if (sides[i].move != MAZE_NO_MOVE)
      consider (self, (MazeSite){ cell, (int) i, maze_board_halve_side (grid->board, &sides[i]) });
}

MazeSite
maze_site_step (MazeSite self, const MazeGrid *grid, MazeDirection arrow, MazeSites kinds)
{
  MazeSide side;

  if ((kinds & MAZE_SITES_WALLS) != 0 && maze_site_get_side (self, grid->board, &side))
    self.point = maze_board_halve_side (grid->board, &side);
  else
    self = maze_site_of_cell (grid->board, self.cell);

  Step step = { self, maze_position_step ((MazePosition){ 0, 0 }, arrow), self, G_MAXDOUBLE };
  g_autoptr (GArray) areas = maze_board_list_visible (
      grid->board, (MazeBox){ { self.point.x - STEP_REACH, self.point.y - STEP_REACH },
                              { self.point.x + STEP_REACH, self.point.y + STEP_REACH } });

  /* A wall is a side of two cells, and stays with the one that it was reached from. */
  consider_cell (&step, grid, self.cell, kinds);
  for (guint i = 0; i < areas->len; i++)
    {
      MazeArea area = g_array_index (areas, MazeArea, i);

      for (MazePosition at = area.first; at.row < area.end.row; at.row++)
        for (at.column = area.first.column; at.column < area.end.column; at.column++)
          consider_cell (&step, grid, at, kinds);
    }
  step.best.is_stepped = TRUE;
  return step.best;
}

gboolean
maze_site_get_side (MazeSite self, const MazeBoard *board, MazeSide *side)
{
  MazeSide sides[MAZE_MAX_CELL_SIDES];

  if (self.side == MAZE_MIDDLE)
    return FALSE;
  maze_board_get_outline (board, self.cell, sides);
  *side = sides[self.side];
  return TRUE;
}
