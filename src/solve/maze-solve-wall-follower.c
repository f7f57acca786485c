/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/maze-search.h"

#include <glib/gi18n.h>

const MazeLesson maze_lesson_wall_follower = {
  N_ ("Keeps its right hand on the wall, and cannot reach an island"),
  N_ ("walk east until there is a wall\n"
      "repeat: if the right is open, turn right\n"
      "  else go ahead, left or back: the first open\n"
      "until at an exit, or going in a circle"),
  .marks = { [MAZE_MARK_FRONTIER] = N_ ("Walker"), [MAZE_MARK_VISITED] = N_ ("Visited") },
};

typedef struct
{
  MazeSearch *search;
  MazeIndex start;
  MazeIndex index;
  MazeDirection facing;
} Walker;

static MazeDirection
left_of (MazeDirection move)
{
  return maze_direction_opposite (maze_direction_turn_right (move));
}

static gboolean
can_go (const Walker *self, MazeDirection side)
{
  return maze_search_can_walk (
      self->search, maze_step (self->search->grid, TRUE, self->index, side), self->start);
}

/* A hand on the wall needs a diagonal only to slip between two walls: here, that on this side and
 * the next to its left. */
static inline gboolean
can_slip (const Walker *self, MazeDirection side)
{
  const MazeGrid *grid = self->search->grid;

  return maze_grid_get_diagonals (grid) == MAZE_DIAGONALS_FREE && !can_go (self, left_of (side)) &&
         maze_search_can_walk (
             self->search,
             maze_grid_step (grid, self->index, maze_diagonal_between (side, left_of (side))),
             self->start);
}

static gboolean
go (Walker *self, MazeDirection side, guint line, GError **error)
{
  MazeSearch *search = self->search;
  MazeDirection move = can_go (self, side) ? side : maze_diagonal_between (side, left_of (side));

  maze_search_set_move (search, self->index, move);
  maze_search_mark (search, self->index, MAZE_MARK_VISITED);
  self->index = maze_grid_follow (search->grid, self->index, move);
  self->facing = side;

  gboolean is_new = maze_search_get_mark (search, self->index) == MAZE_MARK_NONE;

  maze_search_mark (search, self->index, MAZE_MARK_FRONTIER);
  maze_search_end_step (search, line);
  if (search->grid->tiles[self->index] == MAZE_TILE_EXIT)
    search->path = maze_search_erase_loops (search, self->start);
  return !is_new || maze_search_count_visit (search, error);
}

/* Faces so that a wall is on the right. Fails if there is none. */
static gboolean
touch_wall (Walker *self)
{
  for (int turns = 0; turns < MAZE_N_SIDES;
       turns++, self->facing = maze_direction_turn_right (self->facing))
    if (!can_go (self, maze_direction_turn_right (self->facing)))
      return TRUE;
  return FALSE;
}

static gboolean
follow_wall (Walker *self, GError **error)
{
  Walker first = { 0 };

  while (self->search->path == NULL && !touch_wall (self))
    if (!go (self, MAZE_RIGHT, 1, error))
      return FALSE;

  /* No two states lead to the same one, so a circle comes back to its very first. */
  while (self->search->path == NULL)
    {
      MazeDirection move = maze_direction_turn_right (self->facing);
      int turns = 0;

      for (; turns < MAZE_N_SIDES && !can_go (self, move) && !can_slip (self, move); turns++)
        move = left_of (move);
      if (turns == MAZE_N_SIDES || (self->index == first.index && move == first.facing))
        break;
      if (first.index == 0)
        first = (Walker){ .index = self->index, .facing = move };
      if (!go (self, move, turns == 0 ? 2 : 3, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
maze_solve_wall_follower (MazeSearch *search, GError **error)
{
  for (guint i = 0; i < search->grid->entrances->len && search->path == NULL; i++)
    {
      Walker self = { search, maze_search_get_entrance (search, i),
                      maze_search_get_entrance (search, i), MAZE_RIGHT };

      maze_search_mark (search, self.start, MAZE_MARK_FRONTIER);
      maze_search_end_step (search, 1);
      if (!maze_search_count_visit (search, error) || !follow_wall (&self, error))
        return FALSE;
    }
  if (search->path == NULL)
    search->excuse = N_ ("This method cannot reach the exit: its wall goes in a circle");
  return TRUE;
}
