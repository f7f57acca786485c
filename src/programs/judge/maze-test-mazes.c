/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/judge/maze-test-mazes.h"

#include "core/maze-random.h"
#include "core/maze-step.h"
#include "generate/maze-generator.h"
#include "solve/maze-solver.h"

#include <glib/gi18n.h>

/* The longest side in each round of the kinds. The largest leaves a recursive search in Python
 * inside its limit of 1,000 calls. */
static const int sides[] = { 3, 4, 6, 9, 3, 4, 13, 5, 19, 7, 25 };

#define MAX_BACKTRACKING_STEPS 20000
#define MAX_PATHS 200

typedef struct
{
  MazeRandom random;
  MazeDiagonals diagonals;
  int side;
  gboolean has_corner_ends;
} Maker;

static int
pick (Maker *self, int least, int most)
{
  return least + (int) maze_random_below (&self->random, most - least + 1);
}

static int
pick_side (Maker *self)
{
  return pick (self, (self->side + 1) / 2, self->side);
}

static MazePosition
pick_position (Maker *self, const MazeGrid *grid)
{
  int row = pick (self, 0, grid->rows - 1);

  return (MazePosition){ row, pick (self, 0, grid->columns - 1) };
}

static void
put (MazeGrid *grid, MazePosition position, MazeTile tile)
{
  maze_grid_set (grid, maze_grid_index (grid, position), tile);
}

/* With no ends, and no frame. */
static MazeGrid *
scatter (Maker *self, MazePosition size, int percent_of_walls)
{
  MazeGrid *grid = maze_grid_new (size.row, size.column);

  maze_grid_set_diagonals (grid, self->diagonals);
  for (MazePosition at = { 0, 0 }; at.row < grid->rows; at.row++)
    for (at.column = 0; at.column < grid->columns; at.column++)
      if (pick (self, 0, 99) >= percent_of_walls)
        put (grid, at, MAZE_TILE_FLOOR);
  return grid;
}

static MazePosition
pick_size (Maker *self)
{
  int rows = pick_side (self);

  return (MazePosition){ rows, pick_side (self) };
}

static MazeGrid *
place_corner_ends (MazeGrid *grid)
{
  put (grid, (MazePosition){ 0, 0 }, MAZE_TILE_ENTRANCE);
  put (grid, (MazePosition){ grid->rows - 1, grid->columns - 1 }, MAZE_TILE_EXIT);
  return grid;
}

static MazeGrid *
place_ends (Maker *self, MazeGrid *grid)
{
  if (self->has_corner_ends)
    return place_corner_ends (grid);

  MazePosition entrance = pick_position (self, grid);
  MazePosition goal = entrance;

  while (maze_position_equal (goal, entrance))
    goal = pick_position (self, grid);
  put (grid, entrance, MAZE_TILE_ENTRANCE);
  put (grid, goal, MAZE_TILE_EXIT);
  return grid;
}

static gboolean
has_path (const MazeGrid *grid)
{
  g_autoptr (MazePath) path = NULL;

  maze_find_shortest_path (grid, &path, NULL, NULL);
  return path != NULL;
}

static void
change_any (Maker *self, MazeGrid *grid, MazeTile from, MazeTile to)
{
  MazePosition position = pick_position (self, grid);

  if (maze_grid_get (grid, position) == from)
    put (grid, position, to);
}

static MazeGrid *
open_a_way (Maker *self, MazeGrid *grid)
{
  while (!has_path (grid))
    change_any (self, grid, MAZE_TILE_WALL, MAZE_TILE_FLOOR);
  return grid;
}

/* With no ends. */
static MazeGrid *
remove_frame (Maker *self, const MazeGrid *framed)
{
  MazeGrid *grid = scatter (self, (MazePosition){ framed->rows - 2, framed->columns - 2 }, 0);

  for (MazePosition at = { 0, 0 }; at.row < grid->rows; at.row++)
    for (at.column = 0; at.column < grid->columns; at.column++)
      if (!maze_tile_is_open (maze_grid_get (framed, (MazePosition){ at.row + 1, at.column + 1 })))
        put (grid, at, MAZE_TILE_WALL);
  return grid;
}

static MazeGrid *
carve (Maker *self, guint loops)
{
  MazeRecipe recipe = maze_recipe_default ();

  recipe.rows = MAX (pick_side (self), 5) | 1;
  recipe.columns = MAX (pick_side (self), 5) | 1;
  recipe.seed = maze_random_next (&self->random);
  recipe.loops = loops;
  recipe.ends = pick (self, 0, 1) ? MAZE_ENDS_BORDER : MAZE_ENDS_RANDOM;
  recipe.diagonals = self->diagonals;

  g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);

  if (self->has_corner_ends)
    return place_corner_ends (remove_frame (self, document->grid));
  return maze_grid_ref (document->grid);
}

static MazeGrid *
make_corridors (Maker *self)
{
  return carve (self, 0);
}

static MazeGrid *
make_loops (Maker *self)
{
  return carve (self, pick (self, 1, self->side));
}

static MazeGrid *
make_room (Maker *self)
{
  return place_ends (self, scatter (self, pick_size (self), 0));
}

static MazeGrid *
make_frameless (Maker *self)
{
  return open_a_way (self, place_ends (self, scatter (self, pick_size (self), 30)));
}

static MazeGrid *
make_corner_to_corner (Maker *self)
{
  return open_a_way (self, place_corner_ends (scatter (self, pick_size (self), 25)));
}

