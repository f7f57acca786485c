/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paths/maze-survey.h"

/* Gives any run of paths, by listing up to it or by counting, whichever suits. One thread may use
 * it at a time. */
typedef struct _MazePager MazePager;

MazePager *maze_pager_new (MazeSignposts *signposts, gsize max_bytes);
void maze_pager_free (MazePager *self);

/* survey may be NULL. */
void maze_pager_set_survey (MazePager *self, MazeSurvey *survey);

/* The routes of up to n_routes paths from number first on; none only if no path has that number.
 * Fails when it is cancelled, or out of time or memory. */
GPtrArray *maze_pager_get (MazePager *self, const mpz_t first, guint n_routes,
                           MazeProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazePager, maze_pager_free)
