/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/maze-search.h"

#include <glib/gi18n.h>

const MazeLesson maze_lesson_dead_end_filling = {
  N_ ("Fills in dead ends until only paths and loops are left"),
  N_ ("fill each place that has one way out\n"
      "then put the entrances in a queue\n"
      "repeat: take the one at the front\n"
      "  add its unfilled neighbours at the back\n"
      "until that one is an exit"),
  MAZE_LIST_IS_QUEUE,
  { [MAZE_MARK_FRONTIER] = N_ ("Wavefront"),
    [MAZE_MARK_VISITED] = N_ ("Visited"),
    [MAZE_MARK_FILLED] = N_ ("Filled") },
};

/* Sets way_out to the tile that it leads to, or to 0. */
MAZE_SPECIALISED gboolean
is_dead_end (const MazeSearch *search, gboolean is_plain, MazeIndex index, MazeIndex *way_out)
{
  guint n_ways = 0;

  if (search->grid->tiles[index] != MAZE_TILE_FLOOR || !maze_search_is_unseen (search, index))
    return FALSE;

  *way_out = 0;
  for (MazeDirection move = 0; move < maze_count_moves (search->grid, is_plain); move++)
    {
      MazeIndex next = maze_step (search->grid, is_plain, index, move);
      gboolean is_way =
          maze_search_is_unseen (search, next) || search->grid->tiles[next] == MAZE_TILE_ENTRANCE;

      n_ways += is_way;
      *way_out = is_way ? next : *way_out;
    }
  return n_ways <= 1;
}

MAZE_SPECIALISED gboolean
fill (MazeSearch *search, gboolean is_plain, GError **error)
{
  for (MazeIndex first = 0; first < search->grid->n_indices; first++)
    for (MazeIndex index = first, way_out; is_dead_end (search, is_plain, index, &way_out);
         index = way_out)
      {
        search->notes[index] |= MAZE_MARK_ABANDONED;
        maze_search_show (search, index, MAZE_ASPECT_MARK, MAZE_MARK_FILLED);
        maze_search_end_step (search, 1);
        if (!maze_search_count_visit (search, error))
          return FALSE;
      }
  return TRUE;
}

gboolean
maze_solve_dead_end_filling (MazeSearch *search, GError **error)
{
  return MAZE_SEARCH_SPECIALISE (fill, search, error) &&
         maze_search_breadth_first (search, 2, error);
}
