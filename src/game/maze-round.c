/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/maze-round.h"

#include "core/maze-doors.h"
#include "game/maze-planner.h"
#include "solve/maze-breach.h"
#include "solve/maze-solver.h"

#include <math.h>

#define ROUNDING_SECONDS 5

/* Time to look the maze over, and for each slot of the quickest way. */
static const struct
{
  double seconds;
  double per_step;
} allowances[] = {
  [MAZE_DIFFICULTY_EASY] = { 25, 0.9 },
  [MAZE_DIFFICULTY_NORMAL] = { 25, 0.7 },
  [MAZE_DIFFICULTY_HARD] = { 25, 0.6 },
};

MazeGrid *
maze_grid_new_starting_at (MazeGrid *grid, MazePosition start)
{
  MazeGrid *copy = maze_grid_make_writable (maze_grid_ref (grid));

  maze_grid_replace_ends (copy, MAZE_TILE_ENTRANCE, maze_grid_index (copy, start));
  return copy;
}

/* The same sum whether or not there is a path, since grid has had its walls broken where it had
 * none. */
static gboolean
allow_time (MazeRound *self, MazeGrid *grid, MazeDifficulty difficulty, MazeProgress *progress,
            GError **error)
{
  MazeDocument opened = { grid, self->document->properties };
  g_autoptr (MazePlan) plan = NULL;
  guint64 steps = self->shortest != NULL ? maze_path_count_slots (self->shortest, grid)
                                         : (guint) (grid->rows + grid->columns);

  if (opened.properties->monsters->len > 0 &&
      maze_plan_find (&opened, NULL, 0, &plan, progress, NULL) && plan != NULL)
    steps = plan->actions->len;

  /* A cell is as far as two tiles. */
  if (!maze_grid_is_square (grid))
    steps *= 2;
  self->seconds =
      ROUNDING_SECONDS * (guint) ceil ((allowances[difficulty].seconds +
                                        allowances[difficulty].per_step * (double) steps) /
                                       ROUNDING_SECONDS);
  return maze_progress_report (progress, 0, 0, error);
}

static void
break_through (MazeGrid *grid, MazeIndex wall)
{
  MazeDoor door;
  gboolean is_door = !maze_grid_is_square (grid) && maze_grid_identify_door (grid, wall, &door);

  maze_grid_set (grid, wall, is_door ? MAZE_TILE_DOORWAY : MAZE_TILE_FLOOR);
}

MazeRound *
maze_round_new (const MazeDocument *document, MazePosition start, MazeDifficulty difficulty,
                MazeProgress *progress, GError **error)
{
  g_autoptr (MazeRound) self = g_atomic_rc_box_new0 (MazeRound);
  g_autoptr (MazeGrid) grid = maze_grid_new_starting_at (document->grid, start);

  self->document = maze_document_copy (document);
  self->start = start;
  self->difficulty = difficulty;
  self->is_lattice = maze_grid_is_lattice (document->grid);
  self->has_costs = maze_grid_has_costs (grid);
  self->seconds = document->properties->time_limit;
  self->cuts = maze_find_breach (grid, progress, error);
  if (self->cuts == NULL)
    return NULL;

  for (guint i = 0; i < self->cuts->len; i++)
    break_through (grid, g_array_index (self->cuts, MazeIndex, i));

  g_autoptr (MazeSolution) solution =
      maze_solver_run (maze_solver_find ("astar"), grid, NULL, progress, error);

  if (solution == NULL)
    return NULL;
  self->shortest = g_steal_pointer (&solution->path);
  return self->seconds > 0 || allow_time (self, grid, difficulty, progress, error)
             ? g_steal_pointer (&self)
             : NULL;
}

MazeRound *
maze_round_ref (MazeRound *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_round (gpointer data)
{
  MazeRound *self = data;

  maze_document_free (self->document);
  g_clear_pointer (&self->cuts, g_array_unref);
  g_clear_pointer (&self->shortest, maze_path_unref);
}

void
maze_round_unref (MazeRound *self)
{
  g_atomic_rc_box_release_full (self, clear_round);
}

void
maze_round_cut (MazeRound *self, MazeIndex index)
{
  self->document->grid = maze_grid_make_writable (self->document->grid);
  maze_grid_set (self->document->grid, index, MAZE_TILE_WALL);
  g_array_append_val (self->cuts, index);
}

gboolean
maze_round_pick_start (const MazeDocument *document, MazeRandom *random, MazePosition *start)
{
  const MazeGrid *grid = document->grid;
  const GPtrArray *monsters = document->properties->monsters;
  g_autofree guint8 *tiles = g_memdup2 (grid->tiles, grid->n_indices);
  guint32 n_fit = 0;

  for (guint i = 0; i < monsters->len; i++)
    {
      MazeIndex index = maze_grid_index (grid, ((const MazePath *) monsters->pdata[i])->start);

      tiles[index] = MAZE_TILE_WALL;
      for (MazeDirection move = 0; move < grid->board->n_moves; move++)
        tiles[maze_grid_step (grid, index, move)] = MAZE_TILE_WALL;
    }
  for (gsize index = 0; index < grid->n_indices; index++)
    n_fit += tiles[index] == MAZE_TILE_FLOOR;
  if (n_fit == 0)
    return FALSE;

  MazeIndex index = 0;

  for (guint32 skip = maze_random_below (random, n_fit);
       tiles[index] != MAZE_TILE_FLOOR || skip-- > 0;)
    index++;
  *start = maze_grid_position (grid, index);
  return TRUE;
}
