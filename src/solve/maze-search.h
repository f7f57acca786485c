/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/maze-solver.h"

/* What solvers share: a note on each tile, and the bookkeeping that goes with it. A solver returns
 * FALSE only when it is cancelled, and otherwise ends once found is set or nothing is left. */

/* A note is a byte: a MazeMark, these flags, and the move that led to the tile. */
enum
{
  MAZE_NOTE_MARK = 3,
  MAZE_NOTE_CLOSED = 1 << 2, /* a wall, or an entrance, which no path may step on */
  MAZE_NOTE_MOVE_SHIFT = 3,
};

struct _MazeSearch
{
  const MazeGrid *grid;
  MazeTrace *trace;
  MazeProgress *progress;
  guint8 *notes;
  guint visited;
  MazeIndex found; /* the exit that was reached, or 0 */
};

/* East, south, west, north, as textbooks try them. */
static const MazeDirection maze_search_order[] = { MAZE_RIGHT, MAZE_DOWN, MAZE_LEFT, MAZE_UP };

gboolean maze_solve_bfs (MazeSearch *search, GError **error);
gboolean maze_solve_dfs (MazeSearch *search, GError **error);
gboolean maze_solve_astar (MazeSearch *search, GError **error);

void maze_search_init (MazeSearch *self, const MazeGrid *grid, MazeTrace *trace,
                       MazeProgress *progress);
void maze_search_clear (MazeSearch *self);

/* Follows the noted moves back from the exit that was found. NULL if none was. */
MazePath *maze_search_build_path (const MazeSearch *self);

/* Abandons the branches around index that no longer lead to the frontier. Only a viewer cares. */
void maze_search_abandon_dead_ends (MazeSearch *self, MazeIndex index);

static inline MazeMark
maze_search_get_mark (const MazeSearch *self, MazeIndex index)
{
  return self->notes[index] & MAZE_NOTE_MARK;
}

static inline MazeDirection
maze_search_get_move (const MazeSearch *self, MazeIndex index)
{
  return self->notes[index] >> MAZE_NOTE_MOVE_SHIFT;
}

static inline MazeIndex
maze_search_get_parent (const MazeSearch *self, MazeIndex index)
{
  return index - self->grid->offsets[maze_search_get_move (self, index)];
}

static inline void
maze_search_set_move (MazeSearch *self, MazeIndex index, MazeDirection move)
{
  self->notes[index] =
      (self->notes[index] & (MAZE_NOTE_MARK | MAZE_NOTE_CLOSED)) | move << MAZE_NOTE_MOVE_SHIFT;
}

static inline gboolean
maze_search_is_unseen (const MazeSearch *self, MazeIndex index)
{
  return self->notes[index] == 0;
}

/* Whether a path may step on the tile, and it has not been visited. */
static inline gboolean
maze_search_can_enter (const MazeSearch *self, MazeIndex index)
{
  return (self->notes[index] & (MAZE_NOTE_MARK | MAZE_NOTE_CLOSED)) <= MAZE_MARK_FRONTIER;
}

/* Gives a tile its next mark, which is mark. */
static inline void
maze_search_mark (MazeSearch *self, MazeIndex index, MazeMark mark)
{
  self->notes[index]++;
  if (self->trace != NULL)
    maze_trace_add (self->trace, index, mark);
}

static inline void
maze_search_end_step (MazeSearch *self)
{
  if (self->trace != NULL)
    maze_trace_end_step (self->trace);
}

/* Begins a step by taking a tile off the frontier, and sets found if it is an exit. */
static inline gboolean
maze_search_visit (MazeSearch *self, MazeIndex index, GError **error)
{
  maze_search_end_step (self);
  maze_search_mark (self, index, MAZE_MARK_VISITED);
  if (self->grid->tiles[index] == MAZE_TILE_EXIT)
    self->found = index;

  /* About half of the tiles of a maze are open. */
  return maze_progress_tick (self->progress, self->visited++, self->grid->n_indices / 2, error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeSearch, maze_search_clear)
