/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/maze-guide.h"

#include "solve/maze-solver.h"

struct _MazeQuestion
{
  MazeRound *round;
  MazePlanStart from;
  gboolean is_for_tile;
  gboolean is_in_line;
  MazePosition tile;
  MazePath *trodden; /* the walk so far, if the way must keep to it */
};

MazeQuestion *
maze_question_new_for_exit (const MazeGame *game)
{
  MazeQuestion *self = g_new (MazeQuestion, 1);
  gint64 slot = game->milliseconds / MAZE_SLOT_MILLISECONDS;
  gint64 ready_slot =
      game->ready_time > game->milliseconds ? game->ready_time / MAZE_SLOT_MILLISECONDS + 1 : slot;

  *self =
      (MazeQuestion){ maze_round_ref (game->round), { game->position, slot, ready_slot - slot } };
  return self;
}

/* Whether one move, made again and again, leads there. */
static gboolean
is_in_line (const MazeGrid *grid, MazePosition from, MazePosition to)
{
  MazeDirection move;

  if (!maze_direction_find_towards (from, to, &move))
    return TRUE;
  while (!maze_position_equal (from, to) && maze_grid_get (grid, from) != MAZE_TILE_EXIT &&
         maze_grid_can_step (grid, maze_grid_index (grid, from), move))
    from = maze_position_step (from, move);
  return maze_position_equal (from, to);
}

MazeQuestion *
maze_question_new_for_tile (const MazeGame *game, MazePosition tile, gboolean *is_help)
{
  const MazeGrid *grid = game->round->document->grid;
  MazeQuestion *self = maze_question_new_for_exit (game);

  self->is_for_tile = TRUE;
  self->is_in_line = is_in_line (grid, game->position, tile);
  self->tile = tile;
  if (!self->is_in_line && game->prints[maze_grid_index (grid, tile)] != 0)
    self->trodden = maze_game_build_walk (game);
  *is_help = !self->is_in_line && self->trodden == NULL;
  return self;
}

static void
copy_tile (MazeGrid *to, const MazeGrid *from, MazePosition position)
{
  MazeIndex index = maze_grid_index (from, position);

  if (!maze_tile_is_open (from->tiles[index]))
    return;
  maze_grid_set (to, index, MAZE_TILE_FLOOR);
  maze_grid_set_ground (to, index, maze_grid_get_ground (from, index));
}

/* Only the tiles of a walk, and those beside its diagonals, without which a rule may forbid them.
 */
static MazeGrid *
keep_to_walk (const MazeGrid *real, const MazePath *walk)
{
  MazeGrid *grid = maze_grid_new (real->rows, real->columns);
  MazePosition to = walk->start;

  maze_grid_set_diagonals (grid, maze_grid_get_diagonals (real));
  copy_tile (grid, real, to);
  for (guint step = 0; step < walk->steps; step++)
    {
      MazePosition from = to;

      to = maze_position_step (from, walk->moves[step]);
      copy_tile (grid, real, to);
      copy_tile (grid, real, (MazePosition){ from.row, to.column });
      copy_tile (grid, real, (MazePosition){ to.row, from.column });
    }
  return grid;
}

/* Straight through any ground, since a way round it would be help. */
static MazePlan *
plan_line (const MazeQuestion *self)
{
  MazePlan *plan = g_new (MazePlan, 1);
  MazeDirection move;

  *plan = (MazePlan){ self->round->document->grid->board, self->from.position, self->from.slot,
                      g_byte_array_new () };
  for (MazePosition at = plan->start; maze_direction_find_towards (at, self->tile, &move);
       at = maze_position_step (at, move))
    g_byte_array_append (plan->actions, &(guint8){ move }, 1);
  return plan;
}

/* The maze in which the answer is the cheapest path. */
static MazeGrid *
pose (const MazeQuestion *self)
{
  MazeGrid *real = self->round->document->grid;
  g_autoptr (MazeGrid) trodden = self->trodden != NULL ? keep_to_walk (real, self->trodden) : NULL;
  MazeGrid *grid =
      maze_grid_new_starting_at (trodden != NULL ? trodden : real, self->from.position);

  /* Any other exit would end the game on the way. */
  while (self->is_for_tile && grid->exits->len > 0)
    maze_grid_set (grid, g_array_index (grid->exits, MazeIndex, grid->exits->len - 1),
                   MAZE_TILE_WALL);
  if (self->is_for_tile)
    maze_grid_set (grid, maze_grid_index (grid, self->tile), MAZE_TILE_EXIT);
  return grid;
}

gboolean
maze_question_answer (const MazeQuestion *self, MazePlan **plan, MazeProgress *progress,
                      GError **error)
{
  const MazeDocument *document = self->round->document;

  if (!self->is_for_tile && document->properties->monsters->len > 0)
    return maze_plan_find (document, &self->from, 0, plan, progress, error);

  if (self->is_in_line)
    {
      *plan = plan_line (self);
      return TRUE;
    }

  g_autoptr (MazeGrid) grid = pose (self);
  g_autoptr (MazeSolution) solution =
      maze_solver_run (maze_solver_find ("astar"), grid, NULL, progress, error);

  *plan = solution != NULL && solution->path != NULL ? g_new (MazePlan, 1) : NULL;
  if (*plan != NULL)
    **plan = (MazePlan){ self->round->document->grid->board, self->from.position, self->from.slot,
                         g_byte_array_append (g_byte_array_new (), solution->path->moves,
                                              solution->path->steps) };
  return solution != NULL;
}

void
maze_question_free (MazeQuestion *self)
{
  maze_round_unref (self->round);
  g_clear_pointer (&self->trodden, maze_path_unref);
  g_free (self);
}
