/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the parts of the one drawing of cells share. A tile is one unit. */

#pragma once

#include "core/maze-doors.h"
#include "render/cells/maze-ink.h"
#include "render/cells/maze-trails.h"

/* What suits a scene at one size. Lengths are in tiles. */
typedef struct
{
  double wall;
  double rim;
  double path;
  double inset; /* of the corridors of a weave; 0 where walls are shared */
  double hairline;
  double end_radius;    /* 0 for no marks */
  double name_size;     /* of levels; 0 for no names */
  const char *font;     /* of those, and of the letters on stairs; NULL for the usual one */
  gboolean has_signs;   /* on tints and the path, and at the rim */
  gboolean has_letters; /* there is room for them on stairs */
  gboolean has_few_stairs;
  gboolean has_grid;
  gboolean has_numerals;
  gboolean has_next_moves;
  gboolean has_bare_ends; /* with no arrows */
} MazeCellStyle;

typedef struct
{
  MazePosition position;
  MazeIndex index;
} MazeCell;

typedef struct
{
  const MazeScene *scene;
  const MazeGrid *grid;
  const MazeCellStyle *style;
  const MazeTrails *trails;
  MazeInk ink;
  MazeBox box;     /* what is to be drawn */
  MazeCell *cells; /* those in and around it */
  guint n_cells;
} MazeCellPainter;

/* The most that a cell reaches from its centre, across or down. */
static inline double
maze_cell_get_reach (const MazeBoard *board)
{
  static const double reaches[MAZE_N_BOARD_KINDS] = {
    [MAZE_BOARD_HEX] = 1.16, [MAZE_BOARD_TRIANGLE] = 1.74, [MAZE_BOARD_CIRCLE] = 2.1,
    [MAZE_BOARD_WEAVE] = 1,  [MAZE_BOARD_LEVELS] = 1,
  };

  return reaches[board->kind];
}

/* A cell in fog is as one that is not there. */
static inline MazeTile
maze_cell_get_shown_tile (const MazeScene *scene, MazeIndex index)
{
  return scene->seen != NULL && !scene->seen[index] ? MAZE_TILE_OUTSIDE : scene->grid->tiles[index];
}

static inline guint
maze_cell_get_tint (const MazeScene *scene, MazeIndex index)
{
  return scene->tints != NULL ? scene->tints[index] : MAZE_MARK_NONE;
}

/* Whether a move leads from one open cell to another, or is shown as if it did. */
static inline gboolean
maze_cell_is_joined (const MazeCellPainter *self, MazeIndex index, MazeDirection move)
{
  if (G_UNLIKELY (self->scene->path_crosses_walls) &&
      maze_trails_get_arms (self->trails, MAZE_TRAIL_PATH, index) & 1 << move)
    return TRUE;
  return maze_tile_is_open (self->grid->tiles[index]) &&
         maze_grid_can_step (self->grid, index, move);
}

static inline MazeColor
maze_cell_get_wall_color (const MazeScene *scene)
{
  return scene->is_thumbnail && scene->path != NULL ? scene->palette->faint_wall
                                                    : scene->palette->wall;
}
