/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Those who move on a stage, and what they share with the rest of it. */

#pragma once

#include "core/boards/maze-cell-geometry.h"
#include "render/stage/maze-stage.h"

static inline const MazeGrid *
maze_stage_get_grid (const MazeStage *self)
{
  return self->game->round->document->grid;
}

static inline MazePoint
maze_stage_get_centre (const MazeStage *self, MazePosition position)
{
  return maze_board_get_centre (maze_stage_get_grid (self)->board, position);
}

/* Moves the origin to a point of the maze, and makes so many pixels one unit. The caller restores.
 */
static inline void
maze_stage_enter (cairo_t *cr, const MazeView *view, MazePoint point, double pixels)
{
  cairo_save (cr);
  cairo_translate (cr, view->x + point.x * view->tile, view->y + point.y * view->tile);
  cairo_scale (cr, pixels, pixels);
  cairo_new_path (cr);
}

void maze_stage_draw_monsters (const MazeStage *self, const MazeView *view, cairo_t *cr);
void maze_stage_draw_player (const MazeStage *self, const MazeView *view, cairo_t *cr);
