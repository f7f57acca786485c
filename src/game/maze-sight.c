/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/maze-sight.h"

#include <string.h>

/* In moves along a corridor. That of a circle bends out of sight. */
#define TILES_IN_SIGHT 24
#define CELLS_IN_SIGHT 5

/* A square is seen with the walls around it; a cell has its own. */
static void
see (guint8 *seen, const MazeGrid *grid, MazeIndex index)
{
  seen[index] = TRUE;
  for (MazeDirection way = 0; way < MAZE_MAX_MOVES && maze_grid_is_square (grid); way++)
    {
      MazeIndex near = maze_grid_follow (grid, index, way);

      if (near < grid->n_indices)
        seen[near] = TRUE;
    }
}

guint8 *
maze_sight_new (const MazeGrid *grid)
{
  guint8 *seen = g_malloc0 (grid->n_indices);
  const guint8 *end = grid->tiles + grid->n_indices;

  for (const guint8 *tile = grid->tiles;
       maze_grid_is_square (grid) && (tile = memchr (tile, MAZE_TILE_OUTSIDE, end - tile)) != NULL;
       tile++)
    see (seen, grid, tile - grid->tiles);
  for (guint i = 0; i < grid->exits->len; i++)
    seen[g_array_index (grid->exits, MazeIndex, i)] = TRUE;
  return seen;
}

static void
look_along (guint8 *seen, const MazeGrid *grid, MazeIndex index, MazeDirection move, int distance)
{
  for (; distance > 0 && maze_grid_can_step (grid, index, move); distance--)
    {
      /* A tunnel shows its bridge. */
      if (grid->board->kind == MAZE_BOARD_WEAVE)
        seen[maze_grid_follow (grid, index, move % MAZE_N_SIDES)] = TRUE;
      index = maze_grid_follow (grid, index, move);
      see (seen, grid, index);
    }
}

void
maze_sight_look_around (guint8 *seen, const MazeGrid *grid, MazeIndex from)
{
  guint n_moves = grid->board->n_moves;

  see (seen, grid, from);
  for (MazeDirection move = 0; move < n_moves; move++)
    {
      look_along (seen, grid, from, move,
                  maze_grid_is_square (grid) ? TILES_IN_SIGHT : CELLS_IN_SIGHT);
      for (MazeDirection turn = 0; turn < n_moves && maze_grid_can_step (grid, from, move); turn++)
        look_along (seen, grid, maze_grid_follow (grid, from, move), turn, 1);
    }
}
