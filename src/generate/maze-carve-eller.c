/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-algorithms.h"

const MazeLesson maze_lesson_eller = {
  N_ ("Row by row, remembering only which cells of one row are joined"),
  N_ ("for each cell, row by row:\n"
      "  maybe join it to the right, if not joined yet\n"
      "  maybe open down; each set at least once\n"
      "in the last row, join all that are apart"),
};

/* The cells of a set are a ring, from left to right. Sets never cross, so two neighbours are in one
 * exactly if they follow each other in it. */
typedef struct
{
  int left;
  int right;
} Ring;

gboolean
maze_carve_eller (MazeLattice *shared, MazeProgress *progress, GError **error)
{
  g_auto (MazeLatticeCopy) copy = maze_lattice_borrow (shared);
  MazeLattice *lattice = &copy.lattice;
  g_autofree Ring *rings = g_new (Ring, lattice->columns);

  for (int column = 0; column < lattice->columns; column++)
    rings[column] = (Ring){ column, column };
  for (int row = 0; row < lattice->rows; row++)
    {
      gboolean is_last = row == lattice->rows - 1;

      if (!maze_progress_report (progress, row, lattice->rows, error))
        return FALSE;
      for (int column = 0; column < lattice->columns; column++)
        {
          guint32 cell = maze_lattice_cell (lattice, row, column);
          guint coins = maze_lattice_take_bits (lattice, 2);
          Ring *own = &rings[column];

          if ((column + 1 < lattice->columns) & (own->right != column + 1) &
              ((coins & 1) | is_last))
            {
              rings[own->right].left = own[1].left;
              rings[own[1].left].right = own->right;
              own->right = column + 1;
              own[1].left = column;
              maze_lattice_open_door (lattice, cell, MAZE_RIGHT);
              maze_lattice_end_step (lattice, cell, is_last ? 4 : 2);
            }
          if (is_last | ((own->right != column) & (coins >> 1)))
            {
              rings[own->left].right = own->right;
              rings[own->right].left = own->left;
              *own = (Ring){ column, column };
              continue;
            }
          maze_lattice_open_door (lattice, cell, MAZE_DOWN);
          maze_lattice_end_step (lattice, cell, 3);
        }
    }
  return TRUE;
}
