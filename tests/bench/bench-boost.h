/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Boost.Graph's seconds on side by side cells, each with its graph already built. */
typedef struct
{
  double bfs;
  double astar;
  double kruskal;
  double spanning_tree;
} BenchBoostTimes;

/* is_open has a byte for each tile of a lattice maze, in which the searches go from the first cell
 * to the last. */
BenchBoostTimes bench_boost_run (const guint8 *is_open, int side);

G_END_DECLS
