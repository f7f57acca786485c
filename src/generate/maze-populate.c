/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-populate.h"

#include "core/maze-error.h"
#include "core/maze-random.h"
#include "game/maze-planner.h"
#include "solve/maze-solver.h"

#include <glib/gi18n.h>

#define TRIES_PER_MONSTER 1000

/* The first tries ask for a route that leaves the path well clear for a while, in the monster's own
 * stretch of it. */
#define FUSSY_TRIES 400

/* A path through cells may be too short for all. The rest then lurk in the corridors beside it. */
#define LURKING_TRIES 1000

/* In steps: no monster comes this near to where the player starts. */
#define SAFE_START 3
#define LONGEST_ROUTE 6

enum
{
  ON_PATH = 1,
  BARRED = 2,
};

typedef struct
{
  MazeDocument *document;
  const MazePath *path;
  guint8 *notes;
  MazeRandom random;
} Populating;

static gboolean
is_free (const Populating *self, MazeIndex index)
{
  return self->document->grid->tiles[index] == MAZE_TILE_FLOOR &&
         (self->notes[index] & BARRED) == 0;
}

static gboolean
touches_path (const Populating *self, MazeIndex index)
{
  const MazeGrid *grid = self->document->grid;
  guint8 notes = self->notes[index];

  for (MazeDirection move = 0; move < grid->board->n_moves; move++)
    notes |= self->notes[maze_grid_step (grid, index, move)];
  return (notes & ON_PATH) != 0;
}

/* A walk from the path that never turns back, and keeps off the path where it can. Returns its last
 * tile, or 0 if it gets stuck. */
static MazeIndex
wander (Populating *self, MazeIndex index, guint8 *moves, guint steps)
{
  const MazeGrid *grid = self->document->grid;

  for (guint step = 0; step < steps; step++)
    {
      guint best = 0;

      for (MazeDirection move = 0; move < grid->board->n_moves; move++)
        {
          MazeIndex next = maze_grid_step (grid, index, move);
          guint merit =
              1 + maze_random_below (&self->random, 100) + (self->notes[next] & ON_PATH ? 0 : 80);

          if (is_free (self, next) && merit > best &&
              (step == 0 || move != maze_direction_opposite (moves[step - 1])))
            {
              best = merit;
              moves[step] = move;
            }
        }
      if (best == 0)
        return 0;
      index = maze_grid_follow (grid, index, moves[step]);
    }
  return index;
}

static MazePath *
propose_route (Populating *self, guint first_step, guint end_step, gboolean is_fussy)
{
  /* All their periods divide 24, so that the whole maze repeats soon. */
  static const guint lengths[] = { 3, 4, 4, LONGEST_ROUTE, 2 };

  /* The shortest fits any dead end, but leaves the player least time. */
  guint steps = lengths[maze_random_below (&self->random, G_N_ELEMENTS (lengths) - is_fussy)];
  MazePosition start = maze_path_get_position (
      self->path, first_step + maze_random_below (&self->random, MAX (end_step - first_step, 1)));
  MazeIndex index = maze_grid_index (self->document->grid, start);
  guint8 moves[LONGEST_ROUTE];
  MazeIndex end = is_free (self, index) ? wander (self, index, moves, steps) : 0;

  if (end == 0 || (is_fussy && touches_path (self, end)))
    return NULL;
  return maze_path_new_take (self->document->grid->board, start, g_memdup2 (moves, steps), steps);
}

static MazePath *
propose_lurker (Populating *self)
{
  const MazeGrid *grid = self->document->grid;
  MazeIndex index = maze_grid_index (
      grid, maze_path_get_position (self->path,
                                    maze_random_below (&self->random, self->path->steps + 1)));
  guint steps = 2 + maze_random_below (&self->random, 3);
  guint8 moves[2 * LONGEST_ROUTE];

  index = wander (self, index, moves, 1 + maze_random_below (&self->random, sizeof moves));
  if (index == 0 || wander (self, index, moves, steps) == 0)
    return NULL;
  return maze_path_new_take (grid->board, maze_grid_position (grid, index),
                             g_memdup2 (moves, steps), steps);
}

