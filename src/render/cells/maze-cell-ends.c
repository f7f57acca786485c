/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-cell-ends.h"

#include "render/maze-look.h"

/* From the rim. */
#define ARROW_NEAR 0.05
#define ARROW_FAR 0.85

#define ARROW_WIDTH 0.16

/* The side that faces most away from the middle of its level, and to the left or right for choice,
 * since a level has its name above it. */
int
maze_cell_find_gap (const MazeGrid *grid, const MazeCell *cell, const MazeSide *sides,
                    guint n_sides)
{
  if (G_LIKELY (grid->tiles[cell->index] <= MAZE_TILE_FLOOR))
    return -1;

  const MazeBoard *board = grid->board;
  int first_row = cell->position.row - cell->position.row % board->size.rows;
  MazePoint middle =
      board->type->has_levels
          ? maze_point_mix (
                maze_board_get_centre (board, (MazePosition){ first_row, 0 }),
                maze_board_get_centre (
                    board, (MazePosition){ first_row + board->size.rows - 1, board->columns - 1 }),
                0.5)
          : maze_board_get_middle (board);
  MazePoint inward = maze_point_aim (maze_board_get_centre (board, cell->position), middle);
  double most = -G_MAXDOUBLE;
  int gap = -1;

  for (int i = 0; i < (int) n_sides; i++)
    {
      MazePoint way = maze_side_get_gate (board, &sides[i]).way;
      double fit =
          way.x * inward.x + way.y * inward.y + fabs (way.x) * (board->type->has_rings ? 0 : 1);

      if (fit > most + 1e-6 &&
          (sides[i].move == MAZE_NO_MOVE ||
           grid->tiles[maze_grid_follow (grid, cell->index, sides[i].move)] == MAZE_TILE_OUTSIDE))
        {
          most = fit;
          gap = i;
        }
    }
  return gap;
}

gboolean
maze_cell_find_gap_gate (const MazeGrid *grid, const MazeCell *cell, MazeRay *gate)
{
  if (G_LIKELY (grid->tiles[cell->index] <= MAZE_TILE_FLOOR))
    return FALSE;

  MazeSide sides[MAZE_MAX_CELL_SIDES];
  int gap = maze_cell_find_gap (grid, cell, sides,
                                maze_board_get_outline (grid->board, cell->position, sides));

  if (gap >= 0)
    *gate = maze_side_get_gate (grid->board, &sides[gap]);
  return gap >= 0;
}

static void
draw_arrow (MazeCellPainter *self, MazeTile kind, MazeRay gate)
{
  const MazePalette *palette = self->scene->palette;
  gboolean leads_in = kind == MAZE_TILE_ENTRANCE;
  MazePoint tail = maze_point_add (gate.at, gate.way, leads_in ? -ARROW_FAR : -ARROW_NEAR);
  MazePoint tip = maze_point_add (gate.at, gate.way, leads_in ? -ARROW_NEAR : -ARROW_FAR);

  maze_ink_begin_strokes (&self->ink, leads_in ? palette->entrance : palette->exit, ARROW_WIDTH);
  maze_ink_add_line (&self->ink, tail, tip);
  maze_ink_add_chevron (&self->ink, (MazeRay){ tip, maze_point_aim (tail, tip) }, 0.28);
  maze_ink_end (&self->ink);
}

void
maze_cell_draw_ends (MazeCellPainter *self)
{
  const MazeGrid *grid = self->grid;
  double radius = self->style->end_radius;

  for (MazeTile kind = MAZE_TILE_ENTRANCE; kind <= MAZE_TILE_EXIT && radius > 0; kind++)
    for (guint i = 0; i < maze_grid_ends (grid, kind)->len; i++)
      {
        MazeIndex index = g_array_index (maze_grid_ends (grid, kind), MazeIndex, i);
        MazeCell cell = { maze_grid_position (grid, index), index };
        MazePoint centre = maze_board_get_centre (grid->board, cell.position);
        MazeRay gate;

        if (!maze_box_is_near (&self->box, centre, radius + 2) ||
            maze_cell_get_shown_tile (self->scene, index) != kind)
          continue;

        if (maze_cell_find_gap_gate (grid, &cell, &gate) && radius <= 1 &&
            !self->style->has_bare_ends)
          draw_arrow (self, kind, gate);
        maze_draw_end (self->ink.cr, self->scene->palette, kind, centre.x, centre.y, radius);
      }
}
