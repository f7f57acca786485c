/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-border-ends.h"

#include "generate/maze-lattice.h"

guint
maze_border_ends_count_places (int rows, int columns)
{
  return 2 * (maze_lattice_count_cells (rows) + maze_lattice_count_cells (columns));
}

/* Places are numbered down the left side, along the top, along the bottom and down the right. */
static void
open_place (MazeGrid *grid, int place, MazeTile end)
{
  int rows = maze_lattice_count_cells (grid->rows);
  int columns = maze_lattice_count_cells (grid->columns);
  const struct
  {
    MazeDirection outwards;
    MazePosition first_cell;
    int n_cells;
  } sides[] = {
    { MAZE_LEFT, { 1, 1 }, rows },
    { MAZE_UP, { 1, 1 }, columns },
    { MAZE_DOWN, { 2 * rows - 1, 1 }, columns },
    { MAZE_RIGHT, { 1, 2 * columns - 1 }, rows },
  };
  guint side = 0;

  while (side + 1 < G_N_ELEMENTS (sides) && place >= sides[side].n_cells)
    place -= sides[side++].n_cells;

  MazeDirection outwards = sides[side].outwards;
  MazePosition position = maze_position_step (sides[side].first_cell, outwards);

  if (outwards == MAZE_LEFT || outwards == MAZE_RIGHT)
    position.row += 2 * place;
  else
    position.column += 2 * place;

  /* An even size doubles the wall, and the end tunnels through it. */
  if (maze_grid_contains (grid, maze_position_step (position, outwards)))
    {
      maze_grid_set (grid, maze_grid_index (grid, position), MAZE_TILE_FLOOR);
      position = maze_position_step (position, outwards);
    }
  maze_grid_set (grid, maze_grid_index (grid, position), end);
}

void
maze_border_ends_place (MazeGrid *grid, const MazeRecipe *recipe)
{
  int last_place = (int) maze_border_ends_count_places (grid->rows, grid->columns) - 1;
  guint entrances = recipe->entrances - 1;
  guint exits = recipe->exits - 1;

  /* Numbers of their own, so that the ends stay where they are when loops are added. */
  MazeRandom random = { ~recipe->seed };

  open_place (grid, 0, MAZE_TILE_ENTRANCE);
  open_place (grid, last_place, MAZE_TILE_EXIT);

  for (int place = 1; place < last_place; place++)
    {
      guint32 lot = maze_random_below (&random, last_place - place);

      if (lot < entrances)
        {
          open_place (grid, place, MAZE_TILE_ENTRANCE);
          entrances--;
        }
      else if (lot < entrances + exits)
        {
          open_place (grid, place, MAZE_TILE_EXIT);
          exits--;
        }
    }
}
