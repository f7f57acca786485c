/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A* on plain squares with even ground and the Manhattan distance, which is the usual case. */

#include "core/maze-heap.h"
#include "core/maze-stack.h"
#include "solve/maze-search.h"
#include "solve/maze-targets.h"

/* A step raises f by 0, 1 or 2, so a few buckets do the work of a heap. An entry is a position and
 * the move to it, which spares a division. */
#define N_BUCKETS 4

static inline guint32
pack (MazePosition position, MazeDirection move)
{
  return ((guint32) position.row << MAZE_SIDE_BITS | position.column) << 2 | move;
}

static inline MazePosition
unpack (guint32 entry)
{
  return (MazePosition){ (int) (entry >> (MAZE_SIDE_BITS + 2)),
                         (int) (entry >> 2 & ((1 << MAZE_SIDE_BITS) - 1)) };
}

typedef struct
{
  MazeStack buckets[N_BUCKETS]; /* by f % N_BUCKETS */
  MazeHeap entrances;           /* h << 32 | entry, for those that f has not reached yet */
  guint f;
  guint32 *shown_g; /* for a viewer */
} Open;

static void
open_clear (Open *self)
{
  for (int i = 0; i < N_BUCKETS; i++)
    maze_stack_clear (&self->buckets[i]);
  maze_heap_clear (&self->entrances);
  g_free (self->shown_g);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Open, open_clear)

/* Takes an entry with the lowest f, and of those the newest, which is nearest to an exit. */
static inline gboolean
take_best (Open *self, guint32 *entry)
{
  for (int tries = 0; tries < N_BUCKETS || self->entrances.length > 0; tries++, self->f++)
    {
      MazeStack *bucket = &self->buckets[self->f % N_BUCKETS];

      if (G_LIKELY (bucket->length > 0))
        {
          *entry = maze_stack_pop (bucket);
          return TRUE;
        }
      if (self->entrances.length > 0 && self->entrances.entries[0].key >> 32 == self->f)
        {
          *entry = (guint32) maze_heap_pop (&self->entrances).key;
          return TRUE;
        }
    }
  return FALSE;
}

MAZE_SPECIALISED gboolean
run (Open *self, MazeSearch *search, const MazeTargets *targets, GError **error)
{
  const MazeNeighbourOrder order = MAZE_TEXTBOOK_SIDES;
  const MazeGrid grid = maze_search_copy_plain_grid (search);
  guint32 entry;

  while (take_best (self, &entry))
    {
      MazePosition position = unpack (entry);
      MazeIndex index = maze_grid_index (&grid, position);

      /* A tile is queued once from each side; the first to come out is the best. */
      if (maze_search_get_mark (search, index) > MAZE_MARK_FRONTIER)
        continue;

      maze_search_set_move (search, index, entry & 3);
      if (!maze_search_visit (search, index, 2, error))
        return FALSE;
      if (search->found != 0)
        break;

      guint g = self->f - maze_targets_count_steps (targets, position) + 1;

      /* Backwards, as the last to go in is the first to come out. */
      for (int turn = MAZE_N_SIDES - 1; turn >= 0; turn--)
        if (maze_search_can_enter (search, maze_step (&grid, TRUE, index, order.moves[turn])))
          {
            MazePosition next = maze_position_step (position, order.moves[turn]);
            guint h = maze_targets_count_steps (targets, next);

            maze_stack_push (&self->buckets[(g + h) % N_BUCKETS], pack (next, order.moves[turn]));
            if (search->trace != NULL)
              maze_search_show_steps (search, self->shown_g, maze_grid_index (&grid, next), g, h);
          }
      maze_search_end_step (search, MAZE_LINE_OF_ADDING);
    }
  return TRUE;
}

gboolean
maze_search_suits_buckets (const MazeSearch *search)
{
  MazeHeuristic heuristic = search->options.heuristic;

  return (heuristic == MAZE_HEURISTIC_AUTOMATIC || heuristic == MAZE_HEURISTIC_MANHATTAN) &&
         search->options.weight == 1 && maze_grid_is_plain (search->grid) &&
         !maze_grid_has_ground (search->grid);
}

gboolean
maze_search_with_buckets (MazeSearch *search, GError **error)
{
  const MazeGrid *grid = search->grid;
  const MazeTargets targets = maze_targets_find (grid);
  g_auto (Open)
      self = { .shown_g = search->trace != NULL ? g_new0 (guint32, grid->n_indices) : NULL };

  for (guint i = 0; i < grid->entrances->len; i++)
    {
      MazePosition entrance = maze_grid_position (grid, maze_search_get_entrance (search, i));
      guint64 h = maze_targets_count_steps (&targets, entrance);

      maze_heap_push (&self.entrances, h << 32 | pack (entrance, 0), NULL);
      if (search->trace != NULL)
        maze_search_show_steps (search, self.shown_g, maze_search_get_entrance (search, i), 0, h);
    }
  maze_search_end_step (search, 1);
  if (search->trace != NULL || targets.n_boxes != 1)
    return run (&self, search, &targets, error);

  /* The usual case is compiled by itself, with no trace and no loop over boxes. */
  MazeSearch own = { grid, NULL, search->progress, .notes = search->notes };
  gboolean is_done = run (&self, &own, &(MazeTargets){ { targets.boxes[0] }, 1 }, error);

  search->visited = own.visited;
  search->found = own.found;
  return is_done;
}
