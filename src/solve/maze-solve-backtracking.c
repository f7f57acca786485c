/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-stack.h"
#include "solve/maze-search.h"

#include <glib/gi18n.h>

/* Pushes. It is never fewer than a maze without loops needs. */
#define LEAST_BUDGET 1000000

#define WAS_VISITED MAZE_NOTE_SPARE

const MazeLesson maze_lesson_backtracking = {
  N_ ("Tries every path in turn, and keeps the best"),
  N_ ("push an entrance on a stack\n"
      "until the stack is empty:\n"
      "  push the next neighbour that is not on it\n"
      "  at an exit, keep the path if it is the best\n"
      "  with none left, pop the top and free it"),
  MAZE_LIST_IS_STACK,
  { [MAZE_MARK_FRONTIER] = N_ ("On the stack") },
};

static void
push (MazeSearch *search, MazeStack *turns, MazeIndex index)
{
  maze_stack_push (turns, 0);
  maze_search_stack (search, index);
  maze_search_show_next (search, index, 0);
  if (search->notes[index] & WAS_VISITED)
    search->revisits++;
  else
    search->visited++;
  search->notes[index] |= WAS_VISITED;
}

static void
note_path (MazeSearch *search, MazeIndex exit, guint steps, guint number)
{
  gboolean is_best = search->path == NULL || steps < search->path->steps;

  if (!is_best && (search->trace == NULL || search->trace->overflowed))
    return;

  search->found = exit;

  g_autoptr (MazePath) path = maze_search_build_path (search);

  search->found = 0;
  if (is_best)
    {
      g_clear_pointer (&search->path, maze_path_unref);
      search->path = maze_path_ref (path);
    }
  if (search->trace != NULL)
    maze_trace_add_find (search->trace, number, path, search->path);
}

MAZE_SPECIALISED gboolean
try_all (MazeSearch *search, gboolean is_plain, MazeIndex index, guint *n_found, GError **error)
{
  gsize budget = MAX (LEAST_BUDGET, search->grid->n_indices);
  g_auto (MazeStack)
      turns = { 0 }; /* for each tile of the stack, how many neighbours it has tried */

  push (search, &turns, index);
  maze_search_end_step (search, 1);
  while (turns.length > 0 && search->visited + search->revisits < budget)
    {
      guint turn = (*maze_stack_top (&turns))++;

      if (turn == maze_count_moves (search->grid, is_plain) ||
          search->grid->tiles[index] == MAZE_TILE_EXIT)
        {
          maze_search_unstack (search, index, MAZE_MARK_NONE);
          maze_search_end_step (search, 5);
          maze_stack_pop (&turns);
          index = maze_search_get_parent (search, index);
          continue;
        }

      MazeDirection move = maze_search_get_turn (search, is_plain, index, turn);
      MazeIndex next = maze_step (search->grid, is_plain, index, move);

      if (maze_search_is_unseen (search, next))
        {
          maze_search_show_next (search, index, turn + 1);
          index = next;
          maze_search_set_move (search, index, move);
          push (search, &turns, index);
          if (search->grid->tiles[index] == MAZE_TILE_EXIT)
            note_path (search, index, turns.length - 1, ++*n_found);
          maze_search_end_step (search, search->grid->tiles[index] == MAZE_TILE_EXIT ? 4 : 3);
          if (!maze_progress_tick (search->progress, ++search->steps_taken, budget, error))
            return FALSE;
        }
    }
  if (turns.length > 0)
    search->excuse = N_ ("Stopped: there are too many ways to try them all");
  return TRUE;
}

gboolean
maze_solve_backtracking (MazeSearch *search, GError **error)
{
  guint n_found = 0;

  for (guint i = 0; i < search->grid->entrances->len && search->excuse == NULL; i++)
    if (!MAZE_SEARCH_SPECIALISE (try_all, search, maze_search_get_entrance (search, i), &n_found,
                                 error))
      return FALSE;
  return TRUE;
}
