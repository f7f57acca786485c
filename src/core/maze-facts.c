/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-facts.h"

#include "core/maze-flood.h"

static guint
fill_piece (const MazeGrid *grid, guint8 *tiles, MazeIndex start)
{
  return maze_flood (grid, tiles, start, MAZE_TILE_FLOOR, MAZE_TILE_EXIT, MAZE_TILE_WALL);
}

MazeFacts
maze_facts_measure (const MazeGrid *grid)
{
  g_autofree guint8 *unfilled = g_memdup2 (grid->tiles, grid->n_indices);
  MazeFacts facts = { 0 };
  guint link_ends = 0;

  for (guint i = 0; i < grid->entrances->len; i++)
    facts.pieces += fill_piece (grid, unfilled, g_array_index (grid->entrances, MazeIndex, i)) > 0;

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
          facts.unreachable += fill_piece (grid, unfilled, index);
          facts.pieces++;
        }
    }

  facts.loops = link_ends / 2 + facts.pieces - facts.open_tiles;
  return facts;
}
