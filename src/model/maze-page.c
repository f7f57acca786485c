/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-page.h"

#include "core/maze-limits.h"

#include <math.h>

/* For rows that nobody has asked for by name. */
#define SCROLLING_SECONDS 20

MazePage *
maze_page_new (MazePageKind kind, MazeGrid *grid)
{
  MazePage *self = g_new0 (MazePage, 1);

  self->kind = kind;
  self->grid = maze_grid_ref (grid);
  self->routes = maze_routes_new ();
  mpz_init (self->first);
  return self;
}

static gboolean
pick_route (MazePage *self, MazeProgress *progress, GError **error)
{
  MazeRandom random = { (guint64) g_random_int () << 32 | g_random_int () };
  MazeRoute *route = maze_survey_pick_route (self->survey, &random, progress, error);

  if (route != NULL)
    g_ptr_array_add (self->routes, route);
  return route != NULL;
}

gboolean
maze_page_fill (gpointer page, MazeJob *job, GError **error)
{
  MazePage *self = page;
  MazeProgress *progress = maze_job_get_progress (job);
  g_auto (MazeBig) next = maze_big_new ();

  if (self->kind == MAZE_PAGE_RANDOM)
    return pick_route (self, progress, error);
  if (self->signposts == NULL &&
      !maze_signposts_find (self->grid, MAZE_BACKGROUND_BYTES, &self->signposts, progress, error))
    return FALSE;
  if (self->signposts == NULL)
    return TRUE;

  if (self->pager == NULL)
    self->pager =
        maze_pager_new (self->signposts, self->kind == MAZE_PAGE_JUMP ? MAZE_REQUESTED_BYTES
                                                                      : MAZE_BACKGROUND_BYTES);
  maze_pager_set_survey (self->pager, self->survey);
  maze_progress_allow_seconds (progress,
                               self->kind == MAZE_PAGE_JUMP ? INFINITY : SCROLLING_SECONDS);

  /* Earlier rows are of use only if they reach up to those that the list has. */
  do
    {
      mpz_add_ui (next.value, self->first, self->routes->len);

      GPtrArray *routes =
          maze_pager_get (self->pager, next.value, self->size - self->routes->len, progress, error);

      if (routes == NULL)
        return FALSE;
      g_ptr_array_extend_and_steal (self->routes, routes);
    }
  while (self->kind == MAZE_PAGE_EARLIER && self->routes->len < self->size);
  return TRUE;
}

void
maze_page_free (gpointer page)
{
  MazePage *self = page;

  mpz_clear (self->first);
  maze_grid_unref (self->grid);
  g_clear_pointer (&self->survey, maze_survey_unref);
  g_clear_pointer (&self->signposts, maze_signposts_unref);
  g_clear_pointer (&self->pager, maze_pager_free);
  g_clear_pointer (&self->routes, g_ptr_array_unref);
  g_free (self);
}
