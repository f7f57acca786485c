/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/book/maze-puzzle-fit.h"

#include "core/boards/maze-cell-geometry.h"
#include "render/maze-scene.h"

#include <math.h>

/* In points. */
#define MAX_TILE 48
#define LEAST_END_RADIUS 3.5
#define MOST_END_RADIUS 7
#define WALL_SPILL 2  /* beyond the middle of the outer wall */
#define END_SPILL 8.5 /* the same, for the mark of an end that lies in that wall */
#define CLEARANCE 2.5
#define REACH 10
#define STEP 1.5

/* In tiles. */
#define END_RADIUS 0.6
#define END_RADIUS_ON_BLOCKS 0.5
#define ENLARGED_END_RADIUS 0.85
#define RIM_REACH 1.5 /* from the middle of an end, to what lies beyond the outer wall */
#define LEVEL_NAME_HEIGHT 1.7
#define WEAVE_VERGE 0.3

/* A label that is longer than this many times its height is turned to stand beside a maze. */
#define MOST_UPRIGHT_LENGTH 2.5

static gboolean
is_drawn (const MazeGrid *grid, MazePosition at)
{
  return (maze_grid_is_square (grid) || maze_board_has_cell (grid->board, at)) &&
         maze_grid_get (grid, at) != MAZE_TILE_OUTSIDE;
}

static void
include (MazeBox *box, MazePoint point)
{
  box->first = (MazePoint){ MIN (box->first.x, point.x), MIN (box->first.y, point.y) };
  box->end = (MazePoint){ MAX (box->end.x, point.x), MAX (box->end.y, point.y) };
}

static void
include_cell (MazeBox *box, const MazeBoard *board, MazePosition cell)
{
  MazeSide sides[MAZE_MAX_CELL_SIDES];
  guint n_sides = maze_board_get_outline (board, cell, sides);

  for (guint i = 0; i < n_sides; i++)
    {
      include (box, sides[i].from);
      if (sides[i].is_arc)
        include (box, maze_board_halve_side (board, &sides[i]));
    }
}

/* In tiles: how far the drawing reaches beyond its cells, or stays within its tiles. */
static double
measure_rim (const MazeGrid *grid)
{
  if (maze_grid_is_square (grid))
    return maze_wall_style_suiting (grid) == MAZE_WALLS_LINES ? -0.5 : 0;
  return grid->board->kind == MAZE_BOARD_WEAVE ? WEAVE_VERGE : 0;
}

/* In tiles. A board has margins of its own, and a shape seldom reaches all sides of its grid. */
static MazeBox
find_bounds (const MazeGrid *grid, double rim)
{
  gboolean is_square = maze_grid_is_square (grid);
  MazePosition extent = maze_grid_get_extent (grid);
  MazeBox whole = { .end = { extent.column, extent.row } };
  MazeBox box = { whole.end, whole.first };

  for (MazePosition at = { 0, 0 }; at.row < grid->rows; at.row++)
    for (at.column = 0; at.column < grid->columns; at.column++)
      if (is_drawn (grid, at) && is_square)
        {
          include (&box, (MazePoint){ at.column, at.row });
          include (&box, (MazePoint){ at.column + 1, at.row + 1 });
        }
      else if (is_drawn (grid, at))
        include_cell (&box, grid->board, at);
  if (!is_square && grid->board->type->has_levels)
    box.first.y -= LEVEL_NAME_HEIGHT;
  box = (MazeBox){ { box.first.x - rim, box.first.y - rim }, { box.end.x + rim, box.end.y + rim } };
  return box.end.x > box.first.x && box.end.y > box.first.y ? box : whole;
}

static MazeFrame
inset (MazeFrame frame, double across, double down)
{
  return (MazeFrame){ frame.x + across, frame.y + down, frame.width - 2 * across,
                      frame.height - 2 * down };
}