/* Often the way round the edge is open, for a program that lets an index of -1 wrap. */
static MazeGrid *
make_sealed (Maker *self)
{
  for (;;)
    {
      MazePosition size = pick_size (self);
      g_autoptr (MazeGrid) grid = place_ends (self, scatter (self, size, pick (self, 25, 55)));

      if (!has_path (grid))
        return g_steal_pointer (&grid);
    }
}

static MazeGrid *
make_line (Maker *self, gboolean is_row)
{
  int length = pick_side (self);

  return place_ends (
      self,
      scatter (self, (MazePosition){ is_row ? 1 : length, is_row ? length : 1 }, 50 / length));
}

static MazeGrid *
make_row (Maker *self)
{
  return make_line (self, TRUE);
}

static MazeGrid *
make_column (Maker *self)
{
  return make_line (self, FALSE);
}

static MazeGrid *
make_adjacent_ends (Maker *self)
{
  if (self->has_corner_ends)
    {
      int rows = pick (self, 1, 2);

      return place_corner_ends (scatter (self, (MazePosition){ rows, 3 - rows }, 0));
    }

  MazeGrid *grid = scatter (self, pick_size (self), 20);
  MazePosition entrance = pick_position (self, grid);
  MazePosition goal = { -1, -1 };

  while (!maze_grid_contains (grid, goal))
    goal = maze_position_step (entrance, pick (self, 0, MAZE_N_SIDES - 1));
  put (grid, entrance, MAZE_TILE_ENTRANCE);
  put (grid, goal, MAZE_TILE_EXIT);
  return grid;
}

static MazeGrid *
make_oblong (Maker *self)
{
  int width = MAX (2, self->side / 4);
  MazePosition size =
      pick (self, 0, 1) ? (MazePosition){ width, self->side } : (MazePosition){ self->side, width };

  return open_a_way (self, place_ends (self, scatter (self, size, 25)));
}

static const struct
{
  const char *title;
  MazeGrid *(*make) (Maker *self);
} kinds[] = {
  { N_ ("no frame"), make_frameless },
  { N_ ("no way through"), make_sealed },
  { N_ ("open rooms"), make_room },
  { N_ ("not square"), make_oblong },
  { N_ ("corridors with loops"), make_loops },
  { N_ ("adjacent ends"), make_adjacent_ends },
  { N_ ("one row"), make_row },
  { N_ ("corner to corner"), make_corner_to_corner },
  { N_ ("plain corridors"), make_corridors },
  { N_ ("one column"), make_column },
};

/* A tile on the stack of a backtracking search. */
typedef struct
{
  MazeIndex index;
  guint next_move;
} Frame;

gboolean
maze_is_quick_to_exhaust (const MazeGrid *grid)
{
  g_autofree guint8 *is_on_stack = g_malloc0 (grid->n_indices);
  g_autofree Frame *stack = g_new (Frame, MIN (grid->n_indices, MAX_BACKTRACKING_STEPS + 2));
  guint depth = 1;
  guint n_steps = 0;
  guint n_paths = 0;

  stack[0] = (Frame){ g_array_index (grid->entrances, MazeIndex, 0) };
  while (depth > 0 && n_steps <= MAX_BACKTRACKING_STEPS && n_paths <= MAX_PATHS)
    {
      Frame *top = &stack[depth - 1];

      is_on_stack[top->index] = top->next_move < grid->board->n_moves;
      if (!is_on_stack[top->index])
        {
          depth--;
          continue;
        }

      MazeIndex next = maze_grid_step (grid, top->index, top->next_move++);

      n_paths += grid->tiles[next] == MAZE_TILE_EXIT;
      if (grid->tiles[next] == MAZE_TILE_FLOOR && !is_on_stack[next])
        {
          stack[depth++] = (Frame){ next };
          n_steps++;
        }
    }
  return depth == 0;
}

/* Adds walls, and keeps a shortest path clear of them. Each round walls a tenth of the maze. */
static void
thin_out (Maker *self, MazeGrid *grid)
{
  g_autoptr (MazePath) path = NULL;

  maze_find_shortest_path (grid, &path, NULL, NULL);
  while (!maze_is_quick_to_exhaust (grid))
    {
      for (int i = 0; i <= grid->rows * grid->columns / 10; i++)
        change_any (self, grid, MAZE_TILE_FLOOR, MAZE_TILE_WALL);
      for (guint step = 1; path != NULL && step < path->steps; step++)
        put (grid, maze_path_get_position (path, step), MAZE_TILE_FLOOR);
    }
}

MazeGrid *
maze_test_mazes_make (const MazeProblem *problem, MazeDiagonals diagonals, guint64 seed,
                      guint number, const char **kind)
{
  guint round = number / G_N_ELEMENTS (kinds);
  Maker self = { { maze_random_next (&(MazeRandom){ seed }) + number },
                 diagonals,
                 sides[round % G_N_ELEMENTS (sides)],
                 problem->has_corner_ends };
  g_autoptr (MazeGrid) grid = kinds[number % G_N_ELEMENTS (kinds)].make (&self);

  *kind = kinds[number % G_N_ELEMENTS (kinds)].title;
  if (maze_problem_is_exhaustive (problem))
    thin_out (&self, grid);
  for (MazeIndex i = 0; i < grid->n_indices && problem->expectation == MAZE_EXPECT_CHEAPEST; i++)
    if (grid->tiles[i] == MAZE_TILE_FLOOR && pick (&self, 0, 1))
      maze_grid_set_ground (grid, i, pick (&self, 2, MAZE_MAX_GROUND));
  return maze_problem_admit (problem, grid, NULL);
}
