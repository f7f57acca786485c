/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/maze-search.h"

#include "core/boards/maze-cell-order.h"

#include "core/boards/maze-moves.h"

#include <math.h>

void
maze_search_make_notes (MazeSearch *self)
{
  const guint8 *tiles = self->grid->tiles;
  gsize n_indices = self->grid->n_indices;
  guint8 *notes = g_malloc (n_indices);

  for (gsize i = 0; i < n_indices; i++)
    notes[i] = tiles[i] == MAZE_TILE_FLOOR || tiles[i] == MAZE_TILE_EXIT ? 0 : MAZE_NOTE_CLOSED;
  self->notes = notes;
}

void
maze_search_begin (MazeSearch *self)
{
  const MazeBoard *board = self->grid->board;
  guint8 *moves = self->options.order.moves;

  self->options.order = maze_cell_order_apply (&self->options.order, board, MAZE_NO_CELL);
  if (board->kind == MAZE_BOARD_CIRCLE)
    self->first_usual_index =
        maze_grid_index (self->grid, (MazePosition){ MAZE_FIRST_USUAL_RING, 0 });
  for (guint turn = 0, n_kept = 0; turn < MAZE_MAX_MOVES; turn++)
    if (moves[turn] < board->n_moves)
      moves[n_kept++] = moves[turn];
}

void
maze_search_clear (MazeSearch *self)
{
  g_clear_pointer (&self->notes, g_free);
  g_clear_pointer (&self->path, maze_path_unref);
}

static gboolean
is_entrance (const MazeSearch *self, MazeIndex index)
{
  return self->grid->tiles[index] == MAZE_TILE_ENTRANCE;
}

MazePath *
maze_search_build_path (const MazeSearch *self)
{
  MazeIndex index;
  guint steps = 0;

  if (self->found == 0)
    return NULL;

  for (index = self->found; !is_entrance (self, index);
       index = maze_search_get_parent (self, index))
    steps++;

  guint8 *moves = g_malloc (steps);

  index = self->found;
  for (guint step = steps; step > 0; step--)
    {
      moves[step - 1] = maze_search_get_move (self, index);
      index = maze_search_get_parent (self, index);
    }
  return maze_path_new_take (self->grid->board, maze_grid_position (self->grid, index), moves,
                             steps);
}

MazeDirection
maze_search_get_unusual_move (const MazeSearch *self, MazeIndex index, guint turn)
{
  MazePosition cell = maze_grid_position (self->grid, index);

  return maze_cell_order_apply (&self->options.order, self->grid->board, cell).moves[turn];
}

guint
maze_search_find_next (const MazeSearch *self, MazeIndex index, guint turn)
{
  const MazeGrid *grid = self->grid;
  MazePosition position = maze_grid_position (grid, index);

  for (; turn < grid->board->n_moves && grid->tiles[index] != MAZE_TILE_EXIT; turn++)
    {
      MazeDirection move = maze_search_get_turn (self, FALSE, index, turn);

      if (maze_board_get_letter (grid->board, position, move) != ' ')
        return 1 + move;
    }
  return 0;
}

static guint64
to_parts (MazeCost cost)
{
  return llround (maze_cost_to_double (cost) * MAZE_AMOUNT_PARTS);
}

void
maze_search_show_offer (MazeSearch *self, MazeIndex index, gboolean is_lowered, const MazeCost *g,
                        const MazeCost *h)
{
  MazeCost so_far = g != NULL ? *g : 0;

  if (is_lowered)
    {
      maze_search_end_step (self, MAZE_LINE_OF_ADDING);
      maze_search_list (self, index, FALSE);
    }
  maze_search_show (self, index, MAZE_ASPECT_MARK, MAZE_MARK_FRONTIER);
  maze_search_list (self, index, TRUE);
  if (g != NULL)
    maze_search_show (self, index, MAZE_ASPECT_G, maze_amount_from_parts (to_parts (so_far)));

  /* It is f that is rounded, so that tiles which tie in the heap also tie for a viewer. */
  if (h != NULL)
    maze_search_show (self, index, MAZE_ASPECT_H,
                      maze_amount_from_parts (to_parts (so_far + *h) - to_parts (so_far)));
  if (is_lowered)
    maze_search_end_step (self, MAZE_LINE_OF_LOWERING);
}

void
maze_search_show_steps (MazeSearch *self, guint32 *shown_g, MazeIndex index, guint g, guint h)
{
  gboolean is_known = maze_search_get_mark (self, index) != MAZE_MARK_NONE;

  if (is_known && shown_g[index] <= g)
    return;

  shown_g[index] = g;
  self->notes[index] |= MAZE_MARK_FRONTIER;
  maze_search_show_offer (self, index, is_known, &(MazeCost){ g * MAZE_COST_ONE },
                          &(MazeCost){ h * MAZE_COST_ONE });
}

MazePath *
maze_search_erase_loops (const MazeSearch *self, MazeIndex start)
{
  GByteArray *moves = g_byte_array_new ();

  for (MazeIndex index = start; self->grid->tiles[index] != MAZE_TILE_EXIT;)
    {
      guint8 move = maze_search_get_move (self, index);

      g_byte_array_append (moves, &move, 1);
      index = maze_grid_follow (self->grid, index, move);
    }

  guint steps = moves->len;

  return maze_path_new_take (self->grid->board, maze_grid_position (self->grid, start),
                             g_byte_array_free (moves, FALSE), steps);
}