/* Keeps at least so many points free at the sides, and above and below. */
static MazePuzzleFit
fit_inside (const MazeGrid *grid, MazeFrame frame, double side, double band)
{
  double rim = measure_rim (grid);
  double spill = rim < 0 ? END_SPILL : WALL_SPILL;
  MazeBox box = find_bounds (grid, rim);
  MazePoint size = { box.end.x - box.first.x, box.end.y - box.first.y };
  MazeFrame room = inset (frame, MAX (side, spill), MAX (band, spill));
  double tile = CLAMP (MIN (room.width / size.x, room.height / size.y), 0.01, MAX_TILE);
  MazeFrame bounds =
      inset (frame, (frame.width - size.x * tile) / 2, (frame.height - size.y * tile) / 2);
  double radius =
      maze_wall_style_suiting (grid) == MAZE_WALLS_LINES ? END_RADIUS : END_RADIUS_ON_BLOCKS;

  radius = CLAMP (radius, LEAST_END_RADIUS / tile, MOST_END_RADIUS / tile);
  return (MazePuzzleFit){ tile,
                          MIN (radius, ENLARGED_END_RADIUS),
                          { bounds.x - box.first.x * tile, bounds.y - box.first.y * tile },
                          bounds,
                          rim };
}

MazePuzzleFit
maze_puzzle_fit (const MazeGrid *grid, MazeFrame frame)
{
  return fit_inside (grid, frame, 0, 0);
}

