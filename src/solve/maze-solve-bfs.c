/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-stack.h"
#include "solve/maze-search.h"

static void
queue_neighbours (MazeSearch *search, MazeIndex index, MazeStack *queue)
{
  for (int i = 0; i < MAZE_N_DIRECTIONS; i++)
    {
      MazeDirection move = maze_search_order[i];
      MazeIndex next = index + search->grid->offsets[move];

      if (maze_search_is_unseen (search, next))
        {
          maze_search_set_move (search, next, move);
          maze_search_mark (search, next, MAZE_MARK_FRONTIER);
          maze_stack_push (queue, next);
        }
    }
  if (search->trace != NULL)
    maze_search_abandon_dead_ends (search, index);
}

/* The queue is kept as two levels, the tiles at this distance and those at the next, so that it
 * takes only as much memory as the frontier. */
gboolean
maze_solve_bfs (MazeSearch *search, GError **error)
{
  const GArray *entrances = search->grid->entrances;
  g_auto (MazeStack) level = { 0 };
  g_auto (MazeStack) next_level = { 0 };

  for (guint i = 0; i < entrances->len; i++)
    {
      maze_stack_push (&level, g_array_index (entrances, MazeIndex, i));
      maze_search_mark (search, level.items[i], MAZE_MARK_FRONTIER);
    }

  while (level.length > 0)
    {
      for (gsize i = 0; i < level.length; i++)
        {
          if (!maze_search_visit (search, level.items[i], error))
            return FALSE;
          if (search->found != 0)
            return TRUE;
          queue_neighbours (search, level.items[i], &next_level);
        }

      MazeStack finished = level;

      level = next_level;
      next_level = finished;
      next_level.length = 0;
    }
  return TRUE;
}
