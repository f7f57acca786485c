/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-heap.h"
#include "core/maze-stack.h"
#include "solve/maze-search.h"

/* Exits past this many share a target, which weakens the estimate but keeps it quick. */
#define MAX_TARGETS 8

/* A step raises f = g + h by 0, 1 or 2, so three buckets do the work of a heap. */
#define N_BUCKETS 3

typedef struct
{
  MazePosition first;
  MazePosition last;
} Box;

typedef struct
{
  Box targets[MAX_TARGETS];
  guint n_targets;
  MazeStack buckets[N_BUCKETS]; /* index << 2 | the move to it, in bucket f % N_BUCKETS */
  MazeHeap entrances;           /* h << 32 | index, for those that f has not reached yet */
  guint f;
} AStar;

static void
astar_clear (AStar *self)
{
  for (int i = 0; i < N_BUCKETS; i++)
    maze_stack_clear (&self->buckets[i]);
  maze_heap_clear (&self->entrances);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AStar, astar_clear)

static void
find_targets (AStar *self, const MazeGrid *grid)
{
  guint n_exits = grid->exits->len;

  for (guint i = 0; i < n_exits; i++)
    {
      MazePosition exit = maze_grid_position (grid, g_array_index (grid->exits, MazeIndex, i));
      guint target = (guint64) i * MIN (n_exits, MAX_TARGETS) / n_exits;
      Box *box = &self->targets[target];

      if (target == self->n_targets)
        self->targets[self->n_targets++] = (Box){ exit, exit };
      box->first.column = MIN (box->first.column, exit.column);
      box->last.column = MAX (box->last.column, exit.column);
      box->last.row = exit.row;
    }
}

/* h: the steps to the nearest target if there were no walls. */
static inline guint
estimate (const AStar *self, MazePosition from)
{
  int nearest = self->n_targets > 0 ? G_MAXINT : 0;

  for (guint i = 0; i < self->n_targets; i++)
    {
      const Box *box = &self->targets[i];
      int rows = MAX (box->first.row - from.row, from.row - box->last.row);
      int columns = MAX (box->first.column - from.column, from.column - box->last.column);

      nearest = MIN (nearest, MAX (rows, 0) + MAX (columns, 0));
    }
  return nearest;
}

/* Takes an entry with the lowest f, and of those the newest, which is nearest to an exit. */
static gboolean
take_best (AStar *self, guint32 *entry)
{
  for (int tries = 0; tries < N_BUCKETS || self->entrances.length > 0; tries++, self->f++)
    {
      MazeStack *bucket = &self->buckets[self->f % N_BUCKETS];

      if (bucket->length > 0)
        {
          *entry = maze_stack_pop (bucket);
          return TRUE;
        }
      if (self->entrances.length > 0 && self->entrances.entries[0].key >> 32 == self->f)
        {
          *entry = (guint32) maze_heap_pop (&self->entrances).key << 2;
          return TRUE;
        }
    }
  return FALSE;
}

static void
queue_neighbours (AStar *self, MazeSearch *search, MazeIndex index)
{
  MazePosition position = maze_grid_position (search->grid, index);
  guint g = self->f - estimate (self, position);

  /* Backwards, as the last to go in is the first to come out. */
  for (int i = MAZE_N_DIRECTIONS - 1; i >= 0; i--)
    {
      MazeDirection move = maze_search_order[i];
      MazeIndex next = index + search->grid->offsets[move];

      if (!maze_search_can_enter (search, next))
        continue;

      guint f = g + 1 + estimate (self, maze_position_step (position, move));

      maze_stack_push (&self->buckets[f % N_BUCKETS], next << 2 | move);
      if (maze_search_is_unseen (search, next))
        maze_search_mark (search, next, MAZE_MARK_FRONTIER);
    }
  if (search->trace != NULL)
    maze_search_abandon_dead_ends (search, index);
}

gboolean
maze_solve_astar (MazeSearch *search, GError **error)
{
  const MazeGrid *grid = search->grid;
  g_auto (AStar) self = { 0 };
  guint32 entry;

  find_targets (&self, grid);
  for (guint i = 0; i < grid->entrances->len; i++)
    {
      MazeIndex index = g_array_index (grid->entrances, MazeIndex, i);
      guint64 h = estimate (&self, maze_grid_position (grid, index));

      maze_heap_push (&self.entrances, h << 32 | index, NULL);
      maze_search_mark (search, index, MAZE_MARK_FRONTIER);
    }

  while (take_best (&self, &entry))
    {
      MazeIndex index = entry >> 2;

      /* A tile is queued once from each side; the first to come out is the best. */
      if (maze_search_get_mark (search, index) != MAZE_MARK_FRONTIER)
        continue;

      maze_search_set_move (search, index, entry & 3);
      if (!maze_search_visit (search, index, error))
        return FALSE;
      if (search->found != 0)
        break;
      queue_neighbours (&self, search, index);
    }
  return TRUE;
}
