/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/maze-class-set.h"

#include "core/maze-error.h"
#include "export/maze-file-set.h"
#include "formats/maze-format.h"
#include "formats/maze-notation.h"
#include "formats/maze-reader.h"
#include "formats/write/maze-csv.h"
#include "solve/maze-distances.h"
#include "solve/maze-solver.h"

#include <glib/gi18n.h>
#include <math.h>

/* How many seeds in a row may fail: fewer for large mazes, each of which takes long. */
#define MOST_TRIES 5000
#define LEAST_TRIES 20
#define TILES_TO_TRY 20000000

#define LEAST_STEPS 4

typedef struct
{
  const MazeClassSet *set;
  MazeProgress *progress;
  guint64 next_seed;
  GHashTable *dealt; /* a checksum of each maze so far */
} Dealer;

typedef struct
{
  GFile *folder;
  GFile *key;
  guint target;
  MazeFileSet *files;
  GString *table;
  int origin;
} Writer;

static Dealer
dealer_new (const MazeClassSet *set, MazeProgress *progress)
{
  return (Dealer){ set, progress, set->recipe.seed,
                   g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
}

static void
dealer_clear (Dealer *self)
{
  g_hash_table_unref (self->dealt);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Dealer, dealer_clear)

/* With one entrance and one exit, half a side. */
static guint
get_least_steps (const MazeGrid *grid)
{
  guint sides = maze_grid_is_square (grid) ? (guint) (grid->rows + grid->columns)
                                           : (guint) (2 * sqrt (grid->board->n_cells));

  return MAX (sides / (2 + grid->entrances->len + grid->exits->len), MIN (sides / 3, LEAST_STEPS));
}

/* A maze with no path is trivial too, if a few steps show that. */
static gboolean
is_worth_setting (const MazeClassSet *set, const MazeGrid *grid)
{
  if (grid->entrances->len == 0 || grid->exits->len == 0)
    return FALSE;

  MazeIndex farthest;
  g_autofree guint32 *distances =
      maze_distances_measure (grid, grid->entrances, &farthest, NULL, NULL);
  guint32 nearest = G_MAXUINT32;

  for (guint i = 0; i < grid->exits->len; i++)
    if (distances[g_array_index (grid->exits, MazeIndex, i)] > 0)
      nearest = MIN (nearest, distances[g_array_index (grid->exits, MazeIndex, i)]);
  if (nearest == G_MAXUINT32 && set->is_solvable)
    return FALSE;
  return MIN (nearest, distances[farthest]) > get_least_steps (grid);
}

/* Micromouse formats close the frame, and so set a maze that is not quite the one that was made. */
static gboolean
fit_to_target (MazeDocument **document, guint target, GError **error)
{
  if (target < MAZE_TARGET_FIRST_WRITER ||
      !maze_writers[target - MAZE_TARGET_FIRST_WRITER].is_enclosed)
    return TRUE;

  g_autoptr (GBytes) bytes = maze_export_with_ends (*document, target, NULL, error);
  g_autoptr (MazeReading) reading = bytes != NULL ? maze_read (bytes, NULL, error) : NULL;

  if (reading == NULL)
    return FALSE;
  maze_document_free (*document);
  *document = g_steal_pointer (&reading->document);
  return TRUE;
}

static MazeDocument *
deal (Dealer *self, GError **error)
{
  MazeRecipe recipe = self->set->recipe;
  gint64 n_tries = TILES_TO_TRY / MAX ((gint64) recipe.rows * recipe.columns, 1);
  gboolean has_repeats = FALSE;

  for (n_tries = CLAMP (n_tries, LEAST_TRIES, MOST_TRIES); n_tries > 0; n_tries--)
    {
      double share = 1.0 / self->set->count;
      guint n_dealt = g_hash_table_size (self->dealt);

      recipe.seed = self->next_seed++;
      maze_progress_begin_phase (self->progress, n_dealt * share, (n_dealt + 1) * share);
      if (!maze_progress_report (self->progress, 0, 1, error))
        return NULL;

      g_autoptr (MazeDocument) document = maze_generate (&recipe, self->progress, error);

      if (document == NULL || !fit_to_target (&document, self->set->target, error))
        return NULL;

      const MazeGrid *grid = document->grid;

      if (!is_worth_setting (self->set, grid))
        continue;
      if (g_hash_table_add (self->dealt, g_compute_checksum_for_data (
                                             G_CHECKSUM_SHA256, grid->tiles, grid->n_indices)))
        return g_steal_pointer (&document);
      has_repeats = TRUE;
    }
  g_set_error_literal (
      error, MAZE_ERROR, MAZE_ERROR_INVALID,
      has_repeats ? _ ("These settings do not give that many different mazes; try a larger size")
                  : _ ("These settings hardly ever give a maze with a path of some length"));
  return NULL;
}

MazeDocument *
maze_class_set_make_first (const MazeClassSet *self, MazeProgress *progress, GError **error)
{
  g_auto (Dealer) dealer = dealer_new (self, progress);

  return deal (&dealer, error);
}

static GBytes *
export_picture (const MazeDocument *document, guint target, gboolean is_solved, GError **error)
{
  g_autoptr (MazePicture) picture = maze_picture_new (document);

  picture->wants_solution = is_solved;
  return maze_export (picture, target, &maze_papers[0], NULL, NULL, error);
}

GBytes *
maze_export_with_ends (const MazeDocument *document, guint target, char **loss, GError **error)
{
  if (target < MAZE_TARGET_FIRST_WRITER)
    return export_picture (document, target, FALSE, error);

  MazeWriter writer = maze_writers[target - MAZE_TARGET_FIRST_WRITER];

  if (writer.write_with_ends != NULL)
    writer.write = writer.write_with_ends;
  return maze_writer_write (&writer, document, loss, error);
}

static char *
list_ends (const MazeGrid *grid, const GArray *ends, int origin)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < ends->len; i++)
    {
      MazePosition end = maze_grid_position (grid, g_array_index (ends, MazeIndex, i));

      maze_board_write_position (grid->board, end, origin,
                                 g_string_append (text, i > 0 ? " (" : "("));
      g_string_append_c (text, ')');
    }
  return g_string_free (text, FALSE);
}

