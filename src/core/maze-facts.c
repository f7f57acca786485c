/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-facts.h"

#include "core/maze-flood.h"
#include "core/maze-step.h"

#include <string.h>

MAZE_SPECIALISED MazeFacts
measure (const MazeGrid *grid, gboolean is_plain)
{
  g_autofree guint8 *unfilled = g_memdup2 (grid->tiles, grid->n_indices);
  MazeFacts facts = { 0 };
  guint link_ends = 0;

  for (guint i = 0; i < grid->entrances->len; i++)
    facts.pieces +=
        maze_flood_reachable (grid, unfilled, g_array_index (grid->entrances, MazeIndex, i)) > 0;

  for (MazeIndex index = 0; index < grid->n_indices; index++)
    {
      if (!maze_tile_is_open (grid->tiles[index]))
        continue;

      guint neighbours = maze_count_ways (grid, is_plain, index);

      facts.forks += neighbours > 2;
      link_ends += neighbours;
      facts.open_tiles++;
      facts.dead_ends += neighbours == 1 && grid->tiles[index] == MAZE_TILE_FLOOR;

      if (maze_tile_is_open (unfilled[index]))
        {
          facts.unreachable += maze_flood_reachable (grid, unfilled, index);
          facts.pieces++;
        }
    }

  for (MazeIndex index = 0; grid->ground != NULL && index < grid->n_indices; index++)
    facts.costly_tiles += grid->ground[index] > 1 && maze_tile_is_open (grid->tiles[index]);

  facts.loops = link_ends / 2 + facts.pieces - facts.open_tiles;
  return facts;
}

MazeFacts
maze_facts_measure (const MazeGrid *grid)
{
  return maze_grid_is_plain (grid) ? measure (grid, TRUE) : measure (grid, FALSE);
}

gboolean
maze_has_path_with_diagonals (const MazeGrid *grid)
{
  if (!maze_grid_is_square (grid))
    return FALSE;

  g_autofree guint8 *unfilled = g_memdup2 (grid->tiles, grid->n_indices);
  MazeGrid view = { .board = &maze_square_boards[MAZE_DIAGONALS_FREE], .tiles = grid->tiles };

  memcpy (view.offsets, grid->offsets, sizeof view.offsets);
  for (guint i = 0; i < grid->entrances->len; i++)
    maze_flood_reachable (&view, unfilled, g_array_index (grid->entrances, MazeIndex, i));
  for (guint i = 0; i < grid->exits->len; i++)
    if (!maze_tile_is_open (unfilled[g_array_index (grid->exits, MazeIndex, i)]))
      return TRUE;
  return FALSE;
}
