/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "generate/maze-lattice.h"

#include <glib/gi18n.h>

/* The functions and lessons of the table in maze-generator.c, one to a file. */

#define MAZE_DECLARE_CARVER(name)                                                                  \
  gboolean maze_carve_##name (MazeLattice *lattice, MazeProgress *progress, GError **error);       \
  extern const MazeLesson maze_lesson_##name

/* Makes a carver for every board of a MAZE_SPECIALISED function called carve(), whose second
 * parameter is is_square. */
#define MAZE_DEFINE_CARVER(name)                                                                   \
  gboolean maze_carve_##name (MazeLattice *lattice, MazeProgress *progress, GError **error)        \
  {                                                                                                \
    return lattice->links == NULL ? carve (lattice, TRUE, progress, error)                         \
                                  : carve (lattice, FALSE, progress, error);                       \
  }

#define MAZE_DECLARE_FILLER(name)                                                                  \
  gboolean maze_fill_##name (MazeFilling *self, GError **error);                                   \
  extern const MazeLesson maze_lesson_##name

/* What a generator that does not carve a lattice works with. */
struct _MazeFilling
{
  MazeGrid *grid;
  const MazeRecipe *recipe;
  MazeRandom random;
  MazeTrace *trace;
  MazeProgress *progress;
  const MazeGrid *mask; /* nullable */
};

/* Ends a step that has changed some rows. */
static inline void
maze_filling_end_step (MazeFilling *self, int first_row, int end_row, guint line)
{
  if (self->trace != NULL)
    maze_trace_catch_up (self->trace, self->grid, first_row, end_row, line);
}

static inline void
maze_filling_set (MazeFilling *self, MazeIndex index, MazeTile tile)
{
  self->grid->tiles[index] = tile;
  if (G_UNLIKELY (self->trace != NULL))
    maze_trace_set_tile (self->trace, index, tile);
}

/* Makes each tile inside the frame a wall with that chance. */
gboolean maze_filling_scatter (MazeFilling *self, guint percent, GError **error);

MAZE_DECLARE_CARVER (aldous_broder);
MAZE_DECLARE_CARVER (backtracker);
MAZE_DECLARE_CARVER (binary_tree);
MAZE_DECLARE_CARVER (breadth_first);
MAZE_DECLARE_CARVER (division);
MAZE_DECLARE_CARVER (eller);
MAZE_DECLARE_CARVER (growing_tree);
MAZE_DECLARE_CARVER (hunt_and_kill);
MAZE_DECLARE_CARVER (kruskal);
MAZE_DECLARE_CARVER (prim);
MAZE_DECLARE_CARVER (sidewinder);
MAZE_DECLARE_CARVER (wilson);
MAZE_DECLARE_FILLER (caves);
MAZE_DECLARE_FILLER (labyrinth);
MAZE_DECLARE_FILLER (noise);
MAZE_DECLARE_FILLER (rooms);
