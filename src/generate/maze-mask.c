/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-mask.h"

#include "core/boards/maze-cell-geometry.h"
#include "core/maze-doors.h"
#include "core/maze-error.h"
#include "core/maze-flood.h"
#include "core/maze-stack.h"

#include <string.h>

#define JOINED MAZE_TILE_EXIT
#define LEAST_CELLS 4

/* Breadth first from what is joined. Each piece that is met is bridged to, and the search goes on
 * from all of it: so a piece is joined to about its nearest neighbour, in one pass. */
static gboolean
bridge (MazeGrid *mask, MazeIndex first, MazeProgress *progress, GError **error)
{
  g_autofree guint8 *came_by = g_malloc0 (mask->n_indices); /* 1 + MazeDirection */
  g_auto (MazeStack) inside = { 0 };
  g_auto (MazeStack) queue = { 0 };
  guint8 *tiles = mask->tiles;

  tiles[first] = JOINED;
  maze_stack_push (&inside, first);
  for (gsize head = 0, n_done = 0; inside.length > 0 || head < queue.length; n_done++)
    {
      MazeIndex index = inside.length > 0 ? maze_stack_pop (&inside) : queue.items[head++];

      if (!maze_progress_tick (progress, n_done, 0, error))
        return FALSE;
      for (MazeDirection move = 0; move < mask->board->n_moves; move++)
        {
          MazeIndex next = maze_grid_step (mask, index, move);

          if (tiles[next] == MAZE_TILE_FLOOR)
            {
              for (MazeIndex back = index; tiles[back] != JOINED;
                   back =
                       maze_grid_follow (mask, back, maze_direction_opposite (came_by[back] - 1)))
                tiles[back] = JOINED;
              tiles[next] = JOINED;
              maze_stack_push (&inside, next);
            }
          else if (tiles[next] == MAZE_TILE_WALL && came_by[next] == 0)
            {
              came_by[next] = move + 1;
              maze_stack_push (&queue, next);
            }
        }
    }
  for (gsize i = 0; i < mask->n_indices; i++)
    tiles[i] = tiles[i] == JOINED ? MAZE_TILE_FLOOR : tiles[i];
  return TRUE;
}

static guint
count_cells (const MazeGrid *mask)
{
  guint n_cells = 0;

  for (gsize i = 0; i < mask->n_indices; i++)
    n_cells += mask->tiles[i] == MAZE_TILE_FLOOR;
  return n_cells;
}

static gboolean
join_pieces (MazeGrid *mask, MazeProgress *progress, GError **error)
{
  if (count_cells (mask) < LEAST_CELLS)
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                           _ ("The shape is empty, or too thin for a maze of this size"));
      return FALSE;
    }

  const guint8 *first = memchr (mask->tiles, MAZE_TILE_FLOOR, mask->n_indices);

  return bridge (mask, first - mask->tiles, progress, error);
}

MazeGrid *
maze_mask_new (const MazeRecipe *recipe, MazeProgress *progress, GError **error)
{
  g_autoptr (MazeGrid) mask =
      recipe->shape.make_mask (recipe->shape.argument, maze_lattice_count_cells (recipe->rows),
                               maze_lattice_count_cells (recipe->columns), error);

  return mask != NULL && join_pieces (mask, progress, error) ? g_steal_pointer (&mask) : NULL;
}

MazeGrid *
maze_mask_cut_board (const MazeShape *shape, const MazeBoard *board, MazeProgress *progress,
                     GError **error)
{
  /* Without the margin, a tile all round, in which no cell has its centre. */
  g_autoptr (MazeGrid) picture =
      shape->make_mask (shape->argument, board->height - 2, board->width - 2, error);

  if (picture == NULL)
    return NULL;

  g_autoptr (MazeGrid) mask = maze_grid_new_open_cells (board);

  for (MazeIndex index = 0; index < mask->n_indices; index++)
    if (mask->tiles[index] == MAZE_TILE_FLOOR)
      {
        MazePoint at = maze_board_get_centre (board, maze_grid_position (mask, index));

        if (maze_grid_get (picture, (MazePosition){ (int) at.y - 1, (int) at.x - 1 }) !=
            MAZE_TILE_FLOOR)
          mask->tiles[index] = MAZE_TILE_WALL;
      }
  if (!join_pieces (mask, progress, error))
    return NULL;

  MazeGrid *grid = maze_grid_new_cells (board);

  for (MazeIndex index = 0; index < grid->n_indices; index++)
    if (grid->tiles[index] == MAZE_TILE_FLOOR && mask->tiles[index] != MAZE_TILE_FLOOR)
      grid->tiles[index] = MAZE_TILE_OUTSIDE;
  return grid;
}

