/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ground and diagonals as a person paints, copies and generates them. */

#include "test-support.h"
#include "test-workspace.h"

#include "generate/maze-generator.h"
#include "model/document/maze-clipping.h"
#include "model/document/maze-examples.h"
#include "solve/maze-solver.h"

#include <string.h>

#define V2 "maze 2\ndiagonals: none\n\n"
#define LATTICE(cells) V2 "#######\n#" cells "#\n#######\n"

static void
assert_maze (MazeWorkspace *workspace, const char *source)
{
  g_autoptr (MazeDocument) expected = test_document_from_text (source);
  g_autofree char *text = test_document_to_text (expected);

  test_settle ();
  test_assert_caption (test_document_to_text (maze_model_get_document (workspace->model)), text);
}

static void
test_tools_and_figures (void)
{
  const MazeBrush seven = { .ground = 7 };
  const struct
  {
    const char *before;
    MazeDrag drag;
    MazePosition from;
    MazePosition to;
    const char *after;
  } cases[] = {
    { V2 "S.#2.\n",
      { MAZE_TOOL_GROUND, MAZE_FIGURE_FREEHAND, seven },
      { 0, 0 },
      { 0, 3 },
      "maze 2\nground: 1,1 7\n\nS7#7.\n" },
    { V2 "S.#2.\n",
      { MAZE_TOOL_GROUND, MAZE_FIGURE_LINE, seven },
      { 0, 0 },
      { 0, 3 },
      "maze 2\nground: 1,1 7\n\nS7#7.\n" },
    { V2 "...\n...\n...\n",
      { MAZE_TOOL_GROUND, MAZE_FIGURE_RECTANGLE, seven },
      { 0, 0 },
      { 2, 2 },
      V2 "777\n7.7\n777\n" },
    { V2 "...\n.#.\n",
      { MAZE_TOOL_GROUND, MAZE_FIGURE_FILLED_RECTANGLE, seven },
      { 0, 0 },
      { 1, 1 },
      V2 "77.\n7#.\n" },
    { V2 ".....\n",
      { MAZE_TOOL_GROUND, MAZE_FIGURE_FREEHAND, { .mirrors_across = TRUE, .ground = 2 } },
      { 0, 0 },
      { 0, 1 },
      V2 "22.22\n" },
    { V2 "2#22\n",
      { MAZE_TOOL_GROUND, MAZE_FIGURE_FREEHAND, { .ground = 1 } },
      { 0, 0 },
      { 0, 2 },
      V2 ".#.2\n" },

    /* A fill covers what is like its first tile, and leaks through no corner. */
    { V2 ".G.3.\n",
      { MAZE_TOOL_GROUND, MAZE_FIGURE_FILL, seven },
      { 0, 0 },
      { 0, 0 },
      "maze 2\nground: 1,2 7\n\n7G73.\n" },
    { "maze 2\ndiagonals: free\n\n.#\n#.\n",
      { MAZE_TOOL_GROUND, MAZE_FIGURE_FILL, seven },
      { 0, 0 },
      { 0, 0 },
      "maze 2\ndiagonals: free\n\n7#\n#.\n" },
    { V2 "332#\n", { MAZE_TILE_FLOOR, MAZE_FIGURE_FILL }, { 0, 0 }, { 0, 0 }, V2 "..2#\n" },
    { V2 "##2#\n", { MAZE_TILE_FLOOR, MAZE_FIGURE_FILL }, { 0, 0 }, { 0, 0 }, V2 "..2#\n" },
    { V2 "33.3\n", { MAZE_TILE_WALL, MAZE_FIGURE_FILL }, { 0, 0 }, { 0, 0 }, V2 "##.3\n" },

    { V2 "2#34\n", { MAZE_TILE_FLOOR, MAZE_FIGURE_FREEHAND }, { 0, 0 }, { 0, 2 }, V2 "...4\n" },
    { V2 "2#34\n", { MAZE_TILE_FLOOR, MAZE_FIGURE_LINE }, { 0, 0 }, { 0, 2 }, V2 "...4\n" },
    { V2 "2#34\n", { MAZE_TILE_WALL, MAZE_FIGURE_FREEHAND }, { 0, 0 }, { 0, 2 }, V2 "###4\n" },
    { "maze 2\nground: 1,1 5\n\nS23\n",
      { MAZE_TILE_ENTRANCE },
      { 0, 1 },
      { 0, 2 },
      "maze 2\nground: 1,3 3\n\n52S\n" },

    { LATTICE ("....."),
      { MAZE_TOOL_GROUND, MAZE_FIGURE_FREEHAND, { .snaps = TRUE, .ground = 4 } },
      { 1, 1 },
      { 1, 4 },
      LATTICE ("444..") },
    { LATTICE ("4#444"),
      { MAZE_TILE_FLOOR, MAZE_FIGURE_FREEHAND, { .snaps = TRUE } },
      { 1, 1 },
      { 1, 3 },
      LATTICE ("...44") },
    { LATTICE ("S#444"),
      { MAZE_TILE_FLOOR, MAZE_FIGURE_LINE, { .snaps = TRUE } },
      { 1, 1 },
      { 1, 3 },
      LATTICE ("S..44") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MazeWorkspace) workspace = test_workspace_new (cases[i].before);

      maze_drag_state_begin (workspace->drag, &cases[i].drag, cases[i].from);
      maze_drag_state_move (workspace->drag, cases[i].to);
      maze_drag_state_end (workspace->drag);
      assert_maze (workspace, cases[i].after);
      maze_model_undo (workspace->model);
      assert_maze (workspace, cases[i].before);
      maze_model_redo (workspace->model);
      assert_maze (workspace, cases[i].after);
    }
}

