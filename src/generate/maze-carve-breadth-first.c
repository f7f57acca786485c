/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-stack.h"
#include "generate/maze-algorithms.h"

const MazeLesson maze_lesson_breadth_first = {
  N_ ("Spreads in rings, so every way leads straight to the middle"),
  N_ ("put one cell in a level\n"
      "for each cell of the level, shuffled:\n"
      "  join its new neighbours, as the next level"),
  MAZE_LIST_IS_SET,
};

MAZE_SPECIALISED gboolean
carve (MazeLattice *shared, gboolean is_square, MazeProgress *progress, GError **error)
{
  g_auto (MazeLatticeCopy) copy = maze_lattice_borrow_as (shared, is_square);
  MazeLattice *lattice = &copy.lattice;
  g_auto (MazeStack) level = { 0 };
  g_auto (MazeStack) next_level = { 0 };
  guint64 n_done = 0;

  maze_stack_push (&level, maze_lattice_pick_cell (lattice));
  lattice->cells[level.items[0]] |= MAZE_CELL_JOINED;
  maze_lattice_list (lattice, level.items[0], TRUE);
  maze_lattice_end_step (lattice, 0, 1);
  for (; level.length > 0; maze_stack_trade (&level, &next_level))
    while (level.length > 0)
      {
        guint32 cell = maze_stack_take (&level, maze_random_below (&lattice->random, level.length));

        for (MazeDirection side = 0; side < maze_lattice_count_sides (lattice); side++)
          {
            guint32 next = maze_lattice_get_neighbour (lattice, cell, side);

            if (lattice->cells[next] & (MAZE_CELL_JOINED | MAZE_CELL_BORDER))
              continue;
            lattice->cells[next] |= MAZE_CELL_JOINED;
            maze_lattice_open_door (lattice, cell, side);
            maze_lattice_list (lattice, next, TRUE);
            maze_stack_push (&next_level, next);
          }
        maze_lattice_list (lattice, cell, FALSE);
        maze_lattice_end_step (lattice, 0, 3);
        if (!maze_progress_tick (progress, n_done++, lattice->n_cells, error))
          return FALSE;
      }
  return TRUE;
}

MAZE_DEFINE_CARVER (breadth_first)