void
maze_mask_confine (const MazeGrid *mask, MazeLattice *lattice)
{
  lattice->n_cells = count_cells (mask);
  for (gsize i = 0; i < mask->n_indices; i++)
    if (mask->tiles[i] != MAZE_TILE_FLOOR)
      lattice->cells[i] = MAZE_CELL_BORDER;
}

void
maze_mask_blank_outside (const MazeGrid *mask, MazeGrid *grid)
{
  for (int row = 0; row < grid->rows; row++)
    {
      /* With the mask's border, the cells around a tile are always there to ask. */
      const guint8 *above = maze_grid_row (mask, (row + 1) / 2 - 1);
      const guint8 *below = maze_grid_row (mask, MIN (row / 2, mask->rows));

      for (int column = 0; column < grid->columns; column++)
        {
          int left = (column + 1) / 2 - 1;
          int right = MIN (column / 2, mask->columns);

          if (MAX (MAX (above[left], above[right]), MAX (below[left], below[right])) !=
              MAZE_TILE_FLOOR)
            maze_grid_row (grid, row)[column] = MAZE_TILE_OUTSIDE;
        }
    }
}

/* The doors from a cell to the open air, which the holes of a shape are not. */
static void
list_outer_doors (const MazeGrid *mask, const MazeGrid *grid, MazeStack *doors)
{
  g_autoptr (MazeGrid) air = maze_grid_make_writable (maze_grid_ref ((MazeGrid *) mask));

  maze_grid_flood_from_edge (air, MAZE_TILE_WALL, MAZE_TILE_OUTSIDE);
  for (MazePosition cell = { 0 }; cell.column < mask->columns; cell.column++)
    for (cell.row = 0; cell.row < mask->rows; cell.row++)
      for (MazeDirection side = 0;
           side < MAZE_N_SIDES && maze_grid_get (air, cell) == MAZE_TILE_FLOOR; side++)
        if (maze_grid_get (air, maze_position_step (cell, side)) == MAZE_TILE_OUTSIDE)
          maze_stack_push (doors, maze_grid_index (grid, (MazePosition){ 2 * cell.row + 1,
                                                                         2 * cell.column + 1 }) +
                                      grid->offsets[side]);
}

void
maze_mask_place_ends (MazeFilling *filling)
{
  MazeGrid *grid = filling->grid;
  const MazeRecipe *recipe = filling->recipe;
  g_auto (MazeStack) doors = { 0 };
  gsize leftmost = 0;
  gsize rightmost = 0;

  list_outer_doors (filling->mask, grid, &doors);
  for (gsize i = 0; i < doors.length; i++)
    {
      guint column = doors.items[i] % grid->stride;

      leftmost = column < doors.items[leftmost] % grid->stride ? i : leftmost;
      rightmost = column >= doors.items[rightmost] % grid->stride ? i : rightmost;
    }
  maze_grid_set (grid, doors.items[leftmost], MAZE_TILE_ENTRANCE);
  maze_grid_set (grid, doors.items[rightmost], MAZE_TILE_EXIT);
  while (doors.length > 0 &&
         (grid->entrances->len < recipe->entrances || grid->exits->len < recipe->exits))
    {
      MazeIndex door = maze_stack_take (&doors, maze_random_below (&filling->random, doors.length));

      if (grid->tiles[door] == MAZE_TILE_WALL)
        maze_grid_set (grid, door,
                       grid->entrances->len < recipe->entrances ? MAZE_TILE_ENTRANCE
                                                                : MAZE_TILE_EXIT);
    }
}
