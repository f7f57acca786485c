/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Generators and solvers at a million cells beside Boost.Graph, and how their time grows. */

#include "bench-boost.h"
#include "test-support.h"

#include "generate/maze-generator.h"
#include "solve/maze-solver.h"

#define CELLS 1000
#define SIDE (2 * CELLS + 1)
#define LARGE_SIDE 6325

/* Milliseconds of plain C on a machine where Boost's BFS took the first of these. */
#define REFERENCE_BFS 93.0

static const struct
{
  const char *name;
  double milliseconds;
} references[] = { { "backtracker", 28 }, { "prim", 25 },           { "kruskal", 84 },
                   { "wilson", 32 },      { "aldous-broder", 123 }, { "hunt-and-kill", 21 },
                   { "eller", 18 },       { "division", 18 },       { "sidewinder", 5 },
                   { "binary-tree", 4 } };

/* The median over seeds, as random walks differ much in length. */
static double
time_generator (const char *name, int side, int n_seeds)
{
  double times[5];

  for (int seed = 0; seed < n_seeds; seed++)
    {
      g_autoptr (GTimer) timer = g_timer_new ();
      MazeDocument *document = test_generate (name, side, side, seed, 0);
      int place = seed;

      g_timer_stop (timer);
      maze_document_free (document);
      for (; place > 0 && times[place - 1] > g_timer_elapsed (timer, NULL); place--)
        times[place] = times[place - 1];
      times[place] = g_timer_elapsed (timer, NULL);
    }
  return times[n_seeds / 2];
}

static double
time_solver (const char *name, const MazeGrid *grid, int n_rounds, guint *visited)
{
  double best = G_MAXDOUBLE;

  for (int round = 0; round < n_rounds; round++)
    {
      g_autoptr (MazeSolution) solution =
          maze_solver_run (maze_solver_find (name), grid, NULL, NULL, NULL);

      best = MIN (best, solution->seconds);
      *visited = solution->visited;
    }
  return best;
}

static void
print_ratio (const char *work, double ours, double theirs)
{
  g_print ("%-14s %7.1f ms   Boost %7.1f ms   %.1f times as fast\n", work, ours * 1e3, theirs * 1e3,
           theirs / ours);
}

int
main (int argc, char **argv)
{
  g_autoptr (MazeDocument) maze = test_generate ("kruskal", SIDE, SIDE, 1, 0);
  g_autofree guint8 *is_open = g_malloc ((gsize) SIDE * SIDE);
  guint visited;

  for (int i = 0; i < SIDE * SIDE; i++)
    is_open[i] = maze_tile_is_open (maze_grid_row (maze->grid, i / SIDE)[i % SIDE]);

  BenchBoostTimes boost = bench_boost_run (is_open, CELLS);

  print_ratio ("bfs", time_solver ("bfs", maze->grid, 3, &visited), boost.bfs);
  print_ratio ("astar", time_solver ("astar", maze->grid, 3, &visited), boost.astar);
  print_ratio ("kruskal", time_generator ("kruskal", SIDE, 5), boost.kruskal);
  print_ratio ("wilson", time_generator ("wilson", SIDE, 5), boost.spanning_tree);

  for (guint i = 0; i < maze_n_generators; i++)
    {
      const char *name = maze_generators[i].name;
      double seconds = time_generator (name, SIDE, 5);

      g_print ("%-14s %7.1f ms   growth %4.1f", name, seconds * 1e3,
               time_generator (name, LARGE_SIDE, g_str_equal (name, "wilson") ? 5 : 1) / seconds);
      for (guint j = 0; j < G_N_ELEMENTS (references); j++)
        if (g_str_equal (references[j].name, name))
          g_print ("   %.2f times plain C",
                   seconds / (references[j].milliseconds * boost.bfs / REFERENCE_BFS));
      g_print ("\n");
    }

  g_autoptr (MazeDocument) large = test_generate ("kruskal", LARGE_SIDE, LARGE_SIDE, 1, 0);

  for (guint i = 0; i < maze_n_solvers; i++)
    {
      double seconds = time_solver (maze_solvers[i].name, maze->grid, 1, &visited);

      g_print ("%-16s %7.1f ms   growth %4.1f\n", maze_solvers[i].name, seconds * 1e3,
               time_solver (maze_solvers[i].name, large->grid, 1, &visited) / seconds);
    }
  return 0;
}