/* Adds the maze's row to the table, and gives its answer. */
static GBytes *
solve (Writer *self, const MazeDocument *document, const char *stem)
{
  const MazeGrid *grid = document->grid;
  g_autoptr (MazePath) shortest = NULL;
  g_autoptr (MazePath) cheapest = NULL;
  GString *answer = g_string_new (NULL);

  maze_find_shortest_path (grid, &shortest, NULL, NULL);
  maze_find_cheapest_path (grid, &cheapest, NULL, NULL);
  if (shortest != NULL)
    maze_notation_find ("tiles")->write (shortest, grid, self->origin, answer);
  else
    g_string_append (answer, _ ("No path"));

  g_autofree char *entrances = list_ends (grid, grid->entrances, self->origin);
  g_autofree char *exits = list_ends (grid, grid->exits, self->origin);
  g_autofree char *steps = shortest != NULL ? g_strdup_printf ("%u", shortest->steps) : NULL;
  g_autofree char *cost =
      cheapest != NULL ? maze_cost_format (maze_path_get_cost (cheapest, grid)) : NULL;
  const char *const cells[] = { stem, entrances, exits, steps, cost, answer->str };

  maze_csv_append_row (self->table, cells, G_N_ELEMENTS (cells));
  return g_string_free_to_bytes (g_string_append_c (answer, '\n'));
}

