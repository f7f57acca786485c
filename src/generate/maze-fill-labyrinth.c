/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-stack.h"
#include "generate/maze-algorithms.h"

const MazeLesson maze_lesson_labyrinth = {
  N_ ("One winding path, with no fork"),
  N_ ("draw a path from corner to corner\n"
      "while a piece of it has two free cells beside it:\n"
      "  bend that piece out through them"),
};

static gboolean
is_free_cell (const MazeGrid *grid, MazePosition cell)
{
  return cell.row > 0 && cell.column > 0 && cell.row < grid->rows - 1 &&
         cell.column < grid->columns - 1 && maze_grid_get (grid, cell) == MAZE_TILE_WALL;
}

static void
open_door (MazeFilling *self, MazeIndex door, MazeStack *doors)
{
  maze_filling_set (self, door, MAZE_TILE_FLOOR);
  maze_stack_push (doors, door);
}

/* Replaces a door with three, if there is room on that side. */
static gboolean
bend (MazeFilling *self, MazeIndex door, int sign, MazeStack *doors)
{
  const MazeGrid *grid = self->grid;
  MazePosition at = maze_grid_position (grid, door);
  int is_level = at.row % 2;
  int along = is_level ? 1 : grid->stride;
  int aside = sign * (is_level ? grid->stride : 1);

  for (int end = -1; end <= 1; end += 2)
    if (!is_free_cell (grid, (MazePosition){ at.row + (is_level ? 2 * sign : end),
                                             at.column + (is_level ? end : 2 * sign) }))
      return FALSE;

  maze_filling_set (self, door, MAZE_TILE_WALL);
  open_door (self, door + 2 * aside, doors);
  for (int end = -1; end <= 1; end += 2)
    {
      maze_filling_set (self, door + 2 * aside + end * along, MAZE_TILE_FLOOR);
      open_door (self, door + aside + end * along, doors);
    }
  maze_filling_end_step (self, 0, 0, 3);
  return TRUE;
}

gboolean
maze_fill_labyrinth (MazeFilling *self, GError **error)
{
  const MazeGrid *grid = self->grid;
  MazeIndex cell = maze_grid_index (grid, (MazePosition){ 1, 1 });
  g_auto (MazeStack) doors = { 0 };

  maze_filling_set (self, cell, MAZE_TILE_FLOOR);
  for (guint down = maze_lattice_count_cells (grid->rows) - 1,
             right = maze_lattice_count_cells (grid->columns) - 1;
       down + right > 0;)
    {
      gboolean goes_down = maze_random_below (&self->random, down + right) < down;
      int offset = grid->offsets[goes_down ? MAZE_DOWN : MAZE_RIGHT];

      open_door (self, cell + offset, &doors);
      maze_filling_set (self, cell += 2 * offset, MAZE_TILE_FLOOR);
      maze_filling_end_step (self, 0, 0, 1);
      down -= goes_down;
      right -= !goes_down;
    }

  for (guint64 n_done = 0; doors.length > 0; n_done++)
    {
      MazeIndex door = maze_stack_take (&doors, maze_random_below (&self->random, doors.length));
      int sign = maze_random_below (&self->random, 2) ? 1 : -1;

      if (!maze_progress_tick (self->progress, n_done, grid->n_indices / 3, error))
        return FALSE;
      if (!bend (self, door, sign, &doors))
        bend (self, door, -sign, &doors);
    }
  return TRUE;
}
