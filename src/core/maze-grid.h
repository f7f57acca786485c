/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/boards/maze-links.h"
#include "core/maze-limits.h"

typedef enum
{
  MAZE_TILE_WALL,
  MAZE_TILE_OUTSIDE, /* a wall that is not drawn */
  MAZE_TILE_FLOOR,
  MAZE_TILE_ENTRANCE,
  MAZE_TILE_EXIT,
} MazeTile;

#define MAZE_N_TILES 5

/* An open door between two cells is a wall that is not drawn. */
#define MAZE_TILE_DOORWAY MAZE_TILE_OUTSIDE

/* A place in MazeGrid.tiles. Indices rise in reading order. */
typedef guint32 MazeIndex;

/* For those who pack other things beside them: what a row or a column takes, and what an index, or
 * the steps of a path. */
#define MAZE_SIDE_BITS 14
#define MAZE_INDEX_BITS (2 * MAZE_SIDE_BITS)

G_STATIC_ASSERT (MAZE_MAX_SIDE + 2 <= 1 << MAZE_SIDE_BITS);
G_STATIC_ASSERT (MAZE_INDEX_BITS + 4 <= 32);

/* A rectangle of tiles, a byte each, inside a border of MAZE_TILE_OUTSIDE that spares algorithms
 * all checks of bounds. A grid with more than one reference never changes, so threads may share
 * it. The fields are there to be read.
 *
 * On a board of cells the rectangle holds the doors too, so its size is not the maze's. */
typedef struct
{
  gatomicrefcount ref_count;
  int rows;
  int columns;
  int stride;
  int offsets[MAZE_MAX_MOVES]; /* to the tiles around; to walk, use maze-step.h */
  const MazeBoard *board;
  MazeLinks *links; /* NULL for squares */
  gsize n_indices;
  guint8 *tiles;
  guint8 *ground;    /* laid out as the tiles, or NULL if all of it is 1 */
  GArray *entrances; /* MazeIndex, in reading order */
  GArray *exits;
} MazeGrid;

/* Fails if a side is empty or past the limit. */
gboolean maze_grid_check_size (gint64 rows, gint64 columns, GError **error);

/* All walls, with no diagonals. */
MazeGrid *maze_grid_new (int rows, int columns);

/* Floor inside a frame of walls. */
MazeGrid *maze_grid_new_room (int rows, int columns);

MazeGrid *maze_grid_ref (MazeGrid *self);
void maze_grid_unref (MazeGrid *self);

/* Trades the caller's reference for one to a grid that nobody else sees. */
MazeGrid *maze_grid_make_writable (MazeGrid *self) G_GNUC_WARN_UNUSED_RESULT;

/* An open tile keeps the ground that was there, and any other loses it. */
void maze_grid_set (MazeGrid *self, MazeIndex index, MazeTile tile);

/* A board of cells has no such rule, and stays as it is. */
void maze_grid_set_diagonals (MazeGrid *self, MazeDiagonals diagonals);

/* ground is from 1 to MAZE_MAX_GROUND. The plane is made when it is first needed. */
void maze_grid_set_ground (MazeGrid *self, MazeIndex index, guint ground);

/* For those who fill in much ground: the plane, which is made, all 1, if there is none. */
guint8 *maze_grid_ensure_ground (MazeGrid *self);

/* Whether any open tile has ground above 1. A plane may be there without that, so this searches. */
gboolean maze_grid_has_ground (const MazeGrid *self);

/* Whether a path's cost can differ from its steps, through ground or long diagonals. */
gboolean maze_grid_has_costs (const MazeGrid *self);

/* Makes the tile at index the one entrance, or exit, and turns the others into floor. */
void maze_grid_replace_ends (MazeGrid *self, MazeTile kind, MazeIndex index);

/* For those who fill a new grid through its tiles: lists the entrances and exits anew. */
void maze_grid_find_ends (MazeGrid *self);

void maze_grid_swap_wall_and_floor (MazeGrid *self, MazeArea area);

/* In tiles, board, and the ground of the open tiles. */
gboolean maze_grid_equal (const MazeGrid *a, const MazeGrid *b);

/* Whether any tile, or any cell, is MAZE_TILE_OUTSIDE. */
gboolean maze_grid_is_shaped (const MazeGrid *self);

/* Whether there are cells at every other row and column, with posts between them. */
gboolean maze_grid_is_lattice (const MazeGrid *self);

static inline gboolean
maze_tile_is_open (MazeTile tile)
{
  return tile >= MAZE_TILE_FLOOR;
}

static inline gboolean
maze_grid_is_square (const MazeGrid *self)
{
  return self->links == NULL;
}

/* The rows and columns of tiles that its picture takes. */
static inline MazePosition
maze_grid_get_extent (const MazeGrid *self)
{
  return maze_grid_is_square (self) ? (MazePosition){ self->rows, self->columns }
                                    : (MazePosition){ self->board->height, self->board->width };
}

static inline gboolean
maze_grid_contains (const MazeGrid *self, MazePosition position)
{
  return position.row >= 0 && position.row < self->rows && position.column >= 0 &&
         position.column < self->columns;
}

static inline MazeArea
maze_grid_get_area (const MazeGrid *self)
{
  return (MazeArea){ .end = { self->rows, self->columns } };
}

static inline MazeIndex
maze_grid_index (const MazeGrid *self, MazePosition position)
{
  return (MazeIndex) ((position.row + 1) * self->stride + position.column + 1);
}

static inline MazePosition
maze_grid_position (const MazeGrid *self, MazeIndex index)
{
  return (MazePosition){ (int) (index / self->stride) - 1, (int) (index % self->stride) - 1 };
}

static inline guint8 *
maze_grid_row (const MazeGrid *self, int row)
{
  return self->tiles + maze_grid_index (self, (MazePosition){ row, 0 });
}

/* Any position may be asked for: beyond the edge lies MAZE_TILE_OUTSIDE. */
static inline MazeTile
maze_grid_get (const MazeGrid *self, MazePosition position)
{
  return maze_grid_contains (self, position) ? self->tiles[maze_grid_index (self, position)]
                                             : MAZE_TILE_OUTSIDE;
}

/* From 1 to MAZE_MAX_GROUND. It means nothing for a tile that is not open. */
static inline guint
maze_grid_get_ground (const MazeGrid *self, MazeIndex index)
{
  return self->ground != NULL ? self->ground[index] : 1;
}

static inline MazeDiagonals
maze_grid_get_diagonals (const MazeGrid *self)
{
  return self->board->diagonals;
}

/* The list that holds tiles of this kind, or NULL for a kind that is no end. */
static inline GArray *
maze_grid_ends (const MazeGrid *self, MazeTile tile)
{
  if (tile == MAZE_TILE_ENTRANCE)
    return self->entrances;
  return tile == MAZE_TILE_EXIT ? self->exits : NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeGrid, maze_grid_unref)
