/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-cell-walls.h"

#include "render/art/maze-art.h"
#include "render/cells/maze-cell-ends.h"

#define LEAVES_PER_TILE 2.6
#define BRICK_LENGTH 0.8

/* Each of MazeSide. */
typedef struct
{
  GArray *grid;
  GArray *walls;
  GArray *rim;
} Sides;

/* Where a side goes, or NULL. Of two cells, the first in the grid speaks for both. */
static GArray *
sort_side (const MazeCellPainter *self, const Sides *sides, MazeIndex index, MazeDirection move)
{
  MazeIndex next = move != MAZE_NO_MOVE ? maze_grid_follow (self->grid, index, move) : MAZE_NOWHERE;

  if (self->grid->tiles[next] == MAZE_TILE_OUTSIDE)
    return sides->rim;
  if (next < index && maze_cell_get_shown_tile (self->scene, next) != MAZE_TILE_OUTSIDE)
    return NULL;
  if (maze_cell_is_joined (self, index, move))
    return self->style->has_grid ? sides->grid : NULL;
  return sides->walls;
}

static void
sort_sides (const MazeCellPainter *self, const Sides *sides, const MazeCell *cell)
{
  MazeSide outline[MAZE_MAX_CELL_SIDES];
  guint n_sides = maze_board_get_outline (self->grid->board, cell->position, outline);
  int gap = maze_cell_find_gap (self->grid, cell, outline, n_sides);

  for (int i = 0; i < (int) n_sides; i++)
    {
      GArray *list = i != gap ? sort_side (self, sides, cell->index, outline[i].move) : NULL;

      if (list != NULL)
        g_array_append_val (list, outline[i]);
    }
}

static void
stroke (MazeCellPainter *self, const GArray *sides, MazeColor color, double width)
{
  maze_ink_begin_strokes (&self->ink, color, width);
  for (guint i = 0; i < sides->len; i++)
    maze_ink_add_side (&self->ink, self->grid->board, &g_array_index (sides, MazeSide, i));
  maze_ink_end (&self->ink);
}

/* From -1 to 1, and always the same at one place. */
static double
scatter (MazePoint at, guint seed)
{
  guint32 mixed =
      ((guint) (at.x * 9.7) * 7919U + (guint) (at.y * 9.7) + seed * 104729U) * 2654435761U;

  return (double) ((mixed ^ mixed >> 15) * 2246822519U >> 24) / 127.5 - 1;
}

/* Dots along the walls, which stray by up to spread. */
static void
strew (MazeCellPainter *self, const GArray *sides, MazeColor color, double size, double spread,
       guint seed)
{
  maze_ink_begin_strokes (&self->ink, color, size);
  for (guint i = 0; i < sides->len; i++)
    {
      MazeCurve curve =
          maze_curve_along_side (self->grid->board, &g_array_index (sides, MazeSide, i));
      int n_dots = (int) (maze_point_distance (curve.from, curve.to) * LEAVES_PER_TILE);

      for (int dot = 0; dot < n_dots; dot++)
        {
          MazePoint at = maze_curve_get_point (&curve, (dot + 0.5) / n_dots);

          maze_ink_add_dot (
              &self->ink,
              maze_point_add (at, (MazePoint){ scatter (at, seed), scatter (at, seed + 1) },
                              spread));
        }
    }
  maze_ink_end (&self->ink);
}

static void
draw_hedges (MazeCellPainter *self, const GArray *sides, MazeColor leaf)
{
  MazeColor wall = self->scene->palette->wall;
  double width = self->style->wall;

  stroke (self, sides, wall, width * 0.85);
  strew (self, sides, wall, width * 0.85, width * 0.18, 0);
  strew (self, sides, maze_color_mix (wall, leaf, 100), width * 0.42, width * 0.22, 2);
  strew (self, sides, maze_color_mix (wall, leaf, 200), width * 0.24, width * 0.27, 4);
}

static void
draw_masonry (MazeCellPainter *self, const GArray *sides)
{
  MazeColor wall = self->scene->palette->wall;
  MazeColor mortar = maze_color_mix (wall, 0, 140);
  double width = self->style->wall;

  stroke (self, sides, mortar, width);
  stroke (self, sides, wall, width * 0.8);
  maze_ink_begin_strokes (&self->ink, mortar, width * 0.1);
  for (guint i = 0; i < sides->len; i++)
    {
      MazeCurve curve =
          maze_curve_along_side (self->grid->board, &g_array_index (sides, MazeSide, i));
      MazePoint across = maze_point_turn_right (maze_point_aim (curve.from, curve.to));
      int n_joints = (int) lround (maze_point_distance (curve.from, curve.to) / BRICK_LENGTH);

      for (int joint = 0; joint < n_joints; joint++)
        {
          MazePoint at = maze_curve_get_point (&curve, (joint + 0.5) / n_joints);

          maze_ink_add_line (&self->ink, maze_point_add (at, across, -0.42 * width),
                             maze_point_add (at, across, 0.42 * width));
        }
    }
  maze_ink_end (&self->ink);
}

void
maze_cell_draw_walls (MazeCellPainter *self)
{
  const MazePalette *palette = self->scene->palette;
  g_autoptr (GArray) grid = g_array_new (FALSE, FALSE, sizeof (MazeSide));
  g_autoptr (GArray) walls = g_array_sized_new (FALSE, FALSE, sizeof (MazeSide), 2 * self->n_cells);
  g_autoptr (GArray) rim = g_array_new (FALSE, FALSE, sizeof (MazeSide));
  gboolean is_themed = palette->art->draw_wall != NULL && self->style->has_signs;
  Sides sides = { grid, walls, is_themed ? walls : rim };

  for (const MazeCell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    if (maze_cell_get_shown_tile (self->scene, cell->index) != MAZE_TILE_OUTSIDE)
      sort_sides (self, &sides, cell);

  stroke (self, grid, palette->grid_line, self->style->hairline);
  if (is_themed && palette->art->leaf != 0)
    draw_hedges (self, walls, palette->art->leaf);
  else if (is_themed)
    draw_masonry (self, walls);
  else
    stroke (self, walls, maze_cell_get_wall_color (self->scene), self->style->wall);
  stroke (self, rim, maze_cell_get_wall_color (self->scene), self->style->rim);
}
