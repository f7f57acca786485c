/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/judge/maze-problem.h"

#include "core/maze-error.h"

#include <glib/gi18n.h>

const MazeProblemTerm maze_forms[MAZE_N_FORMS] = {
  [MAZE_FORM_GRID] = { "grid", N_ ("Grid of #.SG"),
                       N_ ("The numbers of rows and columns, then the rows: # is a wall, S the "
                           "entrance and G the exit.") },
  [MAZE_FORM_MATRIX] = { "matrix", N_ ("Matrix of 0 and 1"),
                         N_ ("The numbers of rows and columns; the rows, with 1 for a wall; then "
                             "the row and column of the entrance and of the exit.") },
};

const MazeProblemTerm maze_expectations[MAZE_N_EXPECTATIONS] = {
  [MAZE_EXPECT_PATH] = { "path", N_ ("Any path"),
                         N_ ("Any path, as moves, coordinates or triples; or “no path”.") },
  [MAZE_EXPECT_SHORTEST] = { "shortest", N_ ("A shortest path"),
                             N_ ("A shortest path, as moves, coordinates or triples; or “no "
                                 "path”.") },
  [MAZE_EXPECT_CHEAPEST] = { "cheapest", N_ ("A cheapest path"),
                             N_ ("A cheapest path, or “no path”. Entering a tile from 2 to 9 costs "
                                 "that much, and any other costs 1.") },
  [MAZE_EXPECT_ALL] = { "all", N_ ("All paths"),
                        N_ ("Every path, one a line, in any order; or “no path”.") },
  [MAZE_EXPECT_STEPS] = { "steps", N_ ("The fewest steps"),
                          N_ ("One number: the steps of a shortest path, or -1 if there is "
                              "none.") },
  [MAZE_EXPECT_COUNT] = { "count", N_ ("The number of paths"),
                          N_ ("One number: how many paths there are.") },
};

const char *
maze_problem_describe_input (const MazeProblem *self)
{
  if (self->form == MAZE_FORM_MATRIX && self->has_corner_ends)
    return _ ("The numbers of rows and columns, then the rows, with 1 for a wall. The entrance is "
              "top left, and the exit bottom right.");
  return _ (maze_forms[self->form].description);
}

gboolean
maze_problem_fits_ends (const MazeProblem *self, const MazeGrid *grid)
{
  MazePosition last = { grid->rows - 1, grid->columns - 1 };

  return !self->has_corner_ends ||
         (grid->entrances->len == 1 && grid->exits->len == 1 &&
          maze_grid_get (grid, (MazePosition){ 0, 0 }) == MAZE_TILE_ENTRANCE &&
          maze_grid_get (grid, last) == MAZE_TILE_EXIT);
}

static const char *
find_obstacle (const MazeProblem *self, const MazeGrid *grid)
{
  if (grid->board != &maze_square_boards[maze_grid_get_diagonals (grid)])
    return _ ("A program can be judged only on mazes of square tiles");
  if (grid->entrances->len == 0 || grid->exits->len == 0)
    return _ ("A program can be judged only on a maze with an entrance and an exit");
  if (self->form == MAZE_FORM_MATRIX && (grid->entrances->len > 1 || grid->exits->len > 1))
    return _ ("A matrix has room for one entrance and one exit, and this maze has more");
  if (!maze_problem_fits_ends (self, grid))
    return _ ("This maze does not lead from the top left tile to the bottom right one");
  return NULL;
}

MazeGrid *
maze_problem_admit (const MazeProblem *self, const MazeGrid *grid, GError **error)
{
  const char *obstacle = find_obstacle (self, grid);

  if (obstacle != NULL)
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID, obstacle);
      return NULL;
    }

  MazeGrid *admitted = maze_grid_new (grid->rows, grid->columns);

  maze_grid_set_diagonals (admitted, maze_grid_get_diagonals (grid));
  for (MazeIndex i = 0; i < grid->n_indices; i++)
    {
      if (maze_tile_is_open (grid->tiles[i]))
        admitted->tiles[i] = grid->tiles[i];
      if (grid->tiles[i] == MAZE_TILE_FLOOR && self->expectation == MAZE_EXPECT_CHEAPEST)
        maze_grid_set_ground (admitted, i, maze_grid_get_ground (grid, i));
    }
  maze_grid_find_ends (admitted);
  return admitted;
}

static MazePosition
locate_first (const MazeGrid *grid, const GArray *ends)
{
  return maze_grid_position (grid, g_array_index (ends, MazeIndex, 0));
}

char *
maze_problem_write_input (const MazeProblem *self, const MazeGrid *grid)
{
  gboolean is_matrix = self->form == MAZE_FORM_MATRIX;
  const char *symbols = is_matrix ? "11000" : "##.SG";
  GString *text = g_string_new (NULL);
  MazePosition entrance = locate_first (grid, grid->entrances);
  MazePosition goal = locate_first (grid, grid->exits);

  g_string_printf (text, "%d %d\n", grid->rows, grid->columns);
  for (MazePosition at = { 0, 0 }; at.row < grid->rows; at.row++)
    {
      for (at.column = 0; at.column < grid->columns; at.column++)
        {
          MazeIndex index = maze_grid_index (grid, at);
          guint ground =
              grid->tiles[index] == MAZE_TILE_FLOOR ? maze_grid_get_ground (grid, index) : 1;
          int symbol = ground > 1 ? '0' + (int) ground : symbols[grid->tiles[index]];

          if (is_matrix && at.column > 0)
            g_string_append_c (text, ' ');
          g_string_append_c (text, (char) symbol);
        }
      g_string_append_c (text, '\n');
    }
  if (is_matrix && !self->has_corner_ends)
    g_string_append_printf (text, "%d %d %d %d\n", entrance.row + self->origin,
                            entrance.column + self->origin, goal.row + self->origin,
                            goal.column + self->origin);
  return g_string_free (text, FALSE);
}
