/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/maze-guide.h"

#include "solve/maze-solver.h"

struct _MazeQuestion
{
  MazeRound *round;
  MazePosition from;
  guint32 slot;
  gboolean is_for_tile;
  MazePosition tile;
  MazePath *trodden; /* the walk so far, if the way must keep to it */
};

MazeQuestion *
maze_question_new_for_exit (const MazeGame *game)
{
  MazeQuestion *self = g_new (MazeQuestion, 1);

  *self = (MazeQuestion){ maze_round_ref (game->round), game->position,
                          game->milliseconds / MAZE_SLOT_MILLISECONDS };
  return self;
}

static gboolean
is_in_line (const MazeGrid *grid, MazePosition from, MazePosition to)
{
  MazeDirection move = from.row != to.row ? (from.row < to.row ? MAZE_DOWN : MAZE_UP)
                                          : (from.column < to.column ? MAZE_RIGHT : MAZE_LEFT);

  if (from.row != to.row && from.column != to.column)
    return FALSE;
  while (!maze_position_equal (from, to) && maze_tile_is_open (maze_grid_get (grid, from)) &&
         maze_grid_get (grid, from) != MAZE_TILE_EXIT)
    from = maze_position_step (from, move);
  return maze_position_equal (from, to);
}

MazeQuestion *
maze_question_new_for_tile (const MazeGame *game, MazePosition tile, gboolean *is_help)
{
  const MazeGrid *grid = game->round->document->grid;
  MazeQuestion *self = maze_question_new_for_exit (game);
  gboolean in_line = is_in_line (grid, game->position, tile);

  self->is_for_tile = TRUE;
  self->tile = tile;
  if (!in_line && game->prints[maze_grid_index (grid, tile)] != 0)
    self->trodden = maze_game_build_walk (game);
  *is_help = !in_line && self->trodden == NULL;
  return self;
}

/* The maze in which the answer is the shortest path. */
static MazeGrid *
pose (const MazeQuestion *self)
{
  MazeGrid *real = self->round->document->grid;
  g_autoptr (MazeGrid) trodden =
      self->trodden != NULL ? maze_grid_new (real->rows, real->columns) : NULL;

  for (guint step = 0; trodden != NULL && step <= self->trodden->steps; step++)
    maze_grid_set (trodden, maze_grid_index (real, maze_path_get_position (self->trodden, step)),
                   MAZE_TILE_FLOOR);

  MazeGrid *grid = maze_grid_new_starting_at (trodden != NULL ? trodden : real, self->from);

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
    return maze_plan_find (document, &self->from, self->slot, 0, plan, progress, error);

  g_autoptr (MazeGrid) grid = pose (self);
  g_autoptr (MazeSolution) solution =
      maze_solver_run (maze_solver_find ("astar"), grid, NULL, progress, error);

  *plan = solution != NULL && solution->path != NULL ? g_new (MazePlan, 1) : NULL;
  if (*plan != NULL)
    **plan = (MazePlan){ self->from, self->slot,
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
