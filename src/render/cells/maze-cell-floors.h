/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/cells/maze-cell-painter.h"

/* What a cell is filled with: a tint, or one of these. */
enum
{
  MAZE_SHADE_ENTRANCE = MAZE_N_TINTS,
  MAZE_SHADE_EXIT,
  MAZE_SHADE_SOLID,
  MAZE_SHADE_NOTHING,
  MAZE_N_SHADES,
};

static inline guint
maze_cell_get_shade (const MazeCellPainter *self, MazeIndex index)
{
  MazeTile tile = maze_cell_get_shown_tile (self->scene, index);

  if (G_LIKELY (tile == MAZE_TILE_FLOOR) ||
      (maze_tile_is_open (tile) && self->style->end_radius > 0))
    return maze_cell_get_tint (self->scene, index);
  if (tile == MAZE_TILE_OUTSIDE)
    return MAZE_SHADE_NOTHING;
  return tile == MAZE_TILE_WALL       ? MAZE_SHADE_SOLID
         : tile == MAZE_TILE_ENTRANCE ? MAZE_SHADE_ENTRANCE
                                      : MAZE_SHADE_EXIT;
}

MazeColor maze_cell_get_shade_color (const MazeCellPainter *self, guint shade);

/* On a raster this covers all of the box. */
void maze_cell_draw_floors (MazeCellPainter *self);

/* What tells tints apart without their colours. */
void maze_cell_draw_tint_signs (MazeCellPainter *self);

/* Where a search will go next from each cell. */
void maze_cell_draw_next_moves (MazeCellPainter *self);

/* This takes the ink's cr. */
void maze_cell_draw_footprints (MazeCellPainter *self);
