/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-stack.h"
#include "generate/maze-algorithms.h"

#define CELL_SEEN (1 << MAZE_CELL_SPARE_SHIFT)

gboolean
maze_carve_prim (MazeLattice *lattice, MazeProgress *progress, GError **error)
{
  g_auto (MazeStack) frontier = { 0 };
  guint8 *cells = lattice->cells;

  maze_stack_push (&frontier, maze_lattice_pick_cell (lattice));
  for (guint32 n_joined = 0; frontier.length > 0; n_joined++)
    {
      guint32 chosen = maze_random_below (&lattice->random, frontier.length);
      guint32 cell = frontier.items[chosen];
      MazeDirection side;

      frontier.items[chosen] = maze_stack_pop (&frontier);
      if (maze_lattice_pick_side (lattice, cell, MAZE_CELL_JOINED, MAZE_CELL_JOINED, &side))
        maze_lattice_open_door (lattice, cell, side);
      cells[cell] |= MAZE_CELL_JOINED | CELL_SEEN;

      for (side = 0; side < MAZE_N_DIRECTIONS; side++)
        {
          guint32 neighbour = cell + lattice->offsets[side];

          if ((cells[neighbour] & (CELL_SEEN | MAZE_CELL_BORDER)) == 0)
            {
              cells[neighbour] |= CELL_SEEN;
              maze_stack_push (&frontier, neighbour);
            }
        }

      if (!maze_progress_tick (progress, n_joined, lattice->n_cells, error))
        return FALSE;
    }
  return TRUE;
}
