/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-stack.h"
#include "generate/maze-algorithms.h"

#define CELL_SEEN (1 << MAZE_CELL_SPARE_SHIFT)

const MazeLesson maze_lesson_prim = {
  N_ ("Grows outwards from one cell, with many short dead ends"),
  N_ ("put one cell in the frontier\n"
      "repeat: join any frontier cell to the maze\n"
      "  add its new neighbours to the frontier"),
  MAZE_LIST_IS_SET,
};

/* Every neighbour is pushed and the old ones taken back, which no branch can get wrong. */
MAZE_SPECIALISED void
widen_frontier (MazeLattice *lattice, MazeStack *frontier, guint32 cell)
{
  guint32 list = maze_lattice_list_sides (lattice, cell);

  for (guint i = 0; i < list >> 24; i++)
    {
      guint32 neighbour =
          maze_lattice_follow (lattice, cell, maze_lattice_get_listed_side (list, i));
      guint8 flags = lattice->cells[neighbour];

      lattice->cells[neighbour] = flags | CELL_SEEN;
      maze_stack_push (frontier, neighbour);
      frontier->length -= (flags & (CELL_SEEN | MAZE_CELL_BORDER)) != 0;
    }
}

MAZE_SPECIALISED gboolean
carve (MazeLattice *shared, gboolean is_square, MazeProgress *progress, GError **error)
{
  g_auto (MazeLatticeCopy) copy = maze_lattice_borrow_as (shared, is_square);
  g_auto (MazeStack) frontier = { 0 };
  MazeLattice *lattice = &copy.lattice;

  maze_stack_push (&frontier, maze_lattice_pick_cell (lattice));
  maze_lattice_list (lattice, frontier.items[0], TRUE);
  maze_lattice_end_step (lattice, 0, 1);
  for (guint32 n_joined = 0; frontier.length > 0; n_joined++)
    {
      guint32 cell =
          maze_stack_take (&frontier, maze_random_below (&lattice->random, frontier.length));
      gsize first_new = frontier.length;
      MazeDirection side = 0;
      gboolean can_join =
          maze_lattice_pick_side (lattice, cell, MAZE_CELL_JOINED, MAZE_CELL_JOINED, &side);

      /* Before the door opens, or reading the neighbours would wait for the choice of side. */
      widen_frontier (lattice, &frontier, cell);
      lattice->cells[cell] |= MAZE_CELL_JOINED | CELL_SEEN;
      if (can_join)
        maze_lattice_open_door (lattice, cell, side);
      maze_lattice_list (lattice, cell, FALSE);
      maze_lattice_end_step (lattice, 0, 2);

      for (gsize i = first_new; G_UNLIKELY (lattice->trace != NULL) && i < frontier.length; i++)
        maze_lattice_list (lattice, frontier.items[i], TRUE);
      maze_lattice_end_step (lattice, 0, 3);

      if (!maze_progress_tick (progress, n_joined, lattice->n_cells, error))
        return FALSE;
    }
  return TRUE;
}

MAZE_DEFINE_CARVER (prim)
