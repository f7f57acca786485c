/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-algorithms.h"

const MazeLesson maze_lesson_aldous_broder = {
  N_ ("A random walk; every maze is equally likely"),
  N_ ("until all cells are joined:\n"
      "  step to a random neighbour\n"
      "  if it is new, open the door to it"),
};

MAZE_SPECIALISED gboolean
carve (MazeLattice *shared, gboolean is_square, MazeProgress *progress, GError **error)
{
  g_auto (MazeLatticeCopy) copy = maze_lattice_borrow_as (shared, is_square);
  MazeLattice *lattice = &copy.lattice;
  guint8 *cells = lattice->cells;
  guint32 cell = maze_lattice_pick_cell (lattice);

  cells[cell] |= MAZE_CELL_JOINED;
  for (guint64 n_joined = 1, n_steps = 0; n_joined < lattice->n_cells; n_steps++)
    {
      MazeDirection side = maze_lattice_pick_any_side (lattice, cell);
      guint32 next = maze_lattice_get_neighbour (lattice, cell, side);

      if (G_UNLIKELY (n_steps % 65536 == 0) &&
          !maze_progress_report (progress, n_joined, lattice->n_cells, error))
        return FALSE;
      if (G_UNLIKELY (cells[next] & MAZE_CELL_BORDER))
        continue;

      gboolean is_new = (cells[next] & MAZE_CELL_JOINED) == 0;

      if (G_UNLIKELY (is_new))
        {
          maze_lattice_open_door (lattice, cell, side);
          cells[next] |= MAZE_CELL_JOINED;
          n_joined++;
        }
      maze_lattice_end_step (lattice, cell = next, is_new ? 3 : 2);
    }
  return TRUE;
}

MAZE_DEFINE_CARVER (aldous_broder)
