/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bench-boost.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/kruskal_min_spanning_tree.hpp>
#include <boost/graph/random_spanning_tree.hpp>
#include <boost/random/mersenne_twister.hpp>

namespace
{

using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS,
                                    boost::no_property, boost::property<boost::edge_weight_t, int>>;

struct Found
{
};

struct StopAtGoal : boost::default_astar_visitor
{
  size_t goal;

  void
  examine_vertex (size_t vertex, const Graph &)
  {
    if (vertex == goal)
      throw Found ();
  }
};

struct Manhattan : boost::astar_heuristic<Graph, int>
{
  int side;

  int
  operator() (size_t vertex) const
  {
    return 2 * (side - 1) - (int) vertex / side - (int) vertex % side;
  }
};

template <typename Work>
double
best_of_three (Work work)
{
  double best = G_MAXDOUBLE;

  for (int round = 0; round < 3; round++)
    {
      gint64 start = g_get_monotonic_time ();

      work ();
      best = MIN (best, (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC);
    }
  return best;
}

}

BenchBoostTimes
bench_boost_run (const guint8 *is_open, int side)
{
  size_t n_cells = (size_t) side * side;
  size_t stride = 2 * side + 1;
  boost::mt19937 random (1);
  Graph maze (n_cells);
  Graph lattice (n_cells);
  std::vector<size_t> parents (n_cells);
  BenchBoostTimes times;
  StopAtGoal visitor;
  Manhattan estimate;

  visitor.goal = n_cells - 1;
  estimate.side = side;
  for (size_t cell = 0; cell < n_cells; cell++)
    for (int is_down = 0; is_down < 2; is_down++)
      if ((is_down ? cell / side : cell % side) + 1 < (size_t) side)
        {
          add_edge (cell, cell + (is_down ? side : 1), (int) (random () >> 1), lattice);
          if (is_open[(2 * (cell / side) + 1 + is_down) * stride + 2 * (cell % side) + 2 - is_down])
            add_edge (cell, cell + (is_down ? side : 1), 1, maze);
        }

  times.bfs = best_of_three ([&] {
    boost::breadth_first_search (
        maze, 0,
        boost::visitor (boost::make_bfs_visitor (
            boost::record_predecessors (parents.data (), boost::on_tree_edge ()))));
  });
  times.astar = best_of_three ([&] {
    try
      {
        boost::astar_search (maze, 0, estimate,
                             boost::predecessor_map (parents.data ()).visitor (visitor));
      }
    catch (const Found &)
      {
      }
  });
  times.kruskal = best_of_three ([&] {
    std::vector<Graph::edge_descriptor> tree;

    boost::kruskal_minimum_spanning_tree (lattice, std::back_inserter (tree));
  });
  times.spanning_tree = best_of_three ([&] {
    boost::random_spanning_tree (lattice, random, boost::predecessor_map (parents.data ()));
  });
  return times;
}
