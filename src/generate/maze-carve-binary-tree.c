/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-algorithms.h"

const MazeLesson maze_lesson_binary_tree = {
  N_ ("A coin for each cell; the simplest, with a strong slant"),
  N_ ("for each cell:\n"
      "  toss a coin, and open right or down\n"
      "  at an edge, open the one that is there"),
};

gboolean
maze_carve_binary_tree (MazeLattice *shared, MazeProgress *progress, GError **error)
{
  g_auto (MazeLatticeCopy) copy = maze_lattice_borrow (shared);
  MazeLattice *lattice = &copy.lattice;

  for (int row = 0; row < lattice->rows; row++)
    {
      gboolean is_last = row == lattice->rows - 1;
      guint32 last = maze_lattice_cell (lattice, row, lattice->columns - 1);

      if (!maze_progress_report (progress, row, lattice->rows, error))
        return FALSE;
      for (guint32 cell = maze_lattice_cell (lattice, row, 0); cell < last; cell++)
        {
          maze_lattice_set_doors (lattice, cell,
                                  maze_lattice_take_bits (lattice, 1) | is_last
                                      ? MAZE_CELL_DOOR_RIGHT
                                      : MAZE_CELL_DOOR_DOWN);
          maze_lattice_end_step (lattice, cell, is_last ? 3 : 2);
        }
      maze_lattice_set_doors (lattice, last, is_last ? 0 : MAZE_CELL_DOOR_DOWN);
      maze_lattice_end_step (lattice, last, 3);
    }
  return TRUE;
}
