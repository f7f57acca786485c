/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-boards.h"

#include "core/boards/maze-boards.h"
#include "core/maze-doors.h"

#include <math.h>

const MazeBoardSize test_million_cells[MAZE_N_BOARD_KINDS] = {
  { 1, 2001, 2001 }, { 1, 1000, 1000 }, { 1, 700, 1430 },
  { 1, 570 },        { 1, 1000, 1000 }, { 4, 500, 500 },
};

const MazeBoard *
test_random_board (MazeRandom *random, MazeBoardKind kind, guint max_cells)
{
  for (;;)
    {
      guint side = 2 * (guint) sqrt (max_cells);
      MazeBoardSize size = { 1 + (int) maze_random_below (random, 4),
                             1 + (int) maze_random_below (random, side),
                             2 + (int) maze_random_below (random, side) };
      const MazeBoard *board = maze_board_get (kind, size, NULL);

      if (board != NULL && board->n_cells <= max_cells)
        return board;
    }
}

static MazePosition
pick_cell (MazeRandom *random, const MazeBoard *board)
{
  int row = (int) maze_random_below (random, board->rows);

  return (MazePosition){ row,
                         (int) maze_random_below (random, maze_board_count_places (board, row)) };
}

MazeGrid *
test_random_cells (MazeRandom *random, MazeBoardKind kind, guint max_cells)
{
  static const MazeTile others[] = { MAZE_TILE_WALL, MAZE_TILE_OUTSIDE,  MAZE_TILE_ENTRANCE,
                                     MAZE_TILE_EXIT, MAZE_TILE_ENTRANCE, MAZE_TILE_EXIT };
  const MazeBoard *board = test_random_board (random, kind, max_cells);
  MazeGrid *grid = maze_grid_new_cells (board);

  for (guint n_tries = board->n_cells * (2 + maze_random_below (random, 6)); n_tries > 0; n_tries--)
    {
      MazeDoor door = { pick_cell (random, board), maze_random_below (random, board->n_moves) };

      if (maze_grid_find_door (grid, door) != MAZE_NOWHERE &&
          maze_grid_find_open_rival (grid, door) == MAZE_NOWHERE)
        grid->tiles[maze_grid_find_door (grid, door)] = MAZE_TILE_DOORWAY;
    }
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    if (i >= 4 || maze_random_below (random, 3) == 0)
      maze_grid_set (grid, maze_grid_index (grid, pick_cell (random, board)), others[i]);
  return grid;
}

MazeRecipe
test_recipe_for (const MazeBoard *board, guint64 seed)
{
  MazeRecipe recipe = maze_recipe_for_board (board->kind, maze_recipe_default ());

  recipe.levels = board->size.levels;
  recipe.rows = board->size.rows;
  recipe.columns = board->size.columns;
  recipe.seed = seed;
  return recipe;
}

typedef struct
{
  const MazeGrid *grid;
  MazePosition start;
  guint8 *is_taken;
  GByteArray *moves;
  GPtrArray *paths;
} Walk;

static void
walk_on (Walk *self, MazePosition cell) /* NOLINT(misc-no-recursion) */
{
  const MazeGrid *grid = self->grid;

  if (maze_grid_get (grid, cell) == MAZE_TILE_EXIT)
    {
      g_ptr_array_add (self->paths,
                       maze_path_new_take (grid->board, self->start,
                                           g_memdup2 (self->moves->data, self->moves->len),
                                           self->moves->len));
      return;
    }

  self->is_taken[maze_grid_index (grid, cell)] = TRUE;
  for (guint8 move = 0; move < MAZE_MAX_MOVES; move++)
    {
      MazePosition next = maze_board_step (grid->board, cell, move);
      MazeTile tile = maze_grid_get (grid, next);

      if ((tile == MAZE_TILE_FLOOR || tile == MAZE_TILE_EXIT) &&
          !self->is_taken[maze_grid_index (grid, next)] &&
          maze_grid_is_door_open (grid, maze_grid_index (grid, cell), move))
        {
          g_byte_array_append (self->moves, &move, 1);
          walk_on (self, next);
          g_byte_array_set_size (self->moves, self->moves->len - 1);
        }
    }
  self->is_taken[maze_grid_index (grid, cell)] = FALSE;
}

static char *
make_key (const MazePath *path)
{
  g_autofree char *letters = maze_path_to_letters (path);

  return g_strdup_printf ("%5u %5d %5d %s", path->steps, path->start.row, path->start.column,
                          letters);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  g_autofree char *of_a = make_key (*(MazePath *const *) a);
  g_autofree char *of_b = make_key (*(MazePath *const *) b);

  return strcmp (of_a, of_b);
}

GPtrArray *
test_brute_force_cell_paths (const MazeGrid *grid)
{
  g_autofree guint8 *is_taken = g_malloc0 (grid->n_indices);
  g_autoptr (GByteArray) moves = g_byte_array_new ();
  Walk walk = {
    grid, { 0 }, is_taken, moves, g_ptr_array_new_with_free_func ((GDestroyNotify) maze_path_unref)
  };

  for (guint i = 0; i < grid->entrances->len; i++)
    {
      walk.start = maze_grid_position (grid, g_array_index (grid->entrances, MazeIndex, i));
      walk_on (&walk, walk.start);
    }
  g_ptr_array_sort (walk.paths, compare_paths);
  return walk.paths;
}

typedef struct
{
  void (*test) (MazeBoardKind kind);
  MazeBoardKind kind;
} BoardTest;

static void
run_board_test (gconstpointer data)
{
  const BoardTest *self = data;

  self->test (self->kind);
}

void
test_add_for_each_board (const char *path, void (*test) (MazeBoardKind kind))
{
  for (MazeBoardKind kind = MAZE_BOARD_SQUARE + 1; kind < MAZE_N_BOARD_KINDS; kind++)
    {
      g_autofree char *name = g_strdup_printf ("%s/%s", path, maze_board_types[kind]->name);

      g_test_add_data_func_full (name, g_memdup2 (&(BoardTest){ test, kind }, sizeof (BoardTest)),
                                 run_board_test, g_free);
    }
}
