/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-algorithms.h"

const MazeLesson maze_lesson_wilson = {
  N_ ("Random walks with their loops erased; every maze is equally likely"),
  N_ ("join one cell; then for each other:\n"
      "  walk at random until the maze is met\n"
      "  join that walk, without its loops"),
};

#define WAY_OUT (7 << MAZE_CELL_SPARE_SHIFT)

MAZE_SPECIALISED gboolean
carve (MazeLattice *shared, gboolean is_square, MazeProgress *progress, GError **error)
{
  g_auto (MazeLatticeCopy) copy = maze_lattice_borrow_as (shared, is_square);
  MazeLattice *lattice = &copy.lattice;
  guint8 *cells = lattice->cells;
  guint32 root = maze_lattice_cell (lattice, lattice->rows / 2, lattice->columns / 2);
  guint32 end = maze_lattice_cell (lattice, lattice->rows, 0);
  guint64 n_steps = 0;

  if (cells[root] & MAZE_CELL_BORDER)
    root = maze_lattice_pick_cell (lattice);
  cells[root] |= MAZE_CELL_JOINED;
  maze_lattice_show (lattice, root, MAZE_MARK_VISITED);
  for (guint32 first = maze_lattice_cell (lattice, 0, 0); first < end; first++)
    {
      /* Keeping only the last way out of each cell is what erases the loops. */
      for (guint32 cell = first; (cells[cell] & (MAZE_CELL_JOINED | MAZE_CELL_BORDER)) == 0;)
        {
          MazeDirection side = maze_lattice_pick_any_side (lattice, cell);
          guint32 next = maze_lattice_get_neighbour (lattice, cell, side);

          if (G_UNLIKELY (n_steps++ % 65536 == 0) &&
              !maze_progress_report (progress, first, end, error))
            return FALSE;
          if (G_UNLIKELY (cells[next] & MAZE_CELL_BORDER))
            continue;
          cells[cell] = (cells[cell] & ~WAY_OUT) | side << MAZE_CELL_SPARE_SHIFT;
          maze_lattice_end_step (lattice, cell = next, 2);
        }

      for (guint32 cell = first; (cells[cell] & (MAZE_CELL_JOINED | MAZE_CELL_BORDER)) == 0;)
        {
          MazeDirection side = cells[cell] >> MAZE_CELL_SPARE_SHIFT;

          cells[cell] |= MAZE_CELL_JOINED;
          maze_lattice_open_door (lattice, cell, side);
          maze_lattice_end_step (lattice, cell = maze_lattice_get_neighbour (lattice, cell, side),
                                 3);
        }
    }
  return TRUE;
}

MAZE_DEFINE_CARVER (wilson)
