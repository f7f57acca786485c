/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paths/maze-route.h"

#include <gmp.h>

/* The shortest paths never cross themselves, so they can be counted and numbered on a maze of any
 * width. Both functions fail when they are cancelled, or out of time or memory. */

gboolean maze_shortest_count (const MazeSignposts *signposts, mpz_t count, gsize max_bytes,
                              MazeProgress *progress, GError **error);

/* Adds n_routes of them to routes, after the first skip. There must be that many. */
gboolean maze_shortest_add_routes (MazeSignposts *signposts, const mpz_t skip, guint n_routes,
                                   GPtrArray *routes, gsize max_bytes, MazeProgress *progress,
                                   GError **error);
