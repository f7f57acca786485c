/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/maze-search.h"

/* The frontier is the turnings that have been seen and not yet taken. */
static gboolean
enter (MazeSearch *search, MazeIndex index, GError **error)
{
  if (!maze_search_visit (search, index, error))
    return FALSE;

  for (int move = 0; move < MAZE_N_DIRECTIONS && search->found == 0; move++)
    {
      MazeIndex next = index + search->grid->offsets[move];

      if (maze_search_is_unseen (search, next))
        maze_search_mark (search, next, MAZE_MARK_FRONTIER);
    }
  return TRUE;
}

/* Returns the first tile that can be entered from index, or 0. */
static MazeIndex
choose_next (MazeSearch *search, MazeIndex index)
{
  for (int i = 0; i < MAZE_N_DIRECTIONS; i++)
    {
      MazeIndex next = index + search->grid->offsets[maze_search_order[i]];

      if (maze_search_can_enter (search, next))
        {
          maze_search_set_move (search, next, maze_search_order[i]);
          return next;
        }
    }
  return 0;
}

/* The noted moves are the stack: going back a tile pops it. */
static gboolean
explore (MazeSearch *search, MazeIndex entrance, GError **error)
{
  MazeIndex index = entrance;

  maze_search_end_step (search);
  maze_search_mark (search, entrance, MAZE_MARK_FRONTIER);
  if (!enter (search, entrance, error))
    return FALSE;

  while (search->found == 0)
    {
      MazeIndex next = choose_next (search, index);

      if (next != 0)
        {
          index = next;
          if (!enter (search, index, error))
            return FALSE;
          continue;
        }

      maze_search_end_step (search);
      maze_search_mark (search, index, MAZE_MARK_ABANDONED);
      if (index == entrance)
        break;
      index = maze_search_get_parent (search, index);
    }
  return TRUE;
}

gboolean
maze_solve_dfs (MazeSearch *search, GError **error)
{
  const GArray *entrances = search->grid->entrances;

  for (guint i = 0; i < entrances->len && search->found == 0; i++)
    if (!explore (search, g_array_index (entrances, MazeIndex, i), error))
      return FALSE;
  return TRUE;
}
