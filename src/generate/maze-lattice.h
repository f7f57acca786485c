/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-random.h"
#include "core/maze-step.h"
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

/* For a board of cells, what would otherwise be worked out for every cell or at every step. */
typedef struct
{
  /* For each set of sides: those sides, MAZE_MOVE_BITS each, and in the top byte how many. */
  guint32 lists[1 << MAZE_MAX_MOVES];

  /* For each of the links' choices: the sides that lead to a cell, and those that to a later one.
   */
  struct
  {
    guint8 all;
    guint8 onward;
  } sides[];
} MazeSideTables;

/* The cells of a maze that is being carved, inside a border. It is a quarter of the size of the
 * grid, which matters to algorithms that jump about in it. */
struct _MazeLattice
{
  int rows;
  int columns;
  int stride;
  int offsets[MAZE_N_SIDES];
  guint32 n_cells; /* without the border */
  guint8 *cells;
  MazeRandom random;
  guint64 bits; /* random ones, below a 1 that marks their end */

  /* On a board of cells, a cell is its index in the grid, and doors are opened right there. */
  const MazeLinks *links; /* NULL for squares */
  guint8 *tiles;
  MazeSideTables *tables;
  gboolean is_shaped;
  guint8 *ways; /* for each cell, a bit for each side that may be opened */

  /* For a viewer. */
  const MazeGrid *grid;
  MazeTrace *trace; /* nullable */
  guint32 head;
};

/* A write to a cell could change any byte as far as the compiler knows, so a tight loop works on a
 * copy that can stay in registers: g_auto (MazeLatticeCopy) copy = maze_lattice_borrow (lattice).
 */
typedef struct
{
  MazeLattice lattice;
  MazeLattice *original;
} MazeLatticeCopy;

static inline MazeLatticeCopy
maze_lattice_borrow (MazeLattice *self)
{
  return (MazeLatticeCopy){ *self, self };
}

/* For a carver that runs on every board, and is compiled once more for squares alone. */
MAZE_SPECIALISED MazeLatticeCopy
maze_lattice_borrow_as (MazeLattice *self, gboolean is_square)
{
  MazeLatticeCopy copy = { *self, self };

  if (is_square)
    copy.lattice.links = NULL;
  return copy;
}

static inline void
maze_lattice_give_back (MazeLatticeCopy *copy)
{
  *copy->original = copy->lattice;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeLatticeCopy, maze_lattice_give_back)

/* As many cells as fit in grid, with every door shut. */
MazeLattice *maze_lattice_new (const MazeGrid *grid, guint64 seed);
void maze_lattice_free (MazeLattice *self);

/* Between two cells, open or shut. */
guint32 maze_lattice_count_doors (const MazeLattice *self);

/* Opens n_loops of the n_shut doors that are still shut, or all of them, chosen evenly. */
void maze_lattice_add_loops (MazeLattice *self, guint n_loops, guint n_shut);

/* Gives each dead end, with that chance, another door. */
void maze_lattice_braid (MazeLattice *self, guint percent);

/* For maze_lattice_end_step(). */
void maze_lattice_show_step (MazeLattice *self, guint32 head, guint line);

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

static inline guint
maze_lattice_count_sides (const MazeLattice *self)
{
  return self->links == NULL ? MAZE_N_SIDES : MAZE_MAX_MOVES;
}

/* Where there is no cell to carve to, it is one with MAZE_CELL_BORDER. */
static inline guint32
maze_lattice_get_neighbour (const MazeLattice *self, guint32 cell, MazeDirection side)
{
  if (self->links == NULL)
    return cell + self->offsets[side];
  return (cell + maze_links_get (self->links, cell)->cells[side]) * (self->ways[cell] >> side & 1);
}

/* The sides that are worth a look, packed as in MazeSideTables. */
static inline guint32
maze_lattice_list_sides (const MazeLattice *self, guint32 cell)
{
  return self->links == NULL ? MAZE_N_SIDES << 24 | 03210 : self->tables->lists[self->ways[cell]];
}

static inline MazeDirection
maze_lattice_get_listed_side (guint32 list, guint place)
{
  return (list >> MAZE_MOVE_BITS * place) % MAZE_MAX_MOVES;
}

/* For a side that is listed. */
static inline guint32
maze_lattice_follow (const MazeLattice *self, guint32 cell, MazeDirection side)
{
  return cell +
         (self->links == NULL ? self->offsets : maze_links_get (self->links, cell)->cells)[side];
}

/* A bit for each side with a door to a later cell, so that every door is on one list. */
static inline guint
maze_lattice_get_own_sides (const MazeLattice *self, guint32 cell)
{
  if (self->cells[cell] & MAZE_CELL_BORDER)
    return 0;
  if (self->links != NULL)
    return self->ways[cell] & self->tables->sides[self->links->choices[cell]].onward;
  return !(self->cells[cell + self->stride] & MAZE_CELL_BORDER) << MAZE_DOWN |
         !(self->cells[cell + 1] & MAZE_CELL_BORDER) << MAZE_RIGHT;
}

static inline guint32
maze_lattice_pick_cell (MazeLattice *self)
{
  guint32 cell = 0;

  while (self->cells[cell] & MAZE_CELL_BORDER)
    {
      int number = (int) maze_random_below (&self->random, self->rows * self->columns);

      cell = maze_lattice_cell (self, number / self->columns, number % self->columns);
    }
  return cell;
}

