/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-step.h"
#include "solve/maze-solver.h"

/* What solvers share: a note on each tile, and the bookkeeping that goes with it. A solver returns
 * FALSE only when it is cancelled. It gives its answer in found or in path, or leaves both empty.
 */

/* A note is a byte: a MazeMark up to MAZE_MARK_ABANDONED, these flags, and the move that led to the
 * tile. */
enum
{
  MAZE_NOTE_MARK = 3,
  MAZE_NOTE_CLOSED = 1 << 2, /* a wall, or an entrance, which no path may step on */
  MAZE_NOTE_MOVE_SHIFT = 3,
  MAZE_NOTE_MOVE = (MAZE_MAX_MOVES - 1) << MAZE_NOTE_MOVE_SHIFT,
  MAZE_NOTE_SPARE = 1 << (MAZE_NOTE_MOVE_SHIFT + MAZE_MOVE_BITS),
};

/* What is left of MAZE_TEXTBOOK_ORDER on plain squares. */
#define MAZE_TEXTBOOK_SIDES ((MazeNeighbourOrder){ { MAZE_RIGHT, MAZE_DOWN, MAZE_LEFT, MAZE_UP } })

/* In the pseudocode of the solvers that have a heap. */
enum
{
  MAZE_LINE_OF_ADDING = 3,
  MAZE_LINE_OF_LOWERING,
};

struct _MazeSearch
{
  const MazeGrid *grid;
  MazeTrace *trace;
  MazeProgress *progress;
  MazeSolverOptions options; /* its order begins with the moves that the grid has */
  MazeSolverMemory *memory;

  MazeIndex first_usual_index; /* before it, each cell has its own order */
  guint8 *notes;
  guint visited;
  guint revisits;
  guint steps_taken;
  MazeIndex found; /* an exit from which the noted moves lead back to an entrance; or 0 */
  MazePath *path;
  const char *excuse;
};

/* Calls a MAZE_SPECIALISED function whose first parameters are a search and is_plain. */
#define MAZE_SEARCH_SPECIALISE(function, search, ...)                                              \
  (maze_grid_is_plain ((search)->grid) ? function (search, TRUE, __VA_ARGS__)                      \
                                       : function (search, FALSE, __VA_ARGS__))

#define MAZE_DECLARE_SOLVER(name)                                                                  \
  gboolean maze_solve_##name (MazeSearch *search, GError **error);                                 \
  extern const MazeLesson maze_lesson_##name

MAZE_DECLARE_SOLVER (astar);
MAZE_DECLARE_SOLVER (backtracking);
MAZE_DECLARE_SOLVER (bfs);
MAZE_DECLARE_SOLVER (bidirectional);
MAZE_DECLARE_SOLVER (contest_mouse);
MAZE_DECLARE_SOLVER (dead_end_filling);
MAZE_DECLARE_SOLVER (dfs);
MAZE_DECLARE_SOLVER (dijkstra);
MAZE_DECLARE_SOLVER (fewest_turns);
MAZE_DECLARE_SOLVER (greedy);
MAZE_DECLARE_SOLVER (jump_point);
MAZE_DECLARE_SOLVER (micromouse);
MAZE_DECLARE_SOLVER (tremaux);
MAZE_DECLARE_SOLVER (wall_follower);

/* The fields up to memory are set, and the others zero. */
void maze_search_begin (MazeSearch *self);
void maze_search_make_notes (MazeSearch *self);
void maze_search_clear (MazeSearch *self);

/* Follows the noted moves back from the exit that was found. NULL if none was. */
MazePath *maze_search_build_path (const MazeSearch *self);

/* For a solver that walks, and notes the move by which it last left each tile: its walk from start
 * to an exit, with the loops erased. */
MazePath *maze_search_erase_loops (const MazeSearch *self, MazeIndex start);

MazeDirection maze_search_get_unusual_move (const MazeSearch *self, MazeIndex index, guint turn);

/* The move from index that has this turn of the order. */
MAZE_SPECIALISED MazeDirection
maze_search_get_turn (const MazeSearch *self, gboolean is_plain, MazeIndex index, guint turn)
{
  return !is_plain && index < self->first_usual_index
             ? maze_search_get_unusual_move (self, index, turn)
             : self->options.order.moves[turn];
}

/* 1 + the first move from this turn of the order on that the board has at index; or 0. */
guint maze_search_find_next (const MazeSearch *self, MazeIndex index, guint turn);

/* Breadth-first search over the tiles that have no mark. Its steps take the three lines from
 * first_line. */
gboolean maze_search_breadth_first (MazeSearch *search, guint first_line, GError **error);

/* A* for where every f is a whole number, at most 2 above the last. */
gboolean maze_search_suits_buckets (const MazeSearch *search);
gboolean maze_search_with_buckets (MazeSearch *search, GError **error);

/* Jump point search for where there are no diagonals. */
gboolean maze_search_with_straight_jumps (MazeSearch *search, GError **error);

/* For a search that has a trace: a tile joins the heap, or if it is there already, its g is lowered
 * in a step of its own. g or h is NULL for a solver that has none. */
void maze_search_show_offer (MazeSearch *self, MazeIndex index, gboolean is_lowered,
                             const MazeCost *g, const MazeCost *h);

/* The same, for a solver that queues every way to a tile without comparing them. shown_g has a
 * place for each index. */
