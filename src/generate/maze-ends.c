/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-ends.h"

#include "core/maze-error.h"
#include "generate/maze-border-ends.h"
#include "generate/maze-mask.h"
#include "generate/maze-rim-ends.h"
#include "solve/maze-distances.h"

#include <string.h>

static MazeIndex
pick_inner_tile (MazeFilling *self)
{
  const MazeBoard *board = self->grid->board;

  if (!maze_grid_is_square (self->grid))
    {
      div_t cell = div ((int) maze_random_below (&self->random, board->rows * board->columns),
                        board->columns);

      return maze_grid_index (self->grid, (MazePosition){ cell.quot, cell.rem });
    }

  int row = 1 + (int) maze_random_below (&self->random, self->grid->rows - 2);
  int column = 1 + (int) maze_random_below (&self->random, self->grid->columns - 2);

  return maze_grid_index (self->grid, (MazePosition){ row, column });
}

/* Any floor tile; or 0 if there is none. */
static MazeIndex
pick_floor (MazeFilling *self)
{
  const guint8 *tiles = self->grid->tiles;

  for (int try = 0; try < 100; try++)
    {
      MazeIndex index = pick_inner_tile (self);

      if (tiles[index] == MAZE_TILE_FLOOR)
        return index;
    }

  const guint8 *first = memchr (tiles, MAZE_TILE_FLOOR, self->grid->n_indices);

  return first != NULL ? first - tiles : 0;
}

static gboolean
scatter (MazeFilling *self, MazeTile end, guint count, GError **error)
{
  while (maze_grid_ends (self->grid, end)->len < count)
    {
      /* Where there need be no path, an end may take the place of a wall. */
      MazeIndex index = self->recipe->generator->may_have_no_path ? 0 : pick_floor (self);

      if (index == 0 && self->recipe->shape.option != NULL)
        {
          g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                               _ ("The shape has no room for so many entrances and exits"));
          return FALSE;
        }
      index = index != 0 ? index : pick_inner_tile (self);
      if (maze_grid_ends (self->grid, self->grid->tiles[index]) == NULL)
        maze_grid_set (self->grid, index, end);
    }
  return TRUE;
}

/* The tile farthest from any is one end of a longest way, exactly so in a maze without loops. */
static gboolean
place_far_apart (MazeFilling *self, GError **error)
{
  g_autoptr (GArray) source = g_array_new (FALSE, FALSE, sizeof (MazeIndex));
  MazeIndex index = pick_floor (self);

  for (MazeTile end = MAZE_TILE_ENTRANCE; end <= MAZE_TILE_EXIT && index != 0; end++)
    {
      g_array_append_val (g_array_set_size (source, 0), index);

      g_autofree guint32 *distances =
          maze_distances_measure (self->grid, source, &index, self->progress, error);

      if (distances == NULL)
        return FALSE;
      if (self->grid->tiles[index] == MAZE_TILE_FLOOR)
        maze_grid_set (self->grid, index, end);
    }
  return TRUE;
}

/* Digs from an end in the frame towards goal, until it meets floor that was there before. */
static void
tunnel (MazeGrid *grid, const guint8 *before, MazeIndex end, MazePosition goal)
{
  MazePosition at = maze_grid_position (grid, end);

  at = (MazePosition){ CLAMP (at.row, 1, grid->rows - 2), CLAMP (at.column, 1, grid->columns - 2) };
  while (before[maze_grid_index (grid, at)] != MAZE_TILE_FLOOR)
    {
      maze_grid_set (grid, maze_grid_index (grid, at), MAZE_TILE_FLOOR);
      if (maze_position_equal (at, goal))
        break;
      if (ABS (goal.row - at.row) > ABS (goal.column - at.column))
        at.row += goal.row > at.row ? 1 : -1;
      else
        at.column += goal.column > at.column ? 1 : -1;
    }
}

static void
place_in_border (MazeFilling *self)
{
  MazeGrid *grid = self->grid;
  gboolean needs_tunnels =
      self->recipe->generator->carve == NULL && !self->recipe->generator->has_one_path;
  g_autofree guint8 *before = needs_tunnels ? g_memdup2 (grid->tiles, grid->n_indices) : NULL;
  MazeIndex floor = needs_tunnels ? pick_floor (self) : 0;
  MazePosition goal = floor != 0 ? maze_grid_position (grid, floor)
                                 : (MazePosition){ grid->rows / 2, grid->columns / 2 };

  maze_border_ends_place (grid, self->recipe);
  for (MazeTile end = MAZE_TILE_ENTRANCE; end <= MAZE_TILE_EXIT && needs_tunnels; end++)
    for (guint i = 0; i < maze_grid_ends (grid, end)->len; i++)
      tunnel (grid, before, g_array_index (maze_grid_ends (grid, end), MazeIndex, i), goal);
}

gboolean
maze_ends_place (MazeFilling *self, MazeEnds ends, GError **error)
{
  if (ends == MAZE_ENDS_BORDER && !maze_grid_is_square (self->grid))
    maze_rim_ends_place (self);
  else if (ends == MAZE_ENDS_BORDER)
    (self->mask != NULL ? maze_mask_place_ends : place_in_border) (self);
  else if (ends == MAZE_ENDS_FARTHEST && !place_far_apart (self, error))
    return FALSE;
  return scatter (self, MAZE_TILE_ENTRANCE, self->recipe->entrances, error) &&
         scatter (self, MAZE_TILE_EXIT, self->recipe->exits, error);
}
