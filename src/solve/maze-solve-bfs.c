/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-stack.h"
#include "solve/maze-search.h"

#include <glib/gi18n.h>
#include <string.h>

const MazeLesson maze_lesson_bfs = {
  N_ ("Spreads out evenly, the nearest first"),
  N_ ("put the entrances in a queue\n"
      "repeat: take the one at the front\n"
      "  add its unseen neighbours at the back\n"
      "until that one is an exit"),
  MAZE_LIST_IS_QUEUE,
  { [MAZE_MARK_FRONTIER] = N_ ("Wavefront"), [MAZE_MARK_VISITED] = N_ ("Visited") },
};

/* The queue is kept as two levels, the tiles at this distance and those at the next, so that it
 * takes only as much memory as the frontier. */
MAZE_SPECIALISED gboolean
spread (MazeSearch *search, gboolean is_plain, MazeNeighbourOrder order, guint first_line,
        GError **error)
{
  const MazeGrid grid = is_plain ? maze_search_copy_plain_grid (search) : *search->grid;
  g_auto (MazeStack) level = { 0 };
  g_auto (MazeStack) next_level = { 0 };

  for (guint i = 0; i < search->grid->entrances->len; i++)
    {
      maze_stack_push (&level, maze_search_get_entrance (search, i));
      maze_search_push (search, level.items[i]);
      maze_search_show (search, level.items[i], MAZE_ASPECT_G, 1);
    }
  maze_search_end_step (search, first_line);

  for (guint distance = 1; level.length > 0; distance++, maze_stack_trade (&level, &next_level))
    for (gsize i = 0; i < level.length; i++)
      {
        MazeIndex index = level.items[i];

        if (!maze_search_visit (search, index, first_line + 1, error))
          return FALSE;
        if (search->found != 0)
          return TRUE;

        for (guint turn = 0; turn < maze_count_moves (&grid, is_plain); turn++)
          {
            MazeDirection move =
                is_plain ? order.moves[turn] : maze_search_get_turn (search, FALSE, index, turn);
            MazeIndex next = maze_step (&grid, is_plain, index, move);

            if (maze_search_is_unseen (search, next))
              {
                maze_search_set_move (search, next, move);
                maze_search_push (search, next);
                maze_search_show (search, next, MAZE_ASPECT_G, 1 + distance);
                maze_stack_push (&next_level, next);
              }
          }
        maze_search_end_step (search, first_line + 2);
      }
  return TRUE;
}

gboolean
maze_search_breadth_first (MazeSearch *search, guint first_line, GError **error)
{
  const MazeNeighbourOrder *order = &search->options.order;

  if (search->trace != NULL || !maze_grid_is_plain (search->grid) ||
      memcmp (order->moves, MAZE_TEXTBOOK_SIDES.moves, MAZE_N_SIDES) != 0)
    return spread (search, FALSE, *order, first_line, error);

  /* The compiler keeps a private copy in registers, and drops all that is for the trace. */
  MazeSearch own = { search->grid, NULL, search->progress, .notes = search->notes,
                     .visited = search->visited };
  gboolean is_done = spread (&own, TRUE, MAZE_TEXTBOOK_SIDES, first_line, error);

  search->visited = own.visited;
  search->found = own.found;
  return is_done;
}

gboolean
maze_solve_bfs (MazeSearch *search, GError **error)
{
  return maze_search_breadth_first (search, 1, error);
}