void maze_search_show_steps (MazeSearch *self, guint32 *shown_g, MazeIndex index, guint g, guint h);

/* As much of a plain grid as steps and indices need, for the compiler to keep in registers. */
MAZE_SPECIALISED MazeGrid
maze_search_copy_plain_grid (const MazeSearch *self)
{
  int stride = self->grid->stride;

  return (MazeGrid){
    .stride = stride,
    .offsets = { [MAZE_DOWN] = stride, [MAZE_LEFT] = -1, [MAZE_RIGHT] = 1, [MAZE_UP] = -stride }
  };
}

static inline MazeIndex
maze_search_get_entrance (const MazeSearch *self, guint i)
{
  return g_array_index (self->grid->entrances, MazeIndex, i);
}

static inline MazeMark
maze_search_get_mark (const MazeSearch *self, MazeIndex index)
{
  return self->notes[index] & MAZE_NOTE_MARK;
}

static inline MazeDirection
maze_search_get_move (const MazeSearch *self, MazeIndex index)
{
  return (self->notes[index] & MAZE_NOTE_MOVE) >> MAZE_NOTE_MOVE_SHIFT;
}

static inline MazeIndex
maze_search_get_parent (const MazeSearch *self, MazeIndex index)
{
  return maze_grid_follow (self->grid, index,
                           maze_direction_opposite (maze_search_get_move (self, index)));
}

static inline void
maze_search_set_move (MazeSearch *self, MazeIndex index, MazeDirection move)
{
  self->notes[index] = (self->notes[index] & ~MAZE_NOTE_MOVE) | move << MAZE_NOTE_MOVE_SHIFT;
}

static inline gboolean
maze_search_is_unseen (const MazeSearch *self, MazeIndex index)
{
  return (self->notes[index] & (MAZE_NOTE_MARK | MAZE_NOTE_CLOSED)) == 0;
}

/* Whether a path may step on the tile, and it has not been visited. */
static inline gboolean
maze_search_can_enter (const MazeSearch *self, MazeIndex index)
{
  return (self->notes[index] & (MAZE_NOTE_MARK | MAZE_NOTE_CLOSED)) <= MAZE_MARK_FRONTIER;
}

/* Whether a walker who began at start may step on the tile. */
static inline gboolean
maze_search_can_walk (const MazeSearch *self, MazeIndex index, MazeIndex start)
{
  return (self->notes[index] & MAZE_NOTE_CLOSED) == 0 || index == start;
}

static inline void
maze_search_show (MazeSearch *self, MazeIndex index, MazeAspect aspect, guint32 value)
{
  if (G_UNLIKELY (self->trace != NULL))
    maze_trace_add (self->trace, index, aspect, value);
}

static inline void
maze_search_mark (MazeSearch *self, MazeIndex index, MazeMark mark)
{
  self->notes[index] = (self->notes[index] & ~MAZE_NOTE_MARK) | mark;
  maze_search_show (self, index, MAZE_ASPECT_MARK, mark);
}

static inline void
maze_search_list (MazeSearch *self, MazeIndex index, gboolean is_listed)
{
  if (G_UNLIKELY (self->trace != NULL))
    maze_trace_list (self->trace, index, is_listed);
}

static inline void
maze_search_end_step (MazeSearch *self, guint line)
{
  if (G_UNLIKELY (self->trace != NULL))
    maze_trace_end_step (self->trace, line);
}

/* Puts an unseen tile on the frontier and the list. */
static inline void
maze_search_push (MazeSearch *self, MazeIndex index)
{
  maze_search_mark (self, index, MAZE_MARK_FRONTIER);
  maze_search_list (self, index, TRUE);
}

static inline gboolean
maze_search_count_visit (MazeSearch *self, GError **error)
{
  /* About half of the tiles of a maze are open. */
  return maze_progress_tick (self->progress, self->visited++, self->grid->n_indices / 2, error);
}

/* A step that takes a tile off the frontier and the list. Sets found if it is an exit. */
static inline gboolean
maze_search_visit (MazeSearch *self, MazeIndex index, guint line, GError **error)
{
  maze_search_mark (self, index, MAZE_MARK_VISITED);
  maze_search_list (self, index, FALSE);
  maze_search_end_step (self, line);
  if (self->grid->tiles[index] == MAZE_TILE_EXIT)
    self->found = index;
  return maze_search_count_visit (self, error);
}

/* For a search with a stack: a tile joins it, and its notes count it as visited. */
static inline void
maze_search_stack (MazeSearch *self, MazeIndex index)
{
  self->notes[index] |= MAZE_MARK_VISITED;
  maze_search_show (self, index, MAZE_ASPECT_MARK, MAZE_MARK_FRONTIER);
  maze_search_list (self, index, TRUE);
}

/* Shows which move a tile of the stack will try next: that of this turn in the order, if any. */
static inline void
maze_search_show_next (MazeSearch *self, MazeIndex index, guint turn)
{
  if (G_UNLIKELY (self->trace != NULL))
    maze_trace_add (self->trace, index, MAZE_ASPECT_NEXT,
                    maze_search_find_next (self, index, turn));
}

static inline void
maze_search_unstack (MazeSearch *self, MazeIndex index, MazeMark mark)
{
  maze_search_mark (self, index, mark);
  maze_search_list (self, index, FALSE);
  maze_search_show (self, index, MAZE_ASPECT_NEXT, 0);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeSearch, maze_search_clear)
