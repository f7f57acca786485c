/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-algorithms.h"

const MazeLesson maze_lesson_backtracker = {
  N_ ("Long winding corridors with few dead ends"),
  N_ ("push one cell on a stack\n"
      "until all cells are joined:\n"
      "  if the top has a new neighbour, join and push it\n"
      "  if not, pop it"),
  MAZE_LIST_IS_STACK,
};

/* Each cell keeps the move that led to it, so going back needs no stack. */
MAZE_SPECIALISED gboolean
carve (MazeLattice *shared, gboolean is_square, MazeProgress *progress, GError **error)
{
  g_auto (MazeLatticeCopy) copy = maze_lattice_borrow_as (shared, is_square);
  MazeLattice *lattice = &copy.lattice;
  guint8 *cells = lattice->cells;
  guint32 cell = maze_lattice_pick_cell (lattice);

  cells[cell] |= MAZE_CELL_JOINED;
  maze_lattice_list (lattice, cell, TRUE);
  maze_lattice_end_step (lattice, 0, 1);
  for (guint32 n_joined = 1; n_joined < lattice->n_cells; n_joined++)
    {
      MazeDirection side;

      while (!maze_lattice_pick_side (lattice, cell, MAZE_CELL_JOINED | MAZE_CELL_BORDER, 0, &side))
        {
          maze_lattice_list (lattice, cell, FALSE);
          maze_lattice_end_step (lattice, 0, 4);
          cell = maze_lattice_get_neighbour (
              lattice, cell, maze_direction_opposite (cells[cell] >> MAZE_CELL_SPARE_SHIFT));
        }

      maze_lattice_open_door (lattice, cell, side);
      cell = maze_lattice_get_neighbour (lattice, cell, side);
      cells[cell] |= MAZE_CELL_JOINED | side << MAZE_CELL_SPARE_SHIFT;
      maze_lattice_list (lattice, cell, TRUE);
      maze_lattice_end_step (lattice, 0, 3);

      if (!maze_progress_tick (progress, n_joined, lattice->n_cells, error))
        return FALSE;
    }
  return TRUE;
}

MAZE_DEFINE_CARVER (backtracker)
