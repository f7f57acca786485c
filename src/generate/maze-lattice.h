/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-random.h"
#include "generate/maze-generator.h"

/* A cell is a byte of these flags. The bits from MAZE_CELL_SPARE_SHIFT up are the generator's. */
enum
{
  MAZE_CELL_DOOR_DOWN = 1 << 0,
  MAZE_CELL_DOOR_RIGHT = 1 << 1,
  MAZE_CELL_BORDER = 1 << 2,
  MAZE_CELL_JOINED = 1 << 3,
  MAZE_CELL_SPARE_SHIFT = 4,
};

/* The cells of a maze that is being carved, inside a border. It is a quarter of the size of the
 * grid, which matters to algorithms that jump about in it. */
struct _MazeLattice
{
  int rows;
  int columns;
  int stride;
  int offsets[MAZE_N_DIRECTIONS];
  guint32 n_cells; /* without the border */
  guint8 *cells;
  MazeRandom random;
};

/* As many cells as fit in grid, with every door shut. */
MazeLattice *maze_lattice_new (const MazeGrid *grid, guint64 seed);
void maze_lattice_free (MazeLattice *self);

/* Opens n_loops of the n_shut doors that are still shut, or all of them, chosen evenly. */
void maze_lattice_add_loops (MazeLattice *self, guint n_loops, guint n_shut);

/* Lays floor on the cells and open doors, in a grid of walls. */
void maze_lattice_draw (const MazeLattice *self, MazeGrid *grid);

/* How many cells fit along a side of this many tiles. */
static inline int
maze_lattice_count_cells (int tiles)
{
  return (tiles - 1) / 2;
}

static inline guint32
maze_lattice_cell (const MazeLattice *self, int row, int column)
{
  return (row + 1) * self->stride + column + 1;
}

static inline guint32
maze_lattice_pick_cell (MazeLattice *self)
{
  int number = (int) maze_random_below (&self->random, self->n_cells);

  return maze_lattice_cell (self, number / self->columns, number % self->columns);
}

static inline void
maze_lattice_open_door (MazeLattice *self, guint32 cell, MazeDirection side)
{
  /* A door belongs to the cell above it or to its left. */
  guint32 owner = cell + MIN (self->offsets[side], 0);

  self->cells[owner] |=
      side == MAZE_DOWN || side == MAZE_UP ? MAZE_CELL_DOOR_DOWN : MAZE_CELL_DOOR_RIGHT;
}

/* Picks at random a side of cell whose neighbour has, of the flags in mask, exactly those in
 * wanted. Returns FALSE if there is none. */
static inline gboolean
maze_lattice_pick_side (MazeLattice *self, guint32 cell, guint8 mask, guint8 wanted,
                        MazeDirection *side)
{
  guint sides = 0;
  guint n_sides = 0;

  /* The candidates are packed two bits each, without a branch: it would be mispredicted. */
  for (guint candidate = 0; candidate < MAZE_N_DIRECTIONS; candidate++)
    {
      guint fits = (self->cells[cell + self->offsets[candidate]] & mask) == wanted;

      sides |= (candidate * fits) << (2 * n_sides);
      n_sides += fits;
    }
  if (n_sides == 0)
    return FALSE;

  *side = sides >> (2 * maze_random_below (&self->random, n_sides)) & 3;
  return TRUE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeLattice, maze_lattice_free)