static void
test_copy_and_paste (void)
{
  g_autoptr (MazeWorkspace) workspace =
      test_workspace_new ("maze 2\ndiagonals: octile\nground: 1,1 5\n\nS2.999\n");
  MazeProduct product =
      maze_clipping_copy (maze_model_get_grid (workspace->model), (MazeArea){ .end = { 1, 3 } });
  g_autoptr (GBytes) bytes = product.make (product.data, NULL, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  product.free_data (product.data);
  maze_drag_state_operate (workspace->drag, maze_clipping_paste (text, (MazePosition){ 0, 3 }));
  assert_maze (workspace, "maze 2\ndiagonals: octile\nground: 1,1 5\nground: 1,4 5\n\nS2.S2.\n");
  maze_drag_state_operate (workspace->drag, maze_clipping_paste ("..\n", (MazePosition){ 0, 0 }));
  assert_maze (workspace, "maze 2\ndiagonals: octile\nground: 1,4 5\n\n...S2.\n");
}

/* The pointer goes by the letters, tile after tile. */
static void
test_monsters_are_led_along_diagonals (void)
{
  static const char *const cases[][3] = {
    { "none", "RDRD", "RDRD" }, { "free", "RDRD", "33" }, { "free", "RRDD", "RRDD" },
    { "free", "RDRDUL", "3" },  { "octile", "3D", "3D" }, { "octile", "DDR", "DDR" },
    { "free", "D3", "D3" },     { "octile", "D3", "3D" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *rows = g_str_equal (cases[i][1], "D3") ? "...\n...\n#..\n" : "...\n...\n...\n";
      g_autofree char *source = g_strdup_printf ("maze 2\ndiagonals: %s\n\n%s", cases[i][0], rows);
      g_autoptr (MazeWorkspace) workspace = test_workspace_new (source);
      g_autoptr (MazePath) pointer =
          maze_path_new_from_letters (maze_square_boards, (MazePosition){ 0, 0 }, cases[i][1]);

      maze_drag_state_begin (workspace->drag, &(MazeDrag){ MAZE_TOOL_MONSTER }, pointer->start);
      for (guint step = 1; step <= pointer->steps; step++)
        maze_drag_state_move (workspace->drag, maze_path_get_position (pointer, step));
      maze_drag_state_end (workspace->drag);
      test_assert_caption (
          maze_path_to_letters (
              maze_model_get_document (workspace->model)->properties->monsters->pdata[0]),
          cases[i][2]);
    }
}

static void
test_patches_cover_their_share_and_move_no_wall (void)
{
  for (guint i = 0; i < 3 * maze_n_generators; i++)
    {
      MazeRecipe recipe = maze_recipe_default ();

      recipe.generator = &maze_generators[i % maze_n_generators];
      recipe.rows = 41;
      recipe.columns = 60;
      recipe.seed = i;

      g_autoptr (MazeDocument) plain = maze_generate (&recipe, NULL, NULL);

      recipe.ground = (guint[]){ 10, 50, 100 }[i / maze_n_generators];
      recipe.diagonals = i % MAZE_N_DIAGONAL_RULES;

      g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);
      const MazeGrid *grid = document->grid;
      guint n_open = 0;
      guint n_covered = 0;
      guint n_alone = 0;

      g_assert_cmpmem (grid->tiles, grid->n_indices, plain->grid->tiles, grid->n_indices);
      g_assert_cmpint (maze_grid_get_diagonals (grid), ==, recipe.diagonals);
      for (MazeIndex index = 0; index < grid->n_indices; index++)
        {
          gboolean is_alone = grid->ground[index] > 1;

          n_open += maze_tile_is_open (grid->tiles[index]);
          n_covered += is_alone;
          for (MazeDirection move = 0; move < MAZE_MAX_MOVES && is_alone; move++)
            is_alone = grid->ground[index + grid->offsets[move]] == 1;
          n_alone += is_alone;
        }
      g_assert_cmpfloat_with_epsilon (100.0 * n_covered / n_open, recipe.ground, 1);
      g_assert_cmpuint (n_alone, <, n_covered / 10);
    }
}

static void
test_ground_of_a_seed_is_pinned (void)
{
  MazeRecipe recipe = maze_recipe_default ();

  recipe.seed = 5;
  recipe.ground = 30;
  recipe.diagonals = MAZE_DIAGONALS_OCTILE;

  g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);
  g_autofree char *text = test_document_to_text (document);

  g_assert_cmpstr (document->properties->recipe, ==,
                   "--algorithm backtracker --size 21x21 --seed 5 --diagonals octile --ground 30");
  test_assert_caption (g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1),
                       "aab61ea353e355c7451bfdc3ec748f47");
}