static gboolean
overlap (MazeFrame a, MazeFrame b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static MazePoint
locate_end (const MazeGrid *grid, const MazePuzzleFit *fit, MazeIndex index)
{
  MazePoint centre = maze_board_get_centre (grid->board, maze_grid_position (grid, index));

  return (MazePoint){ fit->origin.x + centre.x * fit->tile, fit->origin.y + centre.y * fit->tile };
}

static gboolean
is_on_tile (const MazeGrid *grid, double x, double y)
{
  return is_drawn (grid, (MazePosition){ (int) floor (y), (int) floor (x) });
}

static gboolean
is_covered (const MazeGrid *grid, const MazePuzzleFit *fit, double x, double y)
{
  MazePoint point = { (x - fit->origin.x) / fit->tile, (y - fit->origin.y) / fit->tile };

  if (maze_grid_is_square (grid))
    return is_on_tile (grid, point.x - fit->rim, point.y - fit->rim) &&
           is_on_tile (grid, point.x + fit->rim, point.y + fit->rim);
  if (fit->rim > 0)
    return overlap (fit->bounds, (MazeFrame){ x, y });
  if (is_drawn (grid, maze_board_locate (grid->board, point)))
    return TRUE;
  point.y += LEVEL_NAME_HEIGHT;
  return grid->board->type->has_levels && is_drawn (grid, maze_board_locate (grid->board, point));
}

static gboolean
is_clear (const MazeGrid *grid, const MazePuzzleFit *fit, MazeFrame label)
{
  MazeFrame around = inset (label, -CLEARANCE, -CLEARANCE);
  int n_across = (int) ceil (around.width / (2 * STEP));
  int n_down = (int) ceil (around.height / (2 * STEP));

  for (int row = 0; row <= n_down; row++)
    for (int column = 0; column <= n_across; column++)
      if (is_covered (grid, fit, around.x + around.width * column / n_across,
                      around.y + around.height * row / n_down))
        return FALSE;
  return !overlap (around, fit->labels[0]);
}

/* The clear place in frame that is nearest to an end, if one is near enough to belong to it. */
static MazeFrame
find_place (const MazeGrid *grid, const MazePuzzleFit *fit, MazeFrame frame, MazeIndex index,
            MazePoint size)
{
  MazePoint end = locate_end (grid, fit, index);
  double nearest = fit->tile * MAX (2 * fit->end_radius - 0.5, fit->end_radius) + CLEARANCE;
  double farthest = RIM_REACH * fit->tile + REACH;
  MazePoint first = { MAX (end.x - farthest - size.x, frame.x),
                      MAX (end.y - farthest - size.y, frame.y) };
  MazePoint last = { MIN (end.x + farthest, frame.x + frame.width - size.x),
                     MIN (end.y + farthest, frame.y + frame.height - size.y) };
  int n_across = (int) ceil ((last.x - first.x) / STEP);
  int n_down = (int) ceil ((last.y - first.y) / STEP);
  MazeFrame best = { 0 };
  double least = G_MAXDOUBLE;

  for (int row = 0; row <= n_down && n_down > 0; row++)
    for (int column = 0; column <= n_across && n_across > 0; column++)
      {
        MazeFrame label = { MIN (first.x + column * STEP, last.x),
                            MIN (first.y + row * STEP, last.y), size.x, size.y };
        double gap = hypot (end.x - CLAMP (end.x, label.x, label.x + size.x),
                            end.y - CLAMP (end.y, label.y, label.y + size.y));
        double cost = gap + hypot (label.x + size.x / 2 - end.x, label.y + size.y / 2 - end.y) / 4;

        if (gap >= nearest && gap <= farthest && cost < least && is_clear (grid, fit, label))
          {
            least = cost;
            best = label;
          }
      }
  return best;
}

static MazePoint
turn_if_long (MazePoint size)
{
  return size.x > MOST_UPRIGHT_LENGTH * size.y ? (MazePoint){ size.y, size.x } : size;
}

/* Returns how many found a place. */
static guint
place_labels (const MazeGrid *grid, MazePuzzleFit *fit, MazeFrame frame, const MazePoint *sizes)
{
  guint n_placed = 0;

  for (guint i = 0; i < G_N_ELEMENTS (fit->labels); i++)
    {
      const GArray *ends = maze_grid_ends (grid, MAZE_TILE_ENTRANCE + i);

      if (ends->len != 1)
        continue;

      MazeIndex end = g_array_index (ends, MazeIndex, 0);

      fit->labels[i] = find_place (grid, fit, frame, end, sizes[i]);
      if (fit->labels[i].width == 0)
        fit->labels[i] = find_place (grid, fit, frame, end, turn_if_long (sizes[i]));
      n_placed += fit->labels[i].width > 0;
    }
  return n_placed;
}

MazePuzzleFit
maze_puzzle_fit_with_labels (const MazeGrid *grid, MazeFrame frame, const MazePoint *sizes)
{
  MazePuzzleFit wide = fit_inside (grid, frame, 0, MAZE_LABEL_BAND);
  guint n_placed = place_labels (grid, &wide, frame, sizes);

  if (n_placed == G_N_ELEMENTS (wide.labels))
    return wide;

  double side = MAX (turn_if_long (sizes[0]).x, turn_if_long (sizes[1]).x) + 2 * CLEARANCE;
  MazePuzzleFit narrow = fit_inside (grid, frame, side, MAZE_LABEL_BAND);

  return place_labels (grid, &narrow, frame, sizes) > n_placed ? narrow : wide;
}

static gboolean
is_free (const MazePuzzleFit *self, const MazeGrid *grid, MazeFrame key)
{
  double reach = self->end_radius * self->tile;

  for (guint i = 0; i < G_N_ELEMENTS (self->labels); i++)
    {
      const GArray *ends = maze_grid_ends (grid, MAZE_TILE_ENTRANCE + i);

      if (overlap (inset (key, -REACH, 0), self->labels[i]))
        return FALSE;
      for (guint n = 0; n < ends->len; n++)
        {
          MazePoint end = locate_end (grid, self, g_array_index (ends, MazeIndex, n));

          if (overlap (inset (key, -reach - REACH, -reach), (MazeFrame){ end.x, end.y }))
            return FALSE;
        }
    }
  return TRUE;
}

MazeFrame
maze_puzzle_fit_place_key (const MazePuzzleFit *self, const MazeGrid *grid, MazeFrame key)
{
  double slack = (self->bounds.width - key.width) / 2;

  for (int step = 0; step * REACH <= slack; step++)
    for (int way = -1; way <= 1; way += 2)
      {
        key.x = self->bounds.x + slack + way * step * REACH;
        if (is_free (self, grid, key))
          return key;
      }
  key.x = self->bounds.x + slack;
  return key;
}
