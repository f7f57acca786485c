/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-lattice.h"

#include "platform/maze-memory.h"

#include <string.h>

MazeLattice *
maze_lattice_new (const MazeGrid *grid, guint64 seed)
{
  MazeLattice *self = g_new0 (MazeLattice, 1);

  self->rows = maze_lattice_count_cells (grid->rows);
  self->columns = maze_lattice_count_cells (grid->columns);
  self->stride = self->columns + 2;
  self->offsets[MAZE_DOWN] = self->stride;
  self->offsets[MAZE_LEFT] = -1;
  self->offsets[MAZE_RIGHT] = 1;
  self->offsets[MAZE_UP] = -self->stride;
  self->grid = grid;
  self->n_cells = self->rows * self->columns;
  self->random = (MazeRandom){ seed };

  gsize n_bytes = (gsize) (self->rows + 2) * self->stride;

  self->cells = memset (maze_allocate_scattered (n_bytes, 1), MAZE_CELL_BORDER, n_bytes);
  for (int row = 0; row < self->rows; row++)
    memset (self->cells + maze_lattice_cell (self, row, 0), 0, self->columns);
  return self;
}

void
maze_lattice_free (MazeLattice *self)
{
  g_free (self->cells);
  g_free (self->ways);
  g_free (self->tables);
  g_free (self);
}

guint32
maze_lattice_count_doors (const MazeLattice *self)
{
  const guint8 *cells = self->cells;
  gsize end = maze_lattice_cell (self, self->rows, 0) - 1;
  guint32 n_doors = 0;

  for (gsize cell = 0; self->links != NULL && cell < end; cell++)
    n_doors += self->tables->lists[self->ways[cell]] >> 24;
  if (self->links != NULL)
    return n_doors / 2;

  for (gsize cell = 0; cell < end; cell++)
    n_doors += (((cells[cell] | cells[cell + 1]) & MAZE_CELL_BORDER) == 0) +
               (((cells[cell] | cells[cell + self->stride]) & MAZE_CELL_BORDER) == 0);
  return n_doors;
}

/* Selection sampling: each door opens with the chance that leaves the right number for the rest. */
void
maze_lattice_add_loops (MazeLattice *self, guint n_loops, guint n_shut)
{
  n_loops = MIN (n_loops, n_shut);

  for (guint32 cell = maze_lattice_cell (self, 0, 0); n_loops > 0; cell++)
    for (guint door = MAZE_CELL_DOOR_DOWN; door <= MAZE_CELL_DOOR_RIGHT; door++)
      {
        guint32 beyond = cell + (door == MAZE_CELL_DOOR_DOWN ? self->stride : 1);

        if (n_loops == 0 || (self->cells[cell] & (door | MAZE_CELL_BORDER)) != 0 ||
            (self->cells[beyond] & MAZE_CELL_BORDER) != 0)
          continue;
        if (maze_random_below (&self->random, n_shut--) < n_loops)
          {
            maze_lattice_set_doors (self, cell, door);
            n_loops--;
          }
      }
}

void
maze_lattice_draw (const MazeLattice *self, MazeGrid *grid)
{
  gsize columns = self->columns;

  for (int row = 0; row < self->rows; row++)
    {
      const guint8 *cells = self->cells + maze_lattice_cell (self, row, 0);
      guint8 *level = maze_grid_row (grid, 2 * row + 1) + 1;
      guint8 *below = maze_grid_row (grid, 2 * row + 2) + 1;

      for (gsize column = 0; column < columns; column++)
        {
          guint8 cell = cells[column];

          level[2 * column] = MAZE_TILE_FLOOR;
          level[2 * column + 1] = cell & MAZE_CELL_DOOR_RIGHT ? MAZE_TILE_FLOOR : MAZE_TILE_WALL;
          below[2 * column] = cell & MAZE_CELL_DOOR_DOWN ? MAZE_TILE_FLOOR : MAZE_TILE_WALL;
          below[2 * column + 1] = MAZE_TILE_WALL;
        }
    }
}

void
maze_lattice_show_step (MazeLattice *self, guint32 head, guint line)
{
  if (self->head != 0)
    maze_lattice_show (self, self->head,
                       self->cells[self->head] & MAZE_CELL_JOINED ? MAZE_MARK_VISITED
                                                                  : MAZE_MARK_NONE);
  if (head != 0)
    maze_lattice_show (self, head, MAZE_MARK_FRONTIER);
  self->head = head;
  maze_trace_end_step (self->trace, line);
}

static guint
count_doors (const MazeLattice *self, guint32 cell)
{
  guint n_doors = 0;

  for (MazeDirection side = 0; side < maze_lattice_count_sides (self); side++)
    n_doors += maze_lattice_is_door_open (self, cell, side);
  return n_doors;
}

/* Towards another dead end where there is one, which mends two with one door. */
void
maze_lattice_braid (MazeLattice *self, guint percent)
{
  for (guint32 cell = maze_lattice_cell (self, 0, 0);
       percent > 0 && cell < maze_lattice_cell (self, self->rows, 0); cell++)
    {
      MazeDirection best = 0;
      guint best_merit = 0;

      if ((self->cells[cell] & MAZE_CELL_BORDER) != 0 || count_doors (self, cell) != 1 ||
          maze_random_below (&self->random, 100) >= percent)
        continue;

      for (MazeDirection side = 0; side < maze_lattice_count_sides (self); side++)
        {
          guint32 next = maze_lattice_get_neighbour (self, cell, side);

          if ((self->cells[next] & MAZE_CELL_BORDER) != 0 ||
              maze_lattice_is_door_open (self, cell, side))
            continue;

          guint merit =
              1 + maze_random_below (&self->random, 100) + 100 * (count_doors (self, next) == 1);

          best = merit > best_merit ? side : best;
          best_merit = MAX (merit, best_merit);
        }
      if (best_merit > 0)
        maze_lattice_open_door (self, cell, best);
    }
}
