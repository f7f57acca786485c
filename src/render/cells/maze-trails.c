/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-trails.h"

#include "core/maze-step.h"

#include <string.h>

#define STEPS_PER_ARROW 3

void
maze_trails_clear (MazeTrails *self)
{
  for (MazeTrailKind kind = 0; kind < MAZE_N_TRAILS; kind++)
    {
      g_free (self->arms[kind]);
      g_clear_pointer (&self->paths[kind], g_ptr_array_unref);
    }
  g_free (self->arrows);
  *self = (MazeTrails){ 0 };
}

/* As far as it stays on the board. arrows may be NULL. */
static void
lay_path (const MazeGrid *grid, const MazePath *path, guint8 *arms, guint8 *arrows)
{
  if (path->board != grid->board || !maze_board_has_cell (grid->board, path->start))
    return;

  MazeIndex index = maze_grid_index (grid, path->start);

  for (guint step = 0; step < path->steps; step++)
    {
      MazeDirection move = path->moves[step];
      MazeIndex next = maze_grid_follow (grid, index, move);

      if (next == index)
        return;
      if (arrows != NULL && step % STEPS_PER_ARROW == 1)
        arrows[index] = move + 1;
      arms[index] |= 1 << move;
      arms[next] |= 1 << maze_direction_opposite (move);
      index = next;
    }
}

static void
wipe (guint8 **plane, const MazeGrid *grid, gboolean is_needed)
{
  if (!is_needed)
    g_clear_pointer (plane, g_free);
  else if (*plane == NULL)
    *plane = g_malloc0 (maze_count_cell_indices (grid));
  else
    memset (*plane, 0, maze_count_cell_indices (grid));
}

static void
update_trail (MazeTrails *self, const MazeGrid *grid, MazeTrailKind kind,
              const MazePath *const *paths, guint n_paths)
{
  g_autoptr (GPtrArray) old = self->paths[kind];
  gboolean has_arrows = kind == MAZE_TRAIL_PATH;

  if (old != NULL && old->len == n_paths &&
      (n_paths == 0 || memcmp (old->pdata, paths, n_paths * sizeof (gpointer)) == 0))
    {
      self->paths[kind] = g_steal_pointer (&old);
      return;
    }

  self->paths[kind] = g_ptr_array_new_full (n_paths, (GDestroyNotify) maze_path_unref);
  wipe (&self->arms[kind], grid, n_paths > 0);
  if (has_arrows)
    wipe (&self->arrows, grid, n_paths > 0);
  for (guint i = 0; i < n_paths; i++)
    {
      /* Held, so that no other path comes to have its address. */
      g_ptr_array_add (self->paths[kind], maze_path_ref ((MazePath *) paths[i]));
      lay_path (grid, paths[i], self->arms[kind], has_arrows ? self->arrows : NULL);
    }
}

void
maze_trails_update (MazeTrails *self, const MazeScene *scene)
{
  const MazeGrid *grid = scene->grid;
  const GPtrArray *monsters = scene->monsters;

  if (self->board != grid->board)
    maze_trails_clear (self);
  self->board = grid->board;
  update_trail (self, grid, MAZE_TRAIL_MONSTERS,
                monsters != NULL ? (const MazePath **) monsters->pdata : NULL,
                monsters != NULL ? monsters->len : 0);
  update_trail (self, grid, MAZE_TRAIL_PREVIOUS, &scene->previous_path,
                scene->previous_path != NULL);
  update_trail (self, grid, MAZE_TRAIL_PATH, &scene->path, scene->path != NULL);
}
