/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who is whose neighbour. All that walks in a maze goes through maze_step():
 *
 *   for (MazeDirection move = 0; move < grid->board->n_moves; move++)
 *     {
 *       MazeIndex next = maze_grid_step (grid, index, move);
 *
 *       if (maze_tile_is_open (grid->tiles[next]))
 *         visit (next, maze_grid_get_cost (grid, move, next));
 *     }
 *
 * Between open tiles every move can be undone by its opposite, under every rule.
 *
 * A hot loop is a MAZE_SPECIALISED function with a parameter is_plain, which it hands to
 * maze_step() and its like. Called once with TRUE and once with FALSE, it is compiled twice, and on
 * plain squares a step is one addition:
 *
 *   return maze_grid_is_plain (grid) ? search (grid, TRUE) : search (grid, FALSE);
 */

#pragma once

#include "core/maze-grid.h"

#define MAZE_SPECIALISED G_ALWAYS_INLINE static inline

/* An index on the border, so that its tile is MAZE_TILE_OUTSIDE in every grid. */
#define MAZE_NOWHERE 0

/* Whether the moves are just the four sides of a square. There may be ground all the same. */
static inline gboolean
maze_grid_is_plain (const MazeGrid *self)
{
  return self->board == &maze_square_boards[MAZE_DIAGONALS_NONE];
}

MAZE_SPECIALISED guint
maze_count_moves (const MazeGrid *grid, gboolean is_plain)
{
  return is_plain ? MAZE_N_SIDES : grid->board->n_moves;
}

/* Where a move that is known to be allowed leads, as along a path. With the opposite move, that is
 * where it came from. */
static inline MazeIndex
maze_grid_follow (const MazeGrid *self, MazeIndex index, MazeDirection move)
{
  if (G_UNLIKELY (self->links != NULL))
    return index + maze_links_get (self->links, index)->cells[move];
  return index + self->offsets[move];
}

/* Where one of the board's moves leads from a tile inside the border, or MAZE_NOWHERE if the rule
 * forbids it there, or a door is shut. It may lead into a wall: callers look that up in
 * grid->tiles, or in their own notes on the tiles, where MAZE_NOWHERE is closed like the rest of
 * the border. */
MAZE_SPECIALISED MazeIndex
maze_step (const MazeGrid *grid, gboolean is_plain, MazeIndex index, MazeDirection move)
{
  if (is_plain)
    return index + grid->offsets[move];
  if (grid->links != NULL)
    {
      const MazeOffsets *offsets = maze_links_get (grid->links, index);

      /* Where there is no door, this looks at the cell itself. */
      return grid->tiles[index + offsets->doors[move]] == MAZE_TILE_DOORWAY
                 ? index + offsets->cells[move]
                 : MAZE_NOWHERE;
    }
  if (maze_direction_is_diagonal (move) && grid->board->diagonals == MAZE_DIAGONALS_OCTILE &&
      !(maze_tile_is_open (
            grid->tiles[maze_grid_follow (grid, index, maze_diagonal_get_vertical (move))]) &&
        maze_tile_is_open (
            grid->tiles[maze_grid_follow (grid, index, maze_diagonal_get_horizontal (move))])))
    return MAZE_NOWHERE;
  return maze_grid_follow (grid, index, move);
}

/* maze_step() where speed matters less. It takes any direction, also one that the board lacks. */
static inline MazeIndex
maze_grid_step (const MazeGrid *self, MazeIndex index, MazeDirection move)
{
  return move < self->board->n_moves ? maze_step (self, FALSE, index, move) : MAZE_NOWHERE;
}

/* Whether the rule allows the move, and it leads to an open tile. */
static inline gboolean
maze_grid_can_step (const MazeGrid *self, MazeIndex index, MazeDirection move)
{
  return maze_tile_is_open (self->tiles[maze_grid_step (self, index, move)]);
}

/* How many moves can be made from a tile. */
MAZE_SPECIALISED guint
maze_count_ways (const MazeGrid *grid, gboolean is_plain, MazeIndex index)
{
  guint n_ways = 0;

  for (MazeDirection move = 0; move < maze_count_moves (grid, is_plain); move++)
    n_ways += maze_tile_is_open (grid->tiles[maze_step (grid, is_plain, index, move)]);
  return n_ways;
}

static inline guint
maze_grid_count_ways (const MazeGrid *self, MazeIndex index)
{
  return maze_grid_is_plain (self) ? maze_count_ways (self, TRUE, index)
                                   : maze_count_ways (self, FALSE, index);
}

/* What a move costs that enters the tile at index: its length times the ground there. */
static inline MazeCost
maze_grid_get_cost (const MazeGrid *self, MazeDirection move, MazeIndex entered)
{
  return self->board->lengths[move] * maze_grid_get_ground (self, entered);
}
