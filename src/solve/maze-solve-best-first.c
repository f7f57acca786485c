/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A*, Dijkstra's algorithm and the greedy search, which differ only in the key of their heap. */

#include "solve/maze-estimator.h"
#include "solve/maze-open-list.h"
#include "solve/maze-search.h"

#include <glib/gi18n.h>

const MazeLesson maze_lesson_astar = {
  N_ ("Like Dijkstra, but prefers what looks near an exit"),
  N_ ("put the entrances on the open list\n"
      "repeat: close the one with the lowest f = g + h\n"
      "  open its unseen neighbours, with g + the move’s cost\n"
      "  lower the g of any that is cheaper this way\n"
      "until that one is an exit"),
  MAZE_LIST_IS_HEAP,
};

const MazeLesson maze_lesson_dijkstra = {
  N_ ("Always takes what is cheapest to reach"),
  N_ ("put the entrances on the open list\n"
      "repeat: close the one with the lowest cost g\n"
      "  open its unseen neighbours, with g + the move’s cost\n"
      "  lower the g of any that is cheaper this way\n"
      "until that one is an exit"),
  MAZE_LIST_IS_HEAP,
};

const MazeLesson maze_lesson_greedy = {
  N_ ("Always takes what looks nearest to an exit"),
  N_ ("put the entrances on the open list\n"
      "repeat: close the one with the lowest estimate h\n"
      "  open its unseen neighbours\n"
      "until that one is an exit"),
  MAZE_LIST_IS_HEAP,
};

/* What the key is the sum of. */
typedef enum
{
  BY_G = 1 << 0,
  BY_H = 1 << 1,
} Key;

typedef struct
{
  MazeSearch *search;
  MazeEstimator estimator;
  MazeOpenList open;
  MazeCost *g; /* for the tiles that have a mark; NULL where the first way to each is the best */
} BestFirst;

static void
best_first_clear (BestFirst *self)
{
  maze_open_list_clear (&self->open);
  g_free (self->g);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BestFirst, best_first_clear)

/* A tile whose g is lowered goes in again, and is skipped when it comes out the second time. */
MAZE_SPECIALISED void
push (BestFirst *self, Key key, MazeIndex index, MazePosition position, MazeCost g)
{
  MazeSearch *search = self->search;
  MazeCost h = key & BY_H ? maze_estimator_get (&self->estimator, position) : 0;

  maze_open_list_push (&self->open, g + h, index);
  if (self->g != NULL)
    self->g[index] = g;
  if (G_UNLIKELY (search->trace != NULL))
    maze_search_show_offer (search, index, maze_search_get_mark (search, index) != MAZE_MARK_NONE,
                            key & BY_G ? &g : NULL, key & BY_H ? &h : NULL);
  search->notes[index] |= MAZE_MARK_FRONTIER;
}

MAZE_SPECIALISED void
expand (BestFirst *self, Key key, gboolean is_plain, MazeOpenEntry entry)
{
  MazeIndex index = entry.item;
  MazeSearch *search = self->search;
  const MazeGrid *grid = search->grid;
  MazePosition position = key & BY_H ? maze_grid_position (grid, index) : (MazePosition){ 0 };
  MazeCost g = self->g != NULL ? self->g[index] : entry.key;
  guint n_moves = maze_count_moves (grid, is_plain);

  for (guint turn = 0; turn < n_moves; turn++)
    {
      /* A* goes through the order backwards, as the last to go in is the first to come out. */
      MazeDirection move =
          key == (BY_G | BY_H) ? search->options.order.moves[n_moves - 1 - turn] : turn;
      MazeIndex next = maze_step (grid, is_plain, index, move);

      if (!maze_search_can_enter (search, next))
        continue;

      MazeCost cost = key & BY_G ? g + maze_grid_get_cost (grid, move, next) : 0;

      if (maze_search_is_unseen (search, next) || (self->g != NULL && cost < self->g[next]))
        {
          maze_search_set_move (search, next, move);
          push (self, key, next,
                is_plain || maze_grid_is_square (grid) ? maze_position_step (position, move)
                                                       : maze_grid_position (grid, next),
                cost);
        }
    }
}

MAZE_SPECIALISED gboolean
run (MazeSearch *search, gboolean is_plain, Key key, GError **error)
{
  const MazeGrid *grid = search->grid;
  g_auto (BestFirst) self = { search, maze_estimator_new (grid, search->options.heuristic,
                                                          search->options.weight) };
  MazeOpenEntry entry;

  /* Where a tile costs the same from all sides, Dijkstra's first way to it is never bettered. */
  if (key == (BY_G | BY_H) ||
      (key == BY_G && maze_grid_get_diagonals (grid) == MAZE_DIAGONALS_OCTILE))
    self.g = g_new (MazeCost, grid->n_indices);

  for (guint i = 0; i < grid->entrances->len; i++)
    {
      MazeIndex index = maze_search_get_entrance (search, i);

      push (&self, key, index, maze_grid_position (grid, index), 0);
    }
  maze_search_end_step (search, 1);

  while (maze_open_list_pop (&self.open, &entry))
    {
      if (maze_search_get_mark (search, entry.item) != MAZE_MARK_FRONTIER)
        continue;
      if (!maze_search_visit (search, entry.item, 2, error))
        return FALSE;
      if (search->found != 0)
        break;
      expand (&self, key, is_plain, entry);
      maze_search_end_step (search, MAZE_LINE_OF_ADDING);
    }
  return TRUE;
}

gboolean
maze_solve_astar (MazeSearch *search, GError **error)
{
  if (maze_search_suits_buckets (search))
    return maze_search_with_buckets (search, error);
  return MAZE_SEARCH_SPECIALISE (run, search, BY_G | BY_H, error);
}

gboolean
maze_solve_dijkstra (MazeSearch *search, GError **error)
{
  return MAZE_SEARCH_SPECIALISE (run, search, BY_G, error);
}

gboolean
maze_solve_greedy (MazeSearch *search, GError **error)
{
  return MAZE_SEARCH_SPECIALISE (run, search, BY_H, error);
}
