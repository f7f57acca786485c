/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each board beside squares: a million cells generated and solved, and a braided maze counted. */

#include "test-boards.h"

#include "core/boards/maze-boards.h"
#include "generate/maze-generator.h"
#include "paths/count/maze-count.h"
#include "solve/maze-solver.h"

#define N_SEEDS 5
#define N_ROUNDS 3

static const MazeBoardSize countable[MAZE_N_BOARD_KINDS] = {
  { 1, 41, 41 }, { 1, 20, 20 }, { 1, 15, 27 }, { 1, 13 }, { 1, 20, 20 }, { 4, 5, 10 },
};

static MazeRecipe
make_recipe (MazeBoardKind kind, MazeBoardSize size, const char *generator)
{
  MazeRecipe recipe = maze_recipe_for_board (kind, maze_recipe_default ());

  recipe.generator = maze_generator_find (generator);
  recipe.levels = size.levels;
  recipe.rows = size.rows;
  recipe.columns = size.columns;
  return recipe;
}

/* The best of a few. */
static double
time_seed (MazeRecipe recipe)
{
  double best = G_MAXDOUBLE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (GTimer) timer = g_timer_new ();
      g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);
      g_autoptr (MazeSolution) solution = maze_solver_run (maze_solver_find (MAZE_DEFAULT_SOLVER),
                                                           document->grid, NULL, NULL, NULL);

      g_assert_nonnull (solution->path);
      best = MIN (best, g_timer_elapsed (timer, NULL));
    }
  return best;
}

/* The mean over seeds, as the share of a maze that a search sees differs much. */
static double
time_solving (MazeRecipe recipe)
{
  double sum = 0;

  for (recipe.seed = 1; recipe.seed <= N_SEEDS; recipe.seed++)
    sum += time_seed (recipe);
  return sum / N_SEEDS;
}

/* The slowest over seeds. */
static double
time_counting (MazeRecipe recipe)
{
  double slowest = 0;

  recipe.braid = 100;
  for (recipe.seed = 1; recipe.seed <= N_SEEDS; recipe.seed++)
    {
      g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);
      g_autoptr (GTimer) timer = g_timer_new ();
      g_autoptr (MazeDistanceTree) tree = NULL;

      maze_distance_tree_find (document->grid, MAZE_REQUESTED_BYTES, &tree, NULL, NULL);

      g_autoptr (MazeCount) count =
          maze_count_paths (tree, (MazeCountLimits){ 60, MAZE_REQUESTED_BYTES }, NULL, NULL);

      g_assert_true (count->is_exact);
      slowest = MAX (slowest, g_timer_elapsed (timer, NULL));
    }
  return slowest;
}

static guint
count_cells (MazeBoardKind kind, MazeBoardSize size)
{
  return kind == MAZE_BOARD_SQUARE ? (guint) (size.rows / 2 * (size.columns / 2))
                                   : maze_board_get (kind, size, NULL)->n_cells;
}

int
main (int argc, char **argv)
{
  static const char *const generators[] = { "backtracker", "prim", "kruskal", "wilson" };

  for (gsize i = 0; i < G_N_ELEMENTS (generators); i++)
    {
      double on_squares = 0;

      for (MazeBoardKind kind = 0; kind < MAZE_N_BOARD_KINDS; kind++)
        {
          double seconds =
              time_solving (make_recipe (kind, test_million_cells[kind], generators[i]));

          on_squares = kind == MAZE_BOARD_SQUARE ? seconds : on_squares;
          g_print ("%-11s %-8s %7u cells generated and solved %6.1f ms, %.1f times squares;",
                   generators[i], maze_board_types[kind]->name,
                   count_cells (kind, test_million_cells[kind]), seconds * 1e3,
                   seconds / on_squares);
          g_print (" %u braided cells counted %6.1f ms\n", count_cells (kind, countable[kind]),
                   time_counting (make_recipe (kind, countable[kind], generators[i])) * 1e3);
        }
    }
  return 0;
}