static void
note_path (Populating *self, const MazePath *path, guint n_tiles, guint8 note)
{
  for (guint step = 0; step < MIN (n_tiles, path->steps + 1); step++)
    self->notes[maze_grid_index (self->document->grid, maze_path_get_position (path, step))] |=
        note;
}

static gboolean
add_monster (Populating *self, guint number, guint n_monsters, MazeProgress *progress,
             GError **error)
{
  GPtrArray *monsters = self->document->properties->monsters;
  guint64 steps = self->path->steps;
  guint n_tries =
      TRIES_PER_MONSTER + (maze_grid_is_square (self->document->grid) ? 0 : LURKING_TRIES);

  for (guint try = 0; try < n_tries; try++)
    {
      gboolean is_early = try < FUSSY_TRIES / 2;
      MazePath *route = try >= TRIES_PER_MONSTER
                            ? propose_lurker (self)
                            : propose_route (self, is_early ? steps * number / n_monsters : 0,
                                             is_early ? steps * (number + 1) / n_monsters : steps,
                                             try < FUSSY_TRIES);
      g_autoptr (MazePlan) plan = NULL;

      if (route == NULL)
        continue;

      g_ptr_array_add (monsters, route);
      if (!maze_plan_find (self->document, NULL, self->document->properties->time_limit, &plan,
                           progress, error))
        return FALSE;
      if (plan != NULL)
        {
          note_path (self, route, G_MAXUINT, BARRED);
          return TRUE;
        }
      g_ptr_array_remove_index (monsters, monsters->len - 1);
    }

  g_set_error (error, MAZE_ERROR, MAZE_ERROR_OUT_OF_REACH,
               _ ("Could place only %u of %u monsters and keep the maze winnable; try a larger "
                  "maze, more loops or more time"),
               number, n_monsters);
  return FALSE;
}

/* Sets path to the way that a player would take, or to NULL if there is none. */
static gboolean
find_quickest (const MazeDocument *document, MazePath **path, MazeProgress *progress,
               GError **error)
{
  g_autoptr (MazePlan) plan = NULL;

  if (document->grid->ground == NULL)
    return maze_find_shortest_path (document->grid, path, progress, error);
  if (!maze_plan_find (document, NULL, 0, &plan, progress, error))
    return FALSE;
  *path = plan != NULL ? maze_plan_build_path (plan) : NULL;
  return TRUE;
}

gboolean
maze_populate (MazeDocument *document, guint n_monsters, guint64 seed, MazeIndex spared,
               MazeProgress *progress, GError **error)
{
  g_autoptr (MazePath) shortest = NULL;
  guint seconds = document->properties->time_limit;

  if (!find_quickest (document, &shortest, progress, error))
    return FALSE;
  if (shortest == NULL)
    {
      g_set_error_literal (
          error, MAZE_ERROR, MAZE_ERROR_INVALID,
          _ ("This maze has no path, so it cannot be made winnable; try another seed"));
      return FALSE;
    }

  guint least_seconds =
      (maze_path_count_slots (shortest, document->grid) * MAZE_SLOT_MILLISECONDS + 999) / 1000;
  g_autofree guint8 *notes = g_malloc0 (document->grid->n_indices);
  Populating self = { document, shortest, notes, { seed ^ G_GUINT64_CONSTANT (0x6d6f6e73746572) } };

  if (seconds > 0 && seconds < least_seconds)
    {
      g_set_error (
          error, MAZE_ERROR, MAZE_ERROR_INVALID,
          _ ("This maze cannot be won in so little time; its time limit must be at least %u"),
          least_seconds);
      return FALSE;
    }

  note_path (&self, self.path, G_MAXUINT, ON_PATH);
  note_path (&self, self.path, SAFE_START + 1, BARRED);
  notes[spared] |= BARRED;
  for (guint i = 0; i < n_monsters; i++)
    if (!maze_progress_report (progress, i, n_monsters, error) ||
        !add_monster (&self, i, n_monsters, progress, error))
      return FALSE;
  return TRUE;
}
