/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-trace.h"

static void
find_clear (gpointer data)
{
  maze_path_unref (((MazeFind *) data)->path);
  maze_path_unref (((MazeFind *) data)->best);
}

MazeTrace *
maze_trace_new (guint max_events)
{
  MazeTrace *self = g_new0 (MazeTrace, 1);

  self->events = g_array_new (FALSE, FALSE, sizeof (MazeEvent));
  self->lines = g_byte_array_new ();
  self->finds = g_array_new (FALSE, FALSE, sizeof (MazeFind));
  self->max_events = max_events;
  g_array_set_clear_func (self->finds, find_clear);
  return self;
}

void
maze_trace_free (MazeTrace *self)
{
  g_array_unref (self->events);
  g_byte_array_unref (self->lines);
  g_array_unref (self->finds);
  g_clear_pointer (&self->start, maze_grid_unref);
  g_free (self->tiles);
  g_free (self);
}

void
maze_trace_overflow (MazeTrace *self)
{
  g_free (g_array_steal (self->events, NULL));
  g_free (g_byte_array_steal (self->lines, NULL));
  g_array_set_size (self->finds, 0);
  g_clear_pointer (&self->start, maze_grid_unref);
  g_clear_pointer (&self->tiles, g_free);
  self->overflowed = TRUE;
}

void
maze_trace_add (MazeTrace *self, MazeIndex index, MazeAspect aspect, guint32 value)
{
  if (self->events->len == self->max_events)
    maze_trace_overflow (self);
  if (!self->overflowed)
    g_array_append_vals (self->events, &(MazeEvent){ index, aspect, FALSE, value }, 1);
}

void
maze_trace_list (MazeTrace *self, MazeIndex index, gboolean is_listed)
{
  self->n_listed += is_listed ? 1 : -1;
  self->most_listed = MAX (self->most_listed, self->n_listed);
  maze_trace_add (self, index, MAZE_ASPECT_LISTED, is_listed ? ++self->n_pushes : 0);
}

void
maze_trace_add_find (MazeTrace *self, guint number, MazePath *path, MazePath *best)
{
  self->n_found_steps += path->steps;
  if (self->n_found_steps / sizeof (MazeEvent) > self->max_events)
    maze_trace_overflow (self);
  if (!self->overflowed)
    g_array_append_vals (
        self->finds,
        &(MazeFind){ self->lines->len + 1, number, maze_path_ref (path), maze_path_ref (best) }, 1);
}

void
maze_trace_end_step (MazeTrace *self, guint line)
{
  MazeEvent *last = self->events->len > 0
                        ? &g_array_index (self->events, MazeEvent, self->events->len - 1)
                        : NULL;

  if (last == NULL || last->ends_step)
    return;

  last->ends_step = TRUE;
  g_byte_array_append (self->lines, &(guint8){ line }, 1);
}

void
maze_trace_begin_tiles (MazeTrace *self, MazeGrid *grid)
{
  /* No generator gets by with fewer events than a quarter of the tiles. */
  if (grid->n_indices / 4 > self->max_events)
    {
      maze_trace_overflow (self);
      return;
    }
  self->start = maze_grid_make_writable (maze_grid_ref (grid));
  self->tiles = g_memdup2 (grid->tiles, grid->n_indices);
}

void
maze_trace_set_tile (MazeTrace *self, MazeIndex index, MazeTile tile)
{
  if (self->overflowed || self->tiles[index] == tile)
    return;

  self->tiles[index] = tile;
  maze_trace_add (self, index, MAZE_ASPECT_TILE, tile);
}

void
maze_trace_catch_up (MazeTrace *self, const MazeGrid *grid, int first_row, int end_row, guint line)
{
  for (MazeIndex index = maze_grid_index (grid, (MazePosition){ first_row, 0 });
       index < maze_grid_index (grid, (MazePosition){ end_row, 0 }) && !self->overflowed; index++)
    maze_trace_set_tile (self, index, grid->tiles[index]);
  maze_trace_end_step (self, line);
}
