/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-facts.h"

#include "core/maze-stack.h"

/* Turns the open tiles that are joined to start into walls, and returns how many. */
static guint
fill_region (const MazeGrid *grid, guint8 *tiles, MazeIndex start, MazeStack *pending)
{
  guint size = 0;
  tiles[start] = MAZE_TILE_WALL;
  maze_stack_push (pending, start);
  for (; pending->length > 0; size++)
    {
      MazeIndex index = maze_stack_pop (pending);

      for (int move = 0; move < MAZE_N_DIRECTIONS; move++)
        {
          MazeIndex next = index + grid->offsets[move];

          if (maze_tile_is_open (tiles[next]))
            {
              tiles[next] = MAZE_TILE_WALL;
              maze_stack_push (pending, next);
            }
        }
    }
  return size;
}

MazeFacts
maze_facts_measure (const MazeGrid *grid)
{
  g_autofree guint8 *unfilled = g_memdup2 (grid->tiles, grid->n_indices);
  g_auto (MazeStack) pending = { 0 };
  MazeFacts facts = { 0 };
  guint link_ends = 0;
  guint regions = 0;

  for (guint i = 0; i < grid->entrances->len; i++)
    if (maze_tile_is_open (unfilled[g_array_index (grid->entrances, MazeIndex, i)]))
      {
        fill_region (grid, unfilled, g_array_index (grid->entrances, MazeIndex, i), &pending);
        regions++;
      }

  for (MazeIndex index = 0; index < grid->n_indices; index++)
    {
      if (!maze_tile_is_open (grid->tiles[index]))
        continue;

      guint neighbours = maze_grid_count_ways (grid, index);

      facts.forks += neighbours > 2;
      link_ends += neighbours;
      facts.open_tiles++;
      facts.dead_ends += neighbours == 1 && grid->tiles[index] == MAZE_TILE_FLOOR;

      if (maze_tile_is_open (unfilled[index]))
        {
          facts.unreachable += fill_region (grid, unfilled, index, &pending);
          regions++;
        }
    }

  facts.loops = link_ends / 2 + regions - facts.open_tiles;
  return facts;
}
