/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"

#include <igraph.h>

/* A maze as igraph's users would give it: a vertex for each open tile, with all entrances made
 * vertex 0 and all exits vertex 1. */
void bench_igraph_init (igraph_t *graph, const MazeGrid *grid);

/* Runs work in a child process, and returns the seconds that it took; or a negative number if it
 * had not ended after limit seconds. */
double bench_time_in_child (void (*work) (const igraph_t *graph), const igraph_t *graph,
                            guint limit);
