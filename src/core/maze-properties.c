/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-properties.h"

MazeProperties *
maze_properties_new (void)
{
  MazeProperties *self = g_new0 (MazeProperties, 1);

  self->monsters = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_path_unref);
  self->other_lines = g_ptr_array_new_with_free_func (g_free);
  return self;
}

MazeProperties *
maze_properties_copy (const MazeProperties *self)
{
  MazeProperties *copy = maze_properties_new ();

  copy->title = g_strdup (self->title);
  copy->recipe = g_strdup (self->recipe);
  copy->time_limit = self->time_limit;
  for (guint i = 0; i < self->monsters->len; i++)
    g_ptr_array_add (copy->monsters, maze_path_ref (self->monsters->pdata[i]));
  for (guint i = 0; i < self->other_lines->len; i++)
    g_ptr_array_add (copy->other_lines, g_strdup (self->other_lines->pdata[i]));
  return copy;
}

void
maze_properties_free (MazeProperties *self)
{
  g_free (self->title);
  g_free (self->recipe);
  g_ptr_array_unref (self->monsters);
  g_ptr_array_unref (self->other_lines);
  g_free (self);
}

gboolean
maze_properties_remove_monsters (MazeProperties *self, MazeMonsterTest test, gconstpointer data)
{
  gpointer *routes = self->monsters->pdata;
  guint n_before = self->monsters->len;
  guint n_kept = 0;

  /* Those that stay keep their order, and the others gather at the end. */
  for (guint i = 0; i < n_before; i++)
    if (!test (routes[i], data))
      {
        gpointer kept = routes[i];

        routes[i] = routes[n_kept];
        routes[n_kept++] = kept;
      }
  g_ptr_array_set_size (self->monsters, (int) n_kept);
  return n_kept < n_before;
}

static gboolean
starts_in_wall (const MazePath *route, gconstpointer grid)
{
  return !maze_tile_is_open (maze_grid_get (grid, route->start));
}

gboolean
maze_properties_fit_monsters (MazeProperties *self, const MazeGrid *grid)
{
  gboolean has_changed = maze_properties_remove_monsters (self, starts_in_wall, grid);

  for (guint i = 0; i < self->monsters->len; i++)
    {
      MazePath *route = self->monsters->pdata[i];
      guint n_open = maze_path_count_open_tiles (route, grid);

      if (n_open <= route->steps)
        {
          self->monsters->pdata[i] = maze_path_new_beginning (route, n_open - 1);
          maze_path_unref (route);
          has_changed = TRUE;
        }
    }
  return has_changed;
}
