/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a board of cells lies in a grid's bytes.
 *
 * The cells are in the top left corner, at their own positions. Beside and below them are copies of
 * that area, one for each pair of opposite moves, and a byte there is a door: MAZE_TILE_WALL if it
 * is shut or there is none, and MAZE_TILE_DOORWAY if it is open. Neither is an open tile, so what
 * looks at all tiles sees only cells; and undo, traces and snapshots need to know nothing of doors.
 */

#pragma once

#include "core/maze-board.h"

/* From a cell's index to that of each neighbour, and of the door to it; 0 where there is none. */
typedef struct
{
  gint32 cells[MAZE_MAX_MOVES];
  gint32 doors[MAZE_MAX_MOVES];
} MazeOffsets;

/* Most cells have the same offsets as many others, so that two bytes a cell tell them all. It
 * never changes, and copies of a grid share it. */
typedef struct
{
  guint16 *choices; /* for each index, its row of offsets; 0, which has none, for what is no cell */
  MazeOffsets *offsets;
  guint n_offsets;
} MazeLinks;

/* The rows and columns of a grid that holds the board. */
MazePosition maze_links_measure_grid (const MazeBoard *board);

MazeLinks *maze_links_new (const MazeBoard *board);
MazeLinks *maze_links_ref (MazeLinks *self);
void maze_links_unref (MazeLinks *self);

static inline const MazeOffsets *
maze_links_get (const MazeLinks *self, guint32 index)
{
  return &self->offsets[self->choices[index]];
}
