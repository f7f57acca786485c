/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-support.h"

#include "formats/maze-file.h"
#include "formats/maze-format.h"
#include "formats/maze-reader.h"
#include "generate/maze-generator.h"

#include <string.h>

MazeDocument *
test_document_from_text (const char *text)
{
  /* With a header, no ends are guessed. */
  char *file = g_strconcat (g_str_has_prefix (text, "maze") ? "" : "maze 1\n\n", text, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (file, strlen (file));
  g_autoptr (GError) error = NULL;
  g_autoptr (MazeReading) reading = maze_read (bytes, NULL, &error);
  MazeDocument *document = reading != NULL ? g_steal_pointer (&reading->document) : NULL;

  g_assert_no_error (error);
  return document;
}

MazeGrid *
test_grid_from_text (const char *text)
{
  g_autoptr (MazeDocument) document = test_document_from_text (text);

  return maze_grid_ref (document->grid);
}

char *
test_document_to_text (const MazeDocument *document)
{
  g_autoptr (GBytes) bytes = maze_format_write (document);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

MazeGrid *
test_random_grid (MazeRandom *random, int max_side)
{
  int rows =
      1 + (int) MAX (maze_random_below (random, max_side), 1 + maze_random_below (random, 2));
  int columns =
      max_side - (int) maze_random_below (random, maze_random_below (random, max_side) + 1);
  guint walls = (rows * columns > 25 ? 15 : 0) + maze_random_below (random, 30);
  MazeGrid *grid = maze_grid_new (rows, columns);

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      if (maze_random_below (random, 100) >= walls)
        maze_grid_row (grid, row)[column] = MAZE_TILE_FLOOR;

  for (MazeTile end = MAZE_TILE_ENTRANCE; end <= MAZE_TILE_EXIT; end++)
    {
      guint count = maze_random_below (random, 2) ? 1 : maze_random_below (random, 4);

      for (guint i = 0; i < count; i++)
        {
          guint8 *tiles = maze_grid_row (grid, (int) maze_random_below (random, rows));

          tiles[maze_random_below (random, columns)] = end;
        }
    }
  maze_grid_find_ends (grid);
  return grid;
}

MazeDocument *
test_generate (const char *algorithm, int rows, int columns, guint64 seed, guint loops)
{
  g_autoptr (GError) error = NULL;
  MazeRecipe recipe = maze_recipe_default ();

  recipe.generator = maze_generator_find (algorithm);
  recipe.rows = rows;
  recipe.columns = columns;
  recipe.seed = seed;
  recipe.loops = loops;

  MazeDocument *document = maze_generate (&recipe, NULL, &error);

  g_assert_no_error (error);
  return document;
}

MazeGrid *
test_open_room (int side, MazeDiagonals diagonals)
{
  MazeGrid *grid = maze_grid_new (side, side);

  maze_grid_set_diagonals (grid, diagonals);
  maze_grid_swap_wall_and_floor (grid, maze_grid_get_area (grid));
  maze_grid_set (grid, maze_grid_index (grid, (MazePosition){ 0, 0 }), MAZE_TILE_ENTRANCE);
  maze_grid_set (grid, maze_grid_index (grid, (MazePosition){ side - 1, side - 1 }),
                 MAZE_TILE_EXIT);
  return grid;
}

MazeGrid *
test_winding_corridor (int side)
{
  MazeGrid *grid = maze_grid_new (side, side);

  for (int row = 0; row < side; row++)
    if (row % 2 == 0)
      memset (maze_grid_row (grid, row), MAZE_TILE_FLOOR, side);
    else
      maze_grid_row (grid, row)[row % 4 == 1 ? side - 1 : 0] = MAZE_TILE_FLOOR;
  maze_grid_row (grid, 0)[0] = MAZE_TILE_ENTRANCE;
  maze_grid_row (grid, side - 1)[side % 4 == 1 ? side - 1 : 0] = MAZE_TILE_EXIT;
  maze_grid_find_ends (grid);
  return grid;
}

MazeGrid *
test_random_grid_with_rule (MazeRandom *random, MazeDiagonals diagonals)
{
  /* Fewer tiles, as they have far more paths. */
  MazeGrid *grid = test_random_grid (random, diagonals == MAZE_DIAGONALS_NONE ? 6 : 5);
  guint most_open = diagonals == MAZE_DIAGONALS_NONE   ? 36
                    : diagonals == MAZE_DIAGONALS_FREE ? 13
                                                       : 16;
  gboolean has_ground = maze_random_below (random, 2);
  g_autoptr (GArray) floor = g_array_new (FALSE, FALSE, sizeof (MazeIndex));

  maze_grid_set_diagonals (grid, diagonals);
  for (MazeIndex index = 0; index < grid->n_indices; index++)
    {
      if (grid->tiles[index] == MAZE_TILE_FLOOR)
        g_array_append_val (floor, index);
      if (has_ground && maze_tile_is_open (grid->tiles[index]) && maze_random_below (random, 2))
        maze_grid_set_ground (grid, index, 2 + maze_random_below (random, MAZE_MAX_GROUND - 1));
    }
  while (floor->len > most_open)
    {
      guint i = maze_random_below (random, floor->len);

      maze_grid_set (grid, g_array_index (floor, MazeIndex, i), MAZE_TILE_WALL);
      g_array_remove_index_fast (floor, i);
    }
  return grid;
}

gboolean
test_rule_allows (const MazeGrid *grid, MazePosition from, MazePosition to)
{
  MazeDiagonals rule = maze_grid_get_diagonals (grid);

  if (from.row == to.row || from.column == to.column || rule == MAZE_DIAGONALS_FREE)
    return TRUE;
  return rule == MAZE_DIAGONALS_OCTILE &&
         maze_tile_is_open (maze_grid_get (grid, (MazePosition){ from.row, to.column })) &&
         maze_tile_is_open (maze_grid_get (grid, (MazePosition){ to.row, from.column }));
}

typedef struct
{
  const MazeGrid *grid;
  MazePosition start;
  GByteArray *moves;
  guint8 *trodden;
  GPtrArray *paths;
} BruteForce;

/* NOLINTBEGIN(misc-no-recursion): the grids are small */
static void
try_every_move (BruteForce *self, MazePosition from)
{
  for (guint8 move = 0; move < MAZE_MAX_MOVES; move++)
    {
      MazePosition to = maze_position_step (from, move);
      MazeTile tile = maze_grid_get (self->grid, to);
      guint8 *trodden = &self->trodden[maze_grid_index (self->grid, to)];

      if (!test_rule_allows (self->grid, from, to))
        continue;
      g_byte_array_append (self->moves, &move, 1);
      if (tile == MAZE_TILE_EXIT)
        g_ptr_array_add (self->paths,
                         maze_path_new_take (maze_square_boards, self->start,
                                             g_memdup2 (self->moves->data, self->moves->len),
                                             self->moves->len));
      else if (tile == MAZE_TILE_FLOOR && !*trodden)
        {
          *trodden = TRUE;
          try_every_move (self, to);
          *trodden = FALSE;
        }
      g_byte_array_set_size (self->moves, self->moves->len - 1);
    }
}

/* NOLINTEND(misc-no-recursion) */

int
test_compare_paths (const MazePath *a, const MazePath *b)
{
  if (a->steps != b->steps)
    return a->steps < b->steps ? -1 : 1;
  if (a->start.row != b->start.row)
    return a->start.row - b->start.row;
  if (a->start.column != b->start.column)
    return a->start.column - b->start.column;
  for (guint step = 0; step < a->steps; step++)
    if (a->moves[step] != b->moves[step])
      return MAZE_DIRECTION_LETTERS[a->moves[step]] - MAZE_DIRECTION_LETTERS[b->moves[step]];
  return 0;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return test_compare_paths (*(MazePath *const *) a, *(MazePath *const *) b);
}

GPtrArray *
test_brute_force_paths (const MazeGrid *grid)
{
  g_autoptr (GByteArray) moves = g_byte_array_new ();
  g_autofree guint8 *trodden = g_malloc0 (grid->n_indices);
  BruteForce self = { grid,
                      { 0, 0 },
                      moves,
                      trodden,
                      g_ptr_array_new_with_free_func ((GDestroyNotify) maze_path_unref) };

  for (self.start.row = 0; self.start.row < grid->rows; self.start.row++)
    for (self.start.column = 0; self.start.column < grid->columns; self.start.column++)
      if (maze_grid_get (grid, self.start) == MAZE_TILE_ENTRANCE)
        try_every_move (&self, self.start);
  g_ptr_array_sort (self.paths, compare_entries);
  return self.paths;
}

void
test_assert_is_path (const MazeGrid *grid, const MazePath *path)
{
  g_autofree guint8 *trodden = g_malloc0 (grid->n_indices);
  MazePosition position = path->start;

  g_assert_cmpint (maze_grid_get (grid, position), ==, MAZE_TILE_ENTRANCE);
  g_assert_cmpuint (path->steps, >, 0);
  for (guint step = 1; step <= path->steps; step++)
    {
      MazePosition from = position;

      position = maze_position_step (from, path->moves[step - 1]);
      g_assert_true (test_rule_allows (grid, from, position));
      g_assert_cmpint (maze_grid_get (grid, position), ==,
                       step < path->steps ? MAZE_TILE_FLOOR : MAZE_TILE_EXIT);
      g_assert_false (trodden[maze_grid_index (grid, position)]);
      trodden[maze_grid_index (grid, position)] = TRUE;
    }
}

void
test_remove_tree (const char *path)
{
  g_assert_true (g_spawn_sync (NULL, (char **) (const char *[]){ "rm", "-r", "--", path, NULL },
                               NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
}

/* The largest are packed with gzip. */
static char *
read_known_file (const char *name)
{
  g_autofree char *path = g_build_filename (KNOWN_ANSWERS, name, NULL);
  g_autofree char *packed_path = g_strconcat (path, ".gz", NULL);
  g_autoptr (GFile) packed = g_file_new_for_path (packed_path);
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  if (g_file_get_contents (path, &text, NULL, NULL))
    return text;

  g_autoptr (GFileInputStream) file = g_file_read (packed, NULL, &error);

  g_assert_no_error (error);

  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GInputStream) stream =
      g_converter_input_stream_new (G_INPUT_STREAM (file), G_CONVERTER (gzip));
  g_autoptr (GBytes) bytes = maze_stream_load (stream, NULL, &error);

  g_assert_no_error (error);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

GPtrArray *
test_read_known_table (const char *name)
{
  g_autofree char *text = read_known_file (name);
  g_auto (GStrv) lines = g_strsplit (text, "\n", 0);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (guint i = 1; lines[i] != NULL && *lines[i] != '\0'; i++)
    g_ptr_array_add (rows, g_strsplit (lines[i], "\t", 0));
  g_assert_cmpuint (rows->len, >, 0);
  return rows;
}

MazeGrid *
test_read_known_maze (const char *name)
{
  g_autofree char *file = g_strconcat (name, ".maze", NULL);
  g_autofree char *text = read_known_file (file);

  return test_grid_from_text (text);
}
