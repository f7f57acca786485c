/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-path.h"

#include "core/maze-step.h"

#include <string.h>

/* Going under a bridge is no turn, though its letter is a small one. */
static guint
count_turns (const MazePath *self)
{
  g_autofree char *letters = self->board->type != NULL ? maze_path_to_letters (self) : NULL;
  guint turns = 0;

  if (letters == NULL)
    for (gsize step = 1; step < self->steps; step++)
      turns += self->moves[step] != self->moves[step - 1];
  else
    for (gsize step = 1; step < self->steps; step++)
      turns += g_ascii_toupper (letters[step]) != g_ascii_toupper (letters[step - 1]);
  return turns;
}

MazePath *
maze_path_new_take (const MazeBoard *board, MazePosition start, guint8 *moves, guint steps)
{
  MazePath *self = g_atomic_rc_box_new0 (MazePath);
  MazePosition position = start;

  self->board = board;
  self->start = start;
  self->steps = steps;
  self->moves = moves;
  self->milestones = g_new (MazePosition, steps / MAZE_PATH_MILESTONE_STEPS + 1);
  self->milestones[0] = start;

  for (gsize i = 0; i < steps / MAZE_PATH_MILESTONE_STEPS; i++)
    {
      for (gsize step = 0; step < MAZE_PATH_MILESTONE_STEPS; step++)
        position = maze_board_step (board, position, moves[i * MAZE_PATH_MILESTONE_STEPS + step]);
      self->milestones[i + 1] = position;
    }
  self->turns = count_turns (self);
  return self;
}

MazePath *
maze_path_new_from_letters (const MazeBoard *board, MazePosition start, const char *letters)
{
  gsize steps = strlen (letters);
  g_autofree guint8 *moves = g_malloc (steps + 1);
  MazePosition position = start;

  for (gsize step = 0; step < steps; step++)
    {
      MazeDirection move;

      if (!maze_board_parse_letter (board, position, letters[step], &move))
        return NULL;
      moves[step] = move;
      position = maze_board_step (board, position, move);
    }
  return maze_path_new_take (board, start, g_steal_pointer (&moves), steps);
}

MazePath *
maze_path_new_beginning (const MazePath *path, guint steps)
{
  return maze_path_new_take (path->board, path->start, g_memdup2 (path->moves, steps), steps);
}

MazePath *
maze_path_ref (MazePath *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_path (gpointer data)
{
  MazePath *self = data;

  g_free (self->moves);
  g_free (self->milestones);
}

void
maze_path_unref (MazePath *self)
{
  g_atomic_rc_box_release_full (self, clear_path);
}

MazePosition
maze_path_get_position (const MazePath *self, guint step)
{
  g_return_val_if_fail (step <= self->steps, self->start);

  MazePosition position = self->milestones[step / MAZE_PATH_MILESTONE_STEPS];

  for (guint i = step - step % MAZE_PATH_MILESTONE_STEPS; i < step; i++)
    position = maze_board_step (self->board, position, self->moves[i]);
  return position;
}

guint
maze_path_count_open_tiles (const MazePath *self, const MazeGrid *grid)
{
  if (!maze_grid_contains (grid, self->start))
    return 0;

  MazeIndex index = maze_grid_index (grid, self->start);
  guint count = 0;

  while (maze_tile_is_open (grid->tiles[index]) && ++count <= self->steps)
    index = maze_grid_step (grid, index, self->moves[count - 1]);
  return count;
}

MazeCost
maze_path_get_cost (const MazePath *self, const MazeGrid *grid)
{
  if (maze_grid_is_plain (grid) && grid->ground == NULL)
    return self->steps * MAZE_COST_ONE;

  MazeIndex index = maze_grid_index (grid, self->start);
  MazeCost cost = 0;

  for (guint step = 0; step < self->steps; step++)
    {
      index = maze_grid_follow (grid, index, self->moves[step]);
      cost += maze_grid_get_cost (grid, self->moves[step], index);
    }
  return cost;
}

char *
maze_path_to_letters (const MazePath *self)
{
  char *letters = g_malloc ((gsize) self->steps + 1);
  MazePosition position = self->start;

  if (self->board->type == NULL)
    for (guint step = 0; step < self->steps; step++)
      letters[step] = MAZE_DIRECTION_LETTERS[self->moves[step]];
  else
    for (guint step = 0; step < self->steps; step++)
      {
        letters[step] = maze_board_get_letter (self->board, position, self->moves[step]);
        position = maze_board_step (self->board, position, self->moves[step]);
      }
  letters[self->steps] = '\0';
  return letters;
}