/* One or two; a lattice takes only one of the two sizes, or the end mark would be missed. */
static inline guint
maze_lattice_take_bits (MazeLattice *self, int n_bits)
{
  if (G_UNLIKELY (self->bits <= 1))
    self->bits = maze_random_next (&self->random) >> 2 | G_GUINT64_CONSTANT (1) << 62;

  guint taken = self->bits & ((1 << n_bits) - 1);

  self->bits >>= n_bits;
  return taken;
}

/* Evenly, for a random walk. It may lead to the border. */
static inline MazeDirection
maze_lattice_pick_any_side (MazeLattice *self, guint32 cell)
{
  if (self->links == NULL)
    return maze_lattice_take_bits (self, 2);

  guint32 list = maze_lattice_list_sides (self, cell);

  return maze_lattice_get_listed_side (list, maze_random_below (&self->random, list >> 24));
}

static inline MazeIndex
maze_lattice_find_tile (const MazeLattice *self, guint32 cell)
{
  if (self->links != NULL)
    return cell;
  return maze_grid_index (self->grid, (MazePosition){ 2 * (int) (cell / self->stride) - 1,
                                                      2 * (int) (cell % self->stride) - 1 });
}

static inline void
maze_lattice_show (MazeLattice *self, guint32 cell, MazeMark mark)
{
  if (G_UNLIKELY (self->trace != NULL))
    maze_trace_add (self->trace, maze_lattice_find_tile (self, cell), MAZE_ASPECT_MARK, mark);
}

/* Puts a cell on the algorithm's list, or takes it off for good. */
static inline void
maze_lattice_list (MazeLattice *self, guint32 cell, gboolean is_listed)
{
  if (G_UNLIKELY (self->trace != NULL))
    maze_trace_list (self->trace, maze_lattice_find_tile (self, cell), is_listed);
  maze_lattice_show (self, cell, is_listed ? MAZE_MARK_FRONTIER : MAZE_MARK_VISITED);
}

/* head is the cell that the algorithm is at, or 0. */
static inline void
maze_lattice_end_step (MazeLattice *self, guint32 head, guint line)
{
  if (G_UNLIKELY (self->trace != NULL))
    {
      /* Through a copy, so that a borrowed lattice has its address nowhere. */
      MazeLattice shown = *self;

      maze_lattice_show_step (&shown, head, line);
      self->head = head;
    }
}

/* A door belongs to the cell above it or to its left. */
static inline void
maze_lattice_set_doors (MazeLattice *self, guint32 cell, guint8 doors)
{
  self->cells[cell] |= doors;
  if (G_UNLIKELY (self->trace != NULL) && doors != 0)
    maze_trace_set_tile (self->trace,
                         maze_lattice_find_tile (self, cell) +
                             (doors == MAZE_CELL_DOOR_DOWN ? self->grid->stride : 1),
                         MAZE_TILE_FLOOR);
}

static inline guint8
maze_lattice_get_door (MazeDirection side)
{
  return side == MAZE_DOWN || side == MAZE_UP ? MAZE_CELL_DOOR_DOWN : MAZE_CELL_DOOR_RIGHT;
}

static inline void
maze_lattice_open_door (MazeLattice *self, guint32 cell, MazeDirection side)
{
  if (self->links == NULL)
    {
      maze_lattice_set_doors (self, cell + MIN (self->offsets[side], 0),
                              maze_lattice_get_door (side));
      return;
    }

  MazeIndex door = cell + maze_links_get (self->links, cell)->doors[side];

  self->tiles[door] = MAZE_TILE_DOORWAY;
  if (G_UNLIKELY (self->trace != NULL))
    maze_trace_set_tile (self->trace, door, MAZE_TILE_DOORWAY);
}

static inline gboolean
maze_lattice_is_door_open (const MazeLattice *self, guint32 cell, MazeDirection side)
{
  if (self->links != NULL)
    return self->tiles[cell + maze_links_get (self->links, cell)->doors[side]] == MAZE_TILE_DOORWAY;
  return (self->cells[cell + MIN (self->offsets[side], 0)] & maze_lattice_get_door (side)) != 0;
}

/* Picks at random a side of cell whose neighbour has, of the flags in mask, exactly those in
 * wanted. Returns FALSE if there is none. */
static inline gboolean
maze_lattice_pick_side (MazeLattice *self, guint32 cell, guint8 mask, guint8 wanted,
                        MazeDirection *side)
{
  guint32 list = maze_lattice_list_sides (self, cell);
  guint sides = 0;
  guint n_sides = 0;

  /* The candidates are packed four bits each, without a branch: it would be mispredicted. */
  for (guint i = 0; i < list >> 24; i++)
    {
      MazeDirection candidate = maze_lattice_get_listed_side (list, i);
      guint fits = (self->cells[maze_lattice_follow (self, cell, candidate)] & mask) == wanted;

      sides |= (candidate * fits) << (4 * n_sides);
      n_sides += fits;
    }
  if (n_sides == 0)
    return FALSE;

  *side = sides >> (4 * maze_random_below (&self->random, n_sides)) & 7;
  return TRUE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeLattice, maze_lattice_free)
