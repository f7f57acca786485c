/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/maze-search.h"

#include <glib/gi18n.h>

const MazeLesson maze_lesson_tremaux = {
  N_ ("Marks each passage that it walks, and never takes one a third time"),
  N_ ("until at an exit:\n"
      "  back at an old place by a new passage, return\n"
      "  else take a passage with no mark\n"
      "  else take the passage with one mark"),
  .marks = { [MAZE_MARK_FRONTIER] = N_ ("Walker"),
             [MAZE_MARK_VISITED] = N_ ("Visited"),
             [MAZE_MARK_ABANDONED] = N_ ("Dead end") },
};

/* A passage's marks are kept by the tile that enters it by the lower of the two moves. */
MAZE_SPECIALISED guint8 *
get_marks (guint8 *marks, const MazeGrid *grid, gboolean is_plain, MazeIndex index,
           MazeDirection move)
{
  gsize keeper =
      move < maze_direction_opposite (move) ? index : maze_grid_follow (grid, index, move);

  return &marks[keeper * (maze_count_moves (grid, is_plain) / 2) + maze_direction_get_axis (move)];
}

MAZE_SPECIALISED gboolean
find_passage (const MazeSearch *search, gboolean is_plain, guint8 *marks, MazeIndex index,
              MazeIndex start, guint n_marks, MazeDirection *move)
{
  for (guint turn = 0; turn < maze_count_moves (search->grid, is_plain); turn++)
    {
      *move = search->options.order.moves[turn];
      if (maze_search_can_walk (search, maze_step (search->grid, is_plain, index, *move), start) &&
          *get_marks (marks, search->grid, is_plain, index, *move) == n_marks)
        return TRUE;
    }
  return FALSE;
}

MAZE_SPECIALISED gboolean
walk (MazeSearch *search, gboolean is_plain, guint8 *marks, MazeIndex start, GError **error)
{
  const MazeGrid *grid = search->grid;
  MazeIndex index = start;
  MazeDirection move = 0;
  gboolean must_return = FALSE;

  while (grid->tiles[index] != MAZE_TILE_EXIT)
    {
      guint line = must_return ? 2 : 3;

      if (must_return)
        move = maze_direction_opposite (move);
      else if (!find_passage (search, is_plain, marks, index, start, 0, &move) &&
               (line = 4, !find_passage (search, is_plain, marks, index, start, 1, &move)))
        return TRUE;

      gboolean is_new_passage = ++*get_marks (marks, grid, is_plain, index, move) == 1;

      maze_search_set_move (search, index, move);
      maze_search_mark (search, index, line == 4 ? MAZE_MARK_ABANDONED : MAZE_MARK_VISITED);
      index = maze_grid_follow (grid, index, move);
      must_return = is_new_passage && maze_search_get_mark (search, index) != MAZE_MARK_NONE;
      maze_search_mark (search, index, MAZE_MARK_FRONTIER);
      maze_search_end_step (search, line);
      if (is_new_passage && !must_return && !maze_search_count_visit (search, error))
        return FALSE;
    }
  search->path = maze_search_erase_loops (search, start);
  return TRUE;
}

gboolean
maze_solve_tremaux (MazeSearch *search, GError **error)
{
  g_autofree guint8 *marks =
      g_malloc0_n (search->grid->n_indices, search->grid->board->n_moves / 2);

  for (guint i = 0; i < search->grid->entrances->len && search->path == NULL; i++)
    if (!maze_search_count_visit (search, error) ||
        !MAZE_SEARCH_SPECIALISE (walk, search, marks, maze_search_get_entrance (search, i), error))
      return FALSE;
  return TRUE;
}
