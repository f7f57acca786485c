/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/maze-search.h"

#include <glib/gi18n.h>

const MazeLesson maze_lesson_dfs = {
  N_ ("Goes as deep as it can, and backs up at dead ends"),
  N_ ("push an entrance on a stack\n"
      "until the top is an exit:\n"
      "  if it has an unvisited neighbour, push that\n"
      "  if not, pop it: a dead end"),
  MAZE_LIST_IS_STACK,
  { [MAZE_MARK_FRONTIER] = N_ ("On the stack"), [MAZE_MARK_ABANDONED] = N_ ("Dead end") },
};

static inline gboolean
enter (MazeSearch *search, MazeIndex index, guint depth, GError **error)
{
  maze_search_stack (search, index);
  maze_search_show_next (search, index, 0);
  maze_search_show (search, index, MAZE_ASPECT_G, 1 + depth);
  if (search->grid->tiles[index] == MAZE_TILE_EXIT)
    search->found = index;
  maze_search_end_step (search, depth == 0 ? 1 : 3);
  return maze_search_count_visit (search, error);
}

/* Returns the first tile that can be entered from index, or 0. */
MAZE_SPECIALISED MazeIndex
choose_next (MazeSearch *search, gboolean is_plain, MazeIndex index)
{
  for (guint turn = 0; turn < maze_count_moves (search->grid, is_plain); turn++)
    {
      MazeDirection move = maze_search_get_turn (search, is_plain, index, turn);
      MazeIndex next = maze_step (search->grid, is_plain, index, move);

      if (maze_search_can_enter (search, next))
        {
          maze_search_set_move (search, next, move);
          maze_search_show_next (search, index, turn + 1);
          return next;
        }
    }
  return 0;
}

/* The noted moves are the stack: going back a tile pops it. */
MAZE_SPECIALISED gboolean
explore (MazeSearch *search, gboolean is_plain, MazeIndex index, GError **error)
{
  gboolean is_wanted = enter (search, index, 0, error);

  for (int depth = 0; is_wanted && depth >= 0 && search->found == 0;)
    {
      MazeIndex next = choose_next (search, is_plain, index);

      if (next != 0)
        {
          is_wanted = enter (search, index = next, ++depth, error);
          continue;
        }

      maze_search_unstack (search, index, MAZE_MARK_ABANDONED);
      maze_search_end_step (search, 4);
      index = maze_search_get_parent (search, index);
      depth--;
    }
  return is_wanted;
}

gboolean
maze_solve_dfs (MazeSearch *search, GError **error)
{
  for (guint i = 0; i < search->grid->entrances->len && search->found == 0; i++)
    if (!MAZE_SEARCH_SPECIALISE (explore, search, maze_search_get_entrance (search, i), error))
      return FALSE;
  return TRUE;
}
