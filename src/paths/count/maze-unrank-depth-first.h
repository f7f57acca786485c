/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paths/count/maze-diagram.h"
#include "paths/maze-big.h"

/* Sets arcs to those of the path with this number, from 1, in the order of a depth-first search
 * that tries the arcs of each vertex as they stand in sorted_arcs; or empties it if there is no
 * such path. It narrows diagram down to that path. Fails when it is cancelled or out of time. */
gboolean maze_unrank_depth_first (MazeDiagram *diagram, const guint32 *sorted_arcs,
                                  const mpz_t number, MazeStack *arcs, MazeProgress *progress,
                                  GError **error);
