/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/maze-guide.h"

#include "solve/maze-solver.h"

struct _MazeQuestion
{
  MazeRound *round;
  MazePlanStart from;
  gboolean is_for_tile;
  MazeDirection line_move;
  guint line_steps; /* 0 unless that move, made again and again, leads to the tile */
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

/* On a circle a line may go round a ring, either way. */
static void
find_line (MazeQuestion *self, const MazeGrid *grid)
{
  MazeIndex from = maze_grid_index (grid, self->from.position);
  MazeIndex to = maze_grid_index (grid, self->tile);

  for (MazeDirection move = 0; move < grid->board->n_moves; move++)
    {
      MazeIndex at = maze_grid_step (grid, from, move);
      guint steps = 1;

      for (; at != to && at != from && maze_tile_is_open (grid->tiles[at]) &&
             grid->tiles[at] != MAZE_TILE_EXIT;
           steps++)
        at = maze_grid_step (grid, at, move);
      if (at == to && (self->line_steps == 0 || steps < self->line_steps))
        {
          self->line_move = move;
          self->line_steps = steps;
        }
    }
}

MazeQuestion *
maze_question_new_for_tile (const MazeGame *game, MazePosition tile, gboolean *is_help)
{
  const MazeGrid *grid = game->round->document->grid;
  MazeQuestion *self = maze_question_new_for_exit (game);

  self->is_for_tile = TRUE;
  self->tile = tile;
  find_line (self, grid);
  if (self->line_steps == 0 && game->prints[maze_grid_index (grid, tile)] != 0)
    self->trodden = maze_game_build_walk (game);
  *is_help = self->line_steps == 0 && self->trodden == NULL;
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

/* With its board and its doors. */
static MazeGrid *
new_solid_copy (MazeGrid *real)
{
  MazeGrid *grid = maze_grid_make_writable (maze_grid_ref (real));

  for (gsize index = 0; index < grid->n_indices; index++)
    if (maze_tile_is_open (grid->tiles[index]))
      grid->tiles[index] = MAZE_TILE_WALL;
  maze_grid_find_ends (grid);
  return grid;
}

/* Only the tiles of a walk, and those beside its diagonals, without which a rule may forbid them.
 */
static MazeGrid *
keep_to_walk (MazeGrid *real, const MazePath *walk)
{
  MazeGrid *grid = new_solid_copy (real);
  MazePosition to = walk->start;

  copy_tile (grid, real, to);
  for (guint step = 0; step < walk->steps; step++)
    {
      MazePosition from = to;

      to = maze_board_step (real->board, from, walk->moves[step]);
      copy_tile (grid, real, to);
      if (!maze_grid_is_square (real))
        continue;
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

  *plan = (MazePlan){ self->round->document->grid->board, self->from.position, self->from.slot,
                      g_byte_array_new () };
  for (guint step = 0; step < self->line_steps; step++)
    g_byte_array_append (plan->actions, &(guint8){ self->line_move }, 1);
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

  if (self->line_steps > 0)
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

static gboolean
is_fork (const MazePath *way, const MazeGrid *grid, guint step)
{
  return maze_grid_count_ways (grid, maze_grid_index (grid, maze_path_get_position (way, step))) >
         2;
}

MazePath *
maze_hint_new_next_turn (const MazePath *way, const MazeGrid *grid)
{
  guint step = 1;

  /* In the open every tile is a fork, and only a bend is a turn. */
  while (step < way->steps &&
         (!is_fork (way, grid, step) ||
          (way->moves[step] == way->moves[step - 1] && is_fork (way, grid, step + 1))))
    step++;
  return maze_path_new_beginning (way,
                                  MIN (step + (maze_grid_is_square (grid) ? 2 : 1), way->steps));
}

void
maze_question_free (MazeQuestion *self)
{
  maze_round_unref (self->round);
  g_clear_pointer (&self->trodden, maze_path_unref);
  g_free (self);
}
