/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/maze-puzzles.h"

#include "core/maze-error.h"
#include "formats/maze-file.h"
#include "formats/maze-reader.h"
#include "solve/maze-distances.h"

#include <glib/gi18n.h>

/* Noise often has no path, and then the next seed is tried. */
#define MAX_TRIES 200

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

  maze_picture_free (puzzle->picture);
  g_free (puzzle->small_print);
  g_free (puzzle);
}

static gboolean
check_room (const Collector *self, int rows, int columns, GError **error)
{
  if (rows <= self->room.row && columns <= self->room.column)
    return TRUE;
  g_set_error (
      error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
      _ ("A maze of %dx%d is too fine to print; with this many to a page there is room for %dx%d"),
      rows, columns, self->room.row, self->room.column);
  return FALSE;
}

/* name may be NULL. */
static MazePuzzle *
add (Collector *self, const MazeDocument *document, const char *name)
{
  MazePuzzle *puzzle = g_new0 (MazePuzzle, 1);
  const char *recipe = document->properties->recipe;

  puzzle->picture = maze_picture_new (document);
  puzzle->picture->is_black_on_white = TRUE;
  puzzle->picture->wants_solution = TRUE;
  puzzle->small_print = g_strdup (recipe != NULL ? recipe : name);
  maze_picture_solve (puzzle->picture, NULL, NULL);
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
  else if (reading != NULL && check_room (self, reading->document->grid->rows,
                                          reading->document->grid->columns, error))
    return add (self, reading->document, name) != NULL;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

/* In steps of two, which keep an odd size odd. */
static int
grow (int first, int last, guint step, guint n_steps)
{
  return step == n_steps ? last : first + (last - first) / 2 * (int) step / (int) n_steps * 2;
}

static int
compare_difficulty (gconstpointer a, gconstpointer b)
{
  double difference =
      (*(MazePuzzle *const *) a)->difficulty - (*(MazePuzzle *const *) b)->difficulty;

  return (difference > 0) - (difference < 0);
}

static gboolean
add_generated (Collector *self, const MazeBook *book, GError **error)
{
  MazeRecipe recipe = book->recipe;

  if (!check_room (self, MAX (recipe.rows, book->last_rows),
                   MAX (recipe.columns, book->last_columns), error))
    return FALSE;
  for (guint n_tries = 0; self->puzzles->len < book->count; recipe.seed++)
    {
      guint n_steps = MAX (book->count, 2) - 1;

      recipe.rows = grow (book->recipe.rows, book->last_rows, self->puzzles->len, n_steps);
      recipe.columns = grow (book->recipe.columns, book->last_columns, self->puzzles->len, n_steps);
      if (!maze_progress_report (self->progress, self->puzzles->len, book->count, error))
        return FALSE;

      g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, error);

      if (document == NULL)
        return FALSE;
      n_tries = add (self, document, NULL)->picture->path != NULL ? 0 : n_tries + 1;
      g_ptr_array_set_size (self->puzzles, (int) self->puzzles->len - (n_tries > 0));
      if (n_tries == MAX_TRIES)
        {
          g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                               _ ("These settings hardly ever give a maze with a path"));
          return FALSE;
        }
    }
  g_ptr_array_sort (self->puzzles, compare_difficulty);
  return TRUE;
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

      if (!check_room (&collector, document->grid->rows, document->grid->columns, error))
        return NULL;
      add (&collector, document, NULL);
    }
  for (guint i = 0; i < book->files->len; i++)
    if (!maze_progress_report (progress, i, book->files->len, error) ||
        !add_file (&collector, book->files->pdata[i], error))
      return NULL;
  if (puzzles->len == 0 && !add_generated (&collector, book, error))
    return NULL;
  return g_steal_pointer (&puzzles);
}
