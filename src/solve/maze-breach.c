/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/maze-breach.h"

#include "core/maze-doors.h"
#include "core/maze-stack.h"

#define START (MAZE_MAX_MOVES + 1)
#define WAY_BITS 4

static GArray *
trace_back (const MazeGrid *grid, const guint8 *came_by, MazeIndex index)
{
  GArray *walls = g_array_new (FALSE, FALSE, sizeof (MazeIndex));

  for (; index != 0 && came_by[index] != START;
       index = maze_grid_follow (grid, index, maze_direction_opposite (came_by[index] - 1)))
    {
      MazeIndex door =
          maze_grid_is_square (grid)
              ? MAZE_NOWHERE
              : maze_grid_get_door (grid, index, maze_direction_opposite (came_by[index] - 1));

      if (grid->tiles[index] == MAZE_TILE_WALL)
        g_array_append_val (walls, index);
      if (grid->tiles[door] == MAZE_TILE_WALL)
        g_array_append_val (walls, door);
    }
  return walls;
}

/* Floods all that can be reached through so many walls before it goes through one more. */
MAZE_SPECIALISED GArray *
flood (const MazeGrid *grid, gboolean is_plain, MazeProgress *progress, GError **error)
{
  g_autofree guint8 *came_by = g_malloc0 (grid->n_indices); /* 1 + MazeDirection, or START */
  g_auto (MazeStack) open = { 0 };
  g_auto (MazeStack) walls = { 0 };
  guint64 n_done = 0;

  for (guint i = 0; i < grid->entrances->len; i++)
    {
      maze_stack_push (&open, g_array_index (grid->entrances, MazeIndex, i));
      came_by[open.items[i]] = START;
    }

  while (open.length > 0)
    {
      MazeIndex index = maze_stack_pop (&open);

      if (!maze_progress_tick (progress, n_done++, grid->n_indices, error))
        return NULL;
      if (grid->tiles[index] == MAZE_TILE_EXIT)
        return trace_back (grid, came_by, index);

      for (MazeDirection move = 0; move < maze_count_moves (grid, is_plain); move++)
        {
          MazeIndex next = maze_step (grid, is_plain, index, move);

          if (came_by[next] != 0 || grid->tiles[next] == MAZE_TILE_OUTSIDE)
            continue;
          came_by[next] = move + 1;
          maze_stack_push (grid->tiles[next] == MAZE_TILE_WALL ? &walls : &open, next);
        }

      if (open.length == 0)
        {
          MazeStack spent = open;

          open = walls;
          walls = spent;
        }
    }
  return trace_back (grid, came_by, 0);
}

static gboolean
may_pass (const MazeGrid *grid, MazeIndex cell, MazeDirection move)
{
  if (maze_grid_get_door (grid, cell, move) == MAZE_NOWHERE ||
      grid->tiles[maze_grid_follow (grid, cell, move)] == MAZE_TILE_OUTSIDE)
    return FALSE;
  if (grid->board->type->list_rivals == NULL || maze_grid_is_door_open (grid, cell, move))
    return TRUE;
  return (grid->board->type->rare_moves & 1 << move) == 0 &&
         maze_grid_find_open_rival (grid, (MazeDoor){ maze_grid_position (grid, cell), move }) ==
             MAZE_NOWHERE;
}

/* Each of arrivals has those that take so many more walls: a cell, above how it is come to. */
static void
leave_cell (const MazeGrid *grid, const guint8 *came_by, MazeIndex cell, MazeStack **arrivals)
{
  for (MazeDirection move = 0; move < grid->board->n_moves; move++)
    {
      MazeIndex next = maze_grid_follow (grid, cell, move);

      if (came_by[next] == 0 && may_pass (grid, cell, move))
        maze_stack_push (arrivals[!maze_grid_is_door_open (grid, cell, move) +
                                  (grid->tiles[next] == MAZE_TILE_WALL)],
                         next << WAY_BITS | (move + 1));
    }
}

/* The same, where one move may take two walls: a door, and the solid cell behind it. */
static GArray *
flood_cells (const MazeGrid *grid, MazeProgress *progress, GError **error)
{
  g_autofree guint8 *came_by = g_malloc0 (grid->n_indices);
  g_auto (MazeStack) open = { 0 };
  g_auto (MazeStack) behind_one = { 0 };
  g_auto (MazeStack) behind_two = { 0 };
  guint64 n_done = 0;

  for (guint i = 0; i < grid->entrances->len; i++)
    maze_stack_push (&open, g_array_index (grid->entrances, MazeIndex, i) << WAY_BITS | START);

  while (open.length + behind_one.length + behind_two.length > 0)
    {
      while (open.length == 0)
        {
          maze_stack_trade (&open, &behind_one);
          maze_stack_trade (&behind_one, &behind_two);
        }

      guint32 arrival = maze_stack_pop (&open);
      MazeIndex cell = arrival >> WAY_BITS;

      if (came_by[cell] != 0)
        continue;
      came_by[cell] = arrival % (1 << WAY_BITS);
      if (!maze_progress_tick (progress, n_done++, grid->board->n_cells, error))
        return NULL;
      if (grid->tiles[cell] == MAZE_TILE_EXIT)
        return trace_back (grid, came_by, cell);
      leave_cell (grid, came_by, cell, (MazeStack *[]){ &open, &behind_one, &behind_two });
    }
  return trace_back (grid, came_by, 0);
}

GArray *
maze_find_breach (const MazeGrid *grid, MazeProgress *progress, GError **error)
{
  if (!maze_grid_is_square (grid))
    return flood_cells (grid, progress, error);

  /* An octile diagonal needs the tiles beside it open, so it joins nothing that sides do not. */
  return maze_grid_is_plain (grid) || maze_grid_get_diagonals (grid) == MAZE_DIAGONALS_OCTILE
             ? flood (grid, TRUE, progress, error)
             : flood (grid, FALSE, progress, error);
}
