/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A scene's paths, laid out cell by cell, so that a part of the picture can be drawn without
 * walking them. */

#pragma once

#include "render/maze-scene.h"

/* From the lowest to the highest. */
typedef enum
{
  MAZE_TRAIL_MONSTERS,
  MAZE_TRAIL_PREVIOUS,
  MAZE_TRAIL_PATH,
} MazeTrailKind;

#define MAZE_N_TRAILS 3

/* Each plane has a byte for each index up to the last cell's, or is NULL for all zeros. */
typedef struct
{
  guint8 *arms[MAZE_N_TRAILS]; /* 1 << MazeDirection for each move by which a path comes or goes */
  guint8 *arrows;              /* here and there along the path, 1 + the move that it makes */

  /*< private >*/
  const MazeBoard *board;
  GPtrArray *paths[MAZE_N_TRAILS];
} MazeTrails;

/* Begin with all zeros. Paths that are the same as last time cost nothing. */
void maze_trails_update (MazeTrails *self, const MazeScene *scene);
void maze_trails_clear (MazeTrails *self);

static inline guint
maze_trails_get_arms (const MazeTrails *self, MazeTrailKind kind, MazeIndex index)
{
  return self->arms[kind] != NULL ? self->arms[kind][index] : 0;
}

static inline gsize
maze_count_cell_indices (const MazeGrid *grid)
{
  return (gsize) (grid->board->rows + 1) * grid->stride;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeTrails, maze_trails_clear)