/* A MovingAI map has no place for ends but the scenario beside it, whose moves are octile. */
static GBytes *
write_scenario (const MazeDocument *document, const char *stem)
{
  g_autoptr (MazeGrid) grid = maze_grid_make_writable (maze_grid_ref (document->grid));
  g_autoptr (MazePath) path = NULL;
  GString *text = g_string_new ("version 1\n");
  char length[G_ASCII_DTOSTR_BUF_SIZE];

  maze_grid_set_diagonals (grid, MAZE_DIAGONALS_OCTILE);
  g_clear_pointer (&grid->ground, g_free);
  maze_find_cheapest_path (grid, &path, NULL, NULL);
  if (path != NULL)
    {
      MazePosition goal = maze_path_get_position (path, path->steps);

      g_string_append_printf (
          text, "0\t%s.map\t%d\t%d\t%d\t%d\t%d\t%d\t%s\n", stem, grid->columns, grid->rows,
          path->start.column, path->start.row, goal.column, goal.row,
          g_ascii_formatd (length, sizeof length, "%.8f",
                           maze_cost_to_double (maze_path_get_cost (path, grid))));
    }
  return g_string_free_to_bytes (text);
}

/* The key has the maze too, since not every format can be read back whole for marking. */
static gboolean
write_maze (Writer *self, const MazeDocument *document, const char *stem, char **loss,
            GError **error)
{
  MazeTargetNames names = maze_target_get_names (self->target);
  gboolean has_scenario = g_str_equal (names.name, "movingai");

  return maze_file_set_put (
             self->files, self->folder, stem, names.extension,
             maze_export_with_ends (document, self->target, has_scenario ? NULL : loss, error),
             error) &&
         (!has_scenario || maze_file_set_put (self->files, self->folder, stem, ".map.scen",
                                              write_scenario (document, stem), error)) &&
         maze_file_set_put (self->files, self->key, stem, ".txt", solve (self, document, stem),
                            error) &&
         (g_str_equal (names.name, "maze") ||
          maze_file_set_put (self->files, self->key, stem, ".maze", maze_format_write (document),
                             error)) &&
         (self->target >= MAZE_TARGET_FIRST_WRITER ||
          maze_file_set_put (self->files, self->key, stem, names.extension,
                             export_picture (document, self->target, TRUE, error), error));
}

static gboolean
write_all (Writer *self, Dealer *dealer, char **loss, GError **error)
{
  guint count = dealer->set->count;
  int n_digits = MAX (g_snprintf (NULL, 0, "%u", count), 2);

  if (!maze_check_file_unused (self->key, error) ||
      !maze_file_set_make_folder (self->files, self->folder, error) ||
      !maze_file_set_make_folder (self->files, self->key, error))
    return FALSE;
  for (guint number = 1; number <= count; number++)
    {
      g_autoptr (MazeDocument) document = deal (dealer, error);
      g_autofree char *stem = g_strdup_printf ("%0*u", n_digits, number);

      if (document == NULL ||
          !write_maze (self, document, stem, *loss == NULL ? loss : NULL, error))
        return FALSE;
    }
  return maze_file_set_put (self->files, self->key, "key", ".csv",
                            g_bytes_new (self->table->str, self->table->len), error);
}

gboolean
maze_class_set_write (const MazeClassSet *self, GFile *folder, char **loss, MazeProgress *progress,
                      GError **error)
{
  g_auto (Dealer) dealer = dealer_new (self, progress);
  g_autoptr (GFile) key = g_file_get_child (folder, MAZE_KEY_FOLDER);
  g_autoptr (MazeFileSet) files = maze_file_set_new ();
  g_autoptr (GString) table =
      g_string_new (MAZE_CSV_START "name,entrance,exit,shortest_steps,cheapest_cost,path\r\n");
  Writer writer = { folder, key, self->target, files, table, self->counts_from_zero ? 0 : 1 };

  *loss = NULL;
  if (write_all (&writer, &dealer, loss, error))
    {
      maze_file_set_keep (files);
      return TRUE;
    }
  g_clear_pointer (loss, g_free);
  return FALSE;
}
