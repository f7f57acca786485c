/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-path.h"
#include "core/maze-trace.h"
#include "render/maze-palette.h"

typedef enum
{
  MAZE_WALLS_BLOCKS,
  MAZE_WALLS_LINES,
} MazeWallStyle;

/* What colours an open tile: a MazeMark, or one of these. Where many tiles share a pixel, the
 * lowest shows. */
enum
{
  MAZE_TINT_UNAVOIDABLE = MAZE_N_MARKS,
  MAZE_TINT_COLDEST = MAZE_TINT_UNAVOIDABLE + MAZE_N_HEATS,
  MAZE_N_TINTS,
};

/* For the share of all paths that cross a tile. */
static inline guint8
maze_tint_for_share (float share)
{
  return share > 0 ? MAZE_TINT_COLDEST - (int) (share * MAZE_N_HEATS) : MAZE_MARK_NONE;
}

static inline guint8 *
maze_tints_for_shares (const float *shares, gsize n_indices)
{
  guint8 *tints = g_malloc (n_indices);

  for (gsize i = 0; i < n_indices; i++)
    tints[i] = maze_tint_for_share (shares[i]);
  return tints;
}

/* What there is to draw. It owns nothing, and all but the grid and the palette may be zero. */
typedef struct
{
  const MazeGrid *grid;
  const MazePalette *palette;
  MazeWallStyle wall_style;
  gboolean shows_grid;
  gboolean is_thumbnail;
  gboolean is_for_file; /* so nothing is simplified to save time */
  const guint8 *tints;  /* for each index of grid */
  const MazePath *path;
  const MazePath *previous_path;
  const MazeAmount *g; /* numbers for the tiles, as in a trace */
  const MazeAmount *h;
  MazeLowering lowering;
  const guint8 *next_moves; /* for each index, 1 + the move that a search will try next; or 0 */
  const guint8 *seen_walls; /* for each index, whether the mouse has seen it; the rest is faint */
  MazeTracedMouse mouse;
  const MazePosition *wrong_tile;
  const GPtrArray *monsters; /* their routes, as MazePath */
  const guint8 *prints;      /* these two as in a MazeGame; they need tiles of a few pixels */
  const guint8 *seen;
  const GArray *sketch; /* MazeArea: what a tool is about to make sketch_tile */
  const MazeArea *selection;
  const GArray *cuts; /* MazeIndex: walls that are in the way */
  MazeTile sketch_tile;
  guint sketch_ground;
  gboolean path_crosses_walls; /* which then show as floor */
  gboolean shows_marker;
  double marker;             /* in steps along path */
  gboolean counts_from_zero; /* in the names of levels */
} MazeScene;

/* In tiles: how large a number or the mouse may be drawn. */
static inline double
maze_scene_get_cell_size (const MazeScene *self)
{
  if (!maze_grid_is_square (self->grid))
    return 1.4;
  return self->mouse.is_in_cells && self->wall_style == MAZE_WALLS_LINES ? 1.8 : 1;
}

static inline MazeWallStyle
maze_wall_style_suiting (const MazeGrid *grid)
{
  return !maze_grid_is_square (grid) || maze_grid_is_lattice (grid) ? MAZE_WALLS_LINES
                                                                    : MAZE_WALLS_BLOCKS;
}
