/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/maze-game.h"
#include "render/maze-renderer.h"

/* A game as it is to be drawn. It owns nothing, and all but the first two may be zero. */
typedef struct
{
  const MazeGame *game;
  const MazePalette *palette;
  MazePoint player; /* where the player is drawn, which may be between tiles */
  gboolean is_smooth;
  gboolean has_fog;
  const MazePath *hint;
  const MazePath *walk; /* given once the game is over */
  gboolean shows_solution;
  double celebration;   /* how far that has come, up to 1 */
  cairo_surface_t *map; /* from maze_stage_make_map(), for a view that does not show all */
} MazeStage;

/* All of the maze if its tiles can have least_tile pixels, or the game is over; else the player's
 * part. */
MazeView maze_stage_get_view (const MazeStage *self, int width, int height, int least_tile);

gboolean maze_stage_needs_map (const MazeView *view);
cairo_surface_t *maze_stage_make_map (const MazeStage *self, int size);

void maze_stage_draw (const MazeStage *self, MazeRenderer *renderer, const MazeView *view,
                      cairo_t *cr);
