/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-stack.h"
#include "generate/maze-algorithms.h"

const MazeLesson maze_lesson_growing_tree = {
  N_ ("Between Backtracker and Prim: corridors that often branch"),
  N_ ("put one cell in a list\n"
      "repeat: pick the newest cell, or any\n"
      "  if it has a new neighbour, join and add that\n"
      "  if not, drop it from the list"),
  MAZE_LIST_IS_SET,
};

MAZE_SPECIALISED gboolean
carve (MazeLattice *shared, gboolean is_square, MazeProgress *progress, GError **error)
{
  g_auto (MazeLatticeCopy) copy = maze_lattice_borrow_as (shared, is_square);
  MazeLattice *lattice = &copy.lattice;
  g_auto (MazeStack) active = { 0 };

  maze_stack_push (&active, maze_lattice_pick_cell (lattice));
  lattice->cells[active.items[0]] |= MAZE_CELL_JOINED;
  maze_lattice_list (lattice, active.items[0], TRUE);
  maze_lattice_end_step (lattice, 0, 1);
  for (guint64 n_turns = 0; active.length > 0; n_turns++)
    {
      gsize chosen = maze_lattice_take_bits (lattice, 2) != 0
                         ? active.length - 1
                         : maze_random_below (&lattice->random, active.length);
      guint32 cell = active.items[chosen];
      MazeDirection side;
      gboolean grows =
          maze_lattice_pick_side (lattice, cell, MAZE_CELL_JOINED | MAZE_CELL_BORDER, 0, &side);

      if (grows)
        {
          maze_lattice_open_door (lattice, cell, side);
          cell = maze_lattice_get_neighbour (lattice, cell, side);
          lattice->cells[cell] |= MAZE_CELL_JOINED;
          maze_stack_push (&active, cell);
        }
      else
        active.items[chosen] = maze_stack_pop (&active);
      maze_lattice_list (lattice, cell, grows);
      maze_lattice_end_step (lattice, 0, grows ? 3 : 4);
      if (!maze_progress_tick (progress, n_turns, 2 * (guint64) lattice->n_cells, error))
        return FALSE;
    }
  return TRUE;
}

MAZE_DEFINE_CARVER (growing_tree)
