/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/book/maze-puzzles.h"

#include "core/maze-error.h"
#include "export/book/maze-book-mix.h"
#include "formats/maze-file.h"
#include "formats/maze-reader.h"
#include "solve/maze-distances.h"
#include "solve/maze-solver.h"

#include <glib/gi18n.h>

/* Noise often has no path, and then the next seed is tried. */
#define MAX_TRIES 200

/* So it is where ends fall close together by chance, which makes no puzzle. */
#define MAX_FUSSY_TRIES 30
#define LEAST_SHARE_OF_LONGEST_WAY 0.7

typedef struct
{
  GPtrArray *puzzles;
  MazePosition room;
  MazeProgress *progress;
} Collector;

static void
puzzle_free (gpointer data)
{
  MazePuzzle *puzzle = data;

  maze_document_free (puzzle->document);
  g_clear_pointer (&puzzle->path, maze_path_unref);
  g_free (puzzle->file_name);
  g_free (puzzle);
}

static gboolean
check_room (const Collector *self, MazePosition extent, GError **error)
{
  if (extent.row <= self->room.row && extent.column <= self->room.column)
    return TRUE;
  g_set_error (
      error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
      _ ("A maze of %dx%d is too fine to print; with this many to a page there is room for %dx%d"),
      extent.row, extent.column, self->room.row, self->room.column);
  return FALSE;
}

/* On squares, a cell and its door are two tiles. */
static gsize
count_cells (const MazeGrid *grid)
{
  gsize n_open = 0;

  for (gsize i = 0; i < grid->n_indices; i++)
    n_open += maze_tile_is_open (grid->tiles[i]);
  return maze_grid_is_square (grid) ? n_open / 2 : n_open;
}

/* name may be NULL. */
static MazePuzzle *
add (Collector *self, const MazeDocument *document, const char *name)
{
  MazePuzzle *puzzle = g_new0 (MazePuzzle, 1);

  puzzle->document = maze_document_copy (document);
  puzzle->n_cells = count_cells (document->grid);
  puzzle->file_name = g_strdup (name);
  maze_find_cheapest_path (document->grid, &puzzle->path, NULL, NULL);
  maze_rate_difficulty (document->grid, &puzzle->difficulty, NULL, NULL);
  g_ptr_array_add (self->puzzles, puzzle);
  return puzzle;
}

static gboolean
add_file (Collector *self, GFile *file, GError **error)
{
  g_autofree char *name = maze_file_get_display_name (file);
  g_autoptr (GBytes) bytes = maze_file_load (file, NULL, error);
  g_autoptr (MazeReading) reading = bytes != NULL ? maze_read (bytes, NULL, error) : NULL;

  if (reading != NULL && reading->doubt != NULL)
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID, reading->doubt);
  else if (reading != NULL &&
           check_room (self, maze_grid_get_extent (reading->document->grid), error))
    return add (self, reading->document, name) != NULL;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static gboolean
has_distant_ends (const MazePuzzle *puzzle)
{
  const MazeGrid *grid = puzzle->document->grid;
  MazeIndex farthest;
  g_autofree guint32 *distances =
      maze_distances_measure (grid, grid->entrances, &farthest, NULL, NULL);

  return puzzle->path->steps >= LEAST_SHARE_OF_LONGEST_WAY * (distances[farthest] - 1);
}

/* Takes seeds from *seed on, until a maze has a path that is worth looking for. */
static gboolean
add_solvable (Collector *self, const MazeBook *book, MazeRecipe recipe, guint64 *seed,
              GError **error)
{
  /* A plain worksheet keeps the mazes that its seed has always given. */
  gboolean takes_any_ends =
      recipe.ends != MAZE_ENDS_RANDOM || (!book->fills_frame && book->ends->len == 0);

  for (guint n_tries = 0; n_tries < MAX_TRIES; n_tries++)
    {
      if (!maze_progress_report (self->progress, self->puzzles->len, book->count, error))
        return FALSE;
      recipe.seed = (*seed)++;

      g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, error);

      if (document == NULL)
        return FALSE;

      const MazePuzzle *puzzle = add (self, document, NULL);

      if (puzzle->path != NULL &&
          (takes_any_ends || n_tries >= MAX_FUSSY_TRIES || has_distant_ends (puzzle)))
        return TRUE;
      g_ptr_array_remove_index (self->puzzles, self->puzzles->len - 1);
    }
  g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                       _ ("These settings hardly ever give a maze with a path"));
  return FALSE;
}

static gboolean
add_generated (Collector *self, const MazeBook *book, GError **error)
{
  g_autoptr (MazeBookMix) mix = maze_book_mix_new (book);
  g_autofree MazeRecipe *recipes = g_new (MazeRecipe, book->count);
  guint64 seed = book->recipe.seed;

  /* All are measured first, so that a refusal comes at once. */
  for (guint i = 0; i < book->count; i++)
    {
      MazePosition extent;

      recipes[i] = maze_book_mix_deal (mix);
      if (!maze_recipe_measure (&recipes[i], &extent, error) || !check_room (self, extent, error))
        return FALSE;
    }
  for (guint i = 0; i < book->count; i++)
    if (!add_solvable (self, book, recipes[i], &seed, error))
      return FALSE;
  return TRUE;
}

static int
compare (gconstpointer a, gconstpointer b, gpointer order)
{
  const MazePuzzle *first = *(MazePuzzle *const *) a;
  const MazePuzzle *second = *(MazePuzzle *const *) b;
  double difference = GPOINTER_TO_UINT (order) == MAZE_BOOK_BY_SIZE
                          ? (double) first->n_cells - (double) second->n_cells
                          : first->difficulty - second->difficulty;

  return (difference > 0) - (difference < 0);
}

GPtrArray *
maze_puzzles_collect (const MazeBook *book, MazePosition room, MazeProgress *progress,
                      GError **error)
{
  g_autoptr (GPtrArray) puzzles = g_ptr_array_new_with_free_func (puzzle_free);
  Collector collector = { puzzles, room, progress };

  for (guint i = 0; i < book->documents->len; i++)
    {
      const MazeDocument *document = book->documents->pdata[i];

      if (!check_room (&collector, maze_grid_get_extent (document->grid), error))
        return NULL;
      add (&collector, document, i < book->names->len ? book->names->pdata[i] : NULL);
    }
  for (guint i = 0; i < book->files->len; i++)
    if (!maze_progress_report (progress, i, book->files->len, error) ||
        !add_file (&collector, book->files->pdata[i], error))
      return NULL;
  if (puzzles->len == 0 && !add_generated (&collector, book, error))
    return NULL;
  if (book->order != MAZE_BOOK_UNSORTED)
    g_ptr_array_sort_with_data (puzzles, compare, GUINT_TO_POINTER (book->order));
  return g_steal_pointer (&puzzles);
}