static MazeSolution *
solve_example (const char *name, const char *solver, MazeHeuristic heuristic)
{
  g_autoptr (MazeDocument) document = maze_example_load (name);
  MazeSolverOptions options = MAZE_DEFAULT_SOLVER_OPTIONS;

  options.heuristic = heuristic;
  return maze_solver_run_with_options (maze_solver_find (solver), document->grid, &options, NULL,
                                       NULL, NULL);
}

static void
test_examples_make_their_points (void)
{
  g_autoptr (MazeDocument) eight = maze_example_load ("eight-ways");
  g_autoptr (MazeSolution) diagonal = solve_example ("eight-ways", "bfs", MAZE_HEURISTIC_AUTOMATIC);
  g_autoptr (MazeSolution) through = solve_example ("marsh", "bfs", MAZE_HEURISTIC_AUTOMATIC);
  g_autoptr (MazeSolution) around = solve_example ("marsh", "astar", MAZE_HEURISTIC_AUTOMATIC);
  g_autoptr (MazeSolution) octile = solve_example ("open-field", "astar", MAZE_HEURISTIC_OCTILE);
  g_autoptr (MazeSolution) hasty = solve_example ("open-field", "astar", MAZE_HEURISTIC_MANHATTAN);
  g_autoptr (MazeSolution) blind = solve_example ("open-field", "astar", MAZE_HEURISTIC_ZERO);
  g_autoptr (MazePath) straight = NULL;

  maze_grid_set_diagonals (eight->grid, MAZE_DIAGONALS_NONE);
  g_assert_true (maze_find_shortest_path (eight->grid, &straight, NULL, NULL));
  g_assert_null (straight);
  g_assert_nonnull (diagonal->path);
  g_assert_cmpuint (around->path->steps, >, through->path->steps);
  g_assert_cmpuint (hasty->cost, >, octile->cost);
  g_assert_cmpuint (blind->visited, >, 2 * octile->visited);
}

static void
test_costs_are_grouped_as_steps_are (void)
{
  g_autofree char *whole = maze_cost_format_grouped (31424 * MAZE_COST_ONE);
  g_autofree char *broken = maze_cost_format_grouped (1234 * MAZE_COST_ONE + MAZE_COST_ONE / 2);

  g_assert_cmpstr (whole, ==, "31,424");
  g_assert_cmpstr (broken, ==, "1,234.50");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ground/tools-and-figures", test_tools_and_figures);
  g_test_add_func ("/ground/copy-and-paste", test_copy_and_paste);
  g_test_add_func ("/ground/monsters-are-led-along-diagonals",
                   test_monsters_are_led_along_diagonals);
  g_test_add_func ("/ground/patches", test_patches_cover_their_share_and_move_no_wall);
  g_test_add_func ("/ground/seed-is-pinned", test_ground_of_a_seed_is_pinned);
  g_test_add_func ("/ground/examples-make-their-points", test_examples_make_their_points);
  g_test_add_func ("/ground/costs-are-grouped", test_costs_are_grouped_as_steps_are);
  return g_test_run ();
}
