/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paths/maze-pager.h"

#include "core/maze-error.h"
#include "paths/maze-lister.h"
#include "paths/maze-numbering.h"

/* Listing this many paths to pass them is quicker than counting; and this many is worth a try where
 * counting has failed. */
#define NEAR_PATHS 5000
#define FAR_PATHS 20000000

struct _MazePager
{
  MazeSignposts *signposts;
  MazeSurvey *survey;
  gsize max_bytes;

  /* Each may take all the memory, so only one is kept. */
  MazeNumbering *numbering;
  MazeLister *lister;
  gulong n_listed;
  gulong lister_reach; /* where a lister has run out of memory */
};

MazePager *
maze_pager_new (MazeSignposts *signposts, gsize max_bytes)
{
  MazePager *self = g_new0 (MazePager, 1);

  self->signposts = maze_signposts_ref (signposts);
  self->max_bytes = max_bytes;
  self->lister_reach = FAR_PATHS;
  return self;
}

static void
forget_lister (MazePager *self)
{
  g_clear_pointer (&self->lister, maze_lister_free);
  self->n_listed = 0;
}

void
maze_pager_free (MazePager *self)
{
  forget_lister (self);
  maze_pager_set_survey (self, NULL);
  g_clear_pointer (&self->numbering, maze_numbering_free);
  maze_signposts_unref (self->signposts);
  g_free (self);
}

void
maze_pager_set_survey (MazePager *self, MazeSurvey *survey)
{
  if (survey == self->survey)
    return;

  g_clear_pointer (&self->numbering, maze_numbering_free);
  g_clear_pointer (&self->survey, maze_survey_unref);
  self->survey = survey != NULL ? maze_survey_ref (survey) : NULL;
}

static GPtrArray *
get_by_listing (MazePager *self, gulong first, guint n_routes, MazeProgress *progress,
                GError **error)
{
  g_autoptr (GPtrArray) routes = maze_routes_new ();

  g_clear_pointer (&self->numbering, maze_numbering_free);
  if (self->n_listed >= first)
    forget_lister (self);
  if (self->lister == NULL)
    self->lister = maze_lister_new (self->signposts, self->max_bytes);

  while (routes->len < n_routes)
    {
      g_autoptr (MazeRoute) route = NULL;

      if (!maze_progress_report (progress, self->n_listed, first + n_routes, error) ||
          !maze_lister_next (self->lister, &route, progress, error))
        return NULL;
      if (route == NULL)
        break;
      if (++self->n_listed >= first)
        g_ptr_array_add (routes, g_steal_pointer (&route));
    }
  return g_steal_pointer (&routes);
}

static GPtrArray *
get_by_counting (MazePager *self, const mpz_t first, guint n_routes, MazeProgress *progress,
                 GError **error)
{
  forget_lister (self);
  if (self->numbering == NULL)
    self->numbering = maze_numbering_new (self->signposts, self->survey, self->max_bytes);
  return maze_numbering_find (self->numbering, first, n_routes, progress, error);
}

GPtrArray *
maze_pager_get (MazePager *self, const mpz_t first, guint n_routes, MazeProgress *progress,
                GError **error)
{
  gulong number = mpz_cmp_ui (first, FAR_PATHS) <= 0 ? mpz_get_ui (first) : FAR_PATHS + 1;
  gboolean is_near = number <= NEAR_PATHS + (number > self->n_listed ? self->n_listed : 0);
  GPtrArray *routes;

  /* A failure is for lack of memory if progress has nothing against going on. */
  if (is_near && number < self->lister_reach)
    {
      if ((routes = get_by_listing (self, number, n_routes, progress, NULL)) != NULL ||
          !maze_progress_report (progress, 0, 0, error))
        return routes;
      self->lister_reach = number;
    }
  if (number >= self->lister_reach)
    return get_by_counting (self, first, n_routes, progress, error);

  if ((routes = get_by_counting (self, first, n_routes, progress, NULL)) != NULL ||
      !maze_progress_report (progress, 0, 0, error))
    return routes;
  maze_progress_begin_phase (progress, 0, 1);
  return get_by_listing (self, number, n_routes, progress, error);
}
