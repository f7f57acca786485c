/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-algorithms.h"

const MazeLesson maze_lesson_sidewinder = {
  N_ ("Runs along each row, each with one way up"),
  N_ ("open the top row; then in each other:\n"
      "  go on to the right while a coin says so\n"
      "  open upwards from one cell of that run"),
};

gboolean
maze_carve_sidewinder (MazeLattice *shared, MazeProgress *progress, GError **error)
{
  g_auto (MazeLatticeCopy) copy = maze_lattice_borrow (shared);
  MazeLattice *lattice = &copy.lattice;
  g_autofree guint32 *run_ends = g_new (guint32, lattice->columns + 1);

  for (int row = 0; row < lattice->rows; row++)
    {
      guint32 first = maze_lattice_cell (lattice, row, 0);
      guint n_runs = 0;

      if (!maze_progress_report (progress, row, lattice->rows, error))
        return FALSE;

      /* All coins of a row first, so that none of them is a branch. */
      for (guint32 cell = first; cell < first + lattice->columns - 1; cell++)
        {
          gboolean goes_on = maze_lattice_take_bits (lattice, 1) | (row == 0);

          maze_lattice_set_doors (lattice, cell, goes_on * MAZE_CELL_DOOR_RIGHT);
          maze_lattice_end_step (lattice, cell, row == 0 ? 1 : 2);
          run_ends[n_runs] = cell + 1;
          n_runs += !goes_on;
        }
      run_ends[n_runs++] = first + lattice->columns;

      for (guint run = 0; run < n_runs && row > 0; first = run_ends[run++])
        {
          guint32 cell = first + maze_random_below (&lattice->random, run_ends[run] - first);

          maze_lattice_open_door (lattice, cell, MAZE_UP);
          maze_lattice_end_step (lattice, cell, 3);
        }
    }
  return TRUE;
}
