/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-algorithms.h"

/* Each cell keeps the move that led to it, so going back needs no stack. */
gboolean
maze_carve_backtracker (MazeLattice *lattice, MazeProgress *progress, GError **error)
{
  guint8 *cells = lattice->cells;
  guint32 cell = maze_lattice_pick_cell (lattice);

  cells[cell] |= MAZE_CELL_JOINED;
  for (guint32 n_joined = 1; n_joined < lattice->n_cells; n_joined++)
    {
      MazeDirection side;

      while (!maze_lattice_pick_side (lattice, cell, MAZE_CELL_JOINED | MAZE_CELL_BORDER, 0, &side))
        cell -= lattice->offsets[cells[cell] >> MAZE_CELL_SPARE_SHIFT];

      maze_lattice_open_door (lattice, cell, side);
      cell += lattice->offsets[side];
      cells[cell] |= MAZE_CELL_JOINED | side << MAZE_CELL_SPARE_SHIFT;

      if (!maze_progress_tick (progress, n_joined, lattice->n_cells, error))
        return FALSE;
    }
  return TRUE;
}
