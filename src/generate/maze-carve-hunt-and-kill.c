/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-algorithms.h"

const MazeLesson maze_lesson_hunt_and_kill = {
  N_ ("Walks until it is stuck, then hunts for a new start"),
  N_ ("until all cells are joined:\n"
      "  walk on to a random new neighbour\n"
      "  if stuck, join the first new cell by the maze"),
};

gboolean
maze_carve_hunt_and_kill (MazeLattice *shared, MazeProgress *progress, GError **error)
{
  g_auto (MazeLatticeCopy) copy = maze_lattice_borrow_as (shared, TRUE);
  MazeLattice *lattice = &copy.lattice;
  guint8 *cells = lattice->cells;

  /* From the corner, the first new cell always has a joined one before it: no hunt goes back. */
  guint32 hunted = maze_lattice_cell (lattice, 0, 0);
  guint32 cell = hunted;

  cells[cell] |= MAZE_CELL_JOINED;
  for (guint32 n_joined = 1; n_joined < lattice->n_cells; n_joined++)
    {
      MazeDirection side = 0;
      gboolean can_walk =
          maze_lattice_pick_side (lattice, cell, MAZE_CELL_JOINED | MAZE_CELL_BORDER, 0, &side);

      if (!can_walk)
        {
          while (cells[hunted] & (MAZE_CELL_JOINED | MAZE_CELL_BORDER))
            hunted++;
          maze_lattice_pick_side (lattice, cell = hunted, MAZE_CELL_JOINED, MAZE_CELL_JOINED,
                                  &side);
        }
      maze_lattice_open_door (lattice, cell, side);
      cell += can_walk ? lattice->offsets[side] : 0;
      cells[cell] |= MAZE_CELL_JOINED;
      maze_lattice_end_step (lattice, cell, can_walk ? 2 : 3);
      if (!maze_progress_tick (progress, n_joined, lattice->n_cells, error))
        return FALSE;
    }
  return TRUE;
}
