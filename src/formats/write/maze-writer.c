/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/write/maze-writer.h"

#include "core/maze-error.h"
#include "formats/maze-cells.h"
#include "formats/maze-reader.h"
#include "formats/write/maze-writers.h"

#include <glib/gi18n.h>
#include <string.h>

const MazeWriter maze_writers[] = {
  { "maze", N_ ("Mazewright maze"), ".maze", maze_write_native, .takes_any_board = TRUE },
  { "grid", N_ ("Plain grid"), ".txt", maze_write_grid },
  { "matrix", N_ ("0/1 matrix"), ".txt", maze_write_matrix,
    .write_with_ends = maze_write_matrix_with_ends },
  { "csv", N_ ("CSV"), ".csv", maze_write_csv, .write_with_ends = maze_write_csv_with_ends },
  { "c-array", N_ ("C array"), ".c", maze_write_c_array,
    .write_with_ends = maze_write_c_array_with_ends },
  { "line-art", N_ ("Line art"), ".txt", maze_write_line_art, .has_cells = TRUE },
  { "micromouse", N_ ("Micromouse text"), ".txt", maze_write_micromouse, .has_cells = TRUE,
    .is_enclosed = TRUE },
  { "maz", N_ ("Micromouse .maz"), ".maz", maze_write_maz, .has_cells = TRUE, .is_enclosed = TRUE },
  { "num", N_ ("Micromouse .num"), ".num", maze_write_num, .has_cells = TRUE, .is_enclosed = TRUE },
  { "movingai", N_ ("MovingAI map"), ".map", maze_write_movingai },
  { "graph", N_ ("Graph in JSON"), ".json", maze_write_graph, .takes_any_board = TRUE,
    .is_for_others = TRUE },
};

const guint maze_n_writers = G_N_ELEMENTS (maze_writers);

static gboolean
has_same_ends (const GArray *a, const GArray *b)
{
  return a->len == b->len &&
         (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (MazeIndex)) == 0);
}

static guint
count_ends (const MazeGrid *grid)
{
  return grid->entrances->len + grid->exits->len;
}

/* By reading the result back, so that no list of what each format holds can be wrong. n_ends is how
 * many the maze had before its frame was closed. */
static char *
describe_loss (const MazeDocument *document, guint n_ends, GBytes *bytes)
{
  g_autoptr (MazeReading) reading = maze_read (bytes, NULL, NULL);
  const MazeGrid *grid = document->grid;
  const MazeGrid *kept = reading != NULL ? reading->document->grid : NULL;
  const MazeProperties *properties = document->properties;
  g_autoptr (GString) list = g_string_new (NULL);
  const char *const lost[] = {
    n_ends > 0 && (kept == NULL || count_ends (grid) < n_ends ||
                   !has_same_ends (grid->entrances, kept->entrances) ||
                   !has_same_ends (grid->exits, kept->exits))
        ? _ ("where the entrances and exits are")
        : NULL,
    maze_grid_is_shaped (grid) && (kept == NULL || !maze_grid_is_shaped (kept)) ? _ ("the shape")
                                                                                : NULL,
    maze_grid_get_diagonals (grid) !=
            (kept != NULL ? maze_grid_get_diagonals (kept) : MAZE_DIAGONALS_NONE)
        ? _ ("the rule for diagonals")
        : NULL,
    maze_grid_has_ground (grid) && (kept == NULL || !maze_grid_has_ground (kept))
        ? _ ("the costs of the ground")
        : NULL,
    properties->monsters->len > 0 ? _ ("the monsters") : NULL,
    properties->time_limit > 0 ? _ ("the time limit") : NULL,
    properties->title != NULL ? _ ("the title") : NULL,
  };

  for (guint i = 0; i < G_N_ELEMENTS (lost); i++)
    if (lost[i] != NULL)
      /* Translators: what stands between the items of a list */
      g_string_append_printf (list, "%s%s", list->len > 0 ? _ (", ") : "", lost[i]);
  return list->len > 0 ? g_strdup_printf (_ ("Lost in this format: %s."), list->str) : NULL;
}

/* An end in the gap moves to the cell inside it, if that is free. */
static gboolean
close_gap (MazeGrid *grid, MazePosition gap, MazeDirection inwards)
{
  MazeIndex index = maze_grid_index (grid, gap);
  MazeTile tile = grid->tiles[index];

  if (!maze_tile_is_open (tile))
    return FALSE;

  if (grid->tiles[index + grid->offsets[inwards]] == MAZE_TILE_FLOOR)
    grid->tiles[index + grid->offsets[inwards]] = tile;
  grid->tiles[index] = MAZE_TILE_WALL;
  return TRUE;
}

/* For a maze of cells. Returns whether its frame had any gaps. */
static gboolean
close_frame (MazeDocument *document)
{
  MazeGrid *grid = document->grid = maze_grid_make_writable (document->grid);
  gboolean had_gaps = FALSE;

  for (int row = 1; row < grid->rows; row += 2)
    {
      had_gaps |= close_gap (grid, (MazePosition){ row, 0 }, MAZE_RIGHT);
      had_gaps |= close_gap (grid, (MazePosition){ row, grid->columns - 1 }, MAZE_LEFT);
    }
  for (int column = 1; column < grid->columns; column += 2)
    {
      had_gaps |= close_gap (grid, (MazePosition){ 0, column }, MAZE_DOWN);
      had_gaps |= close_gap (grid, (MazePosition){ grid->rows - 1, column }, MAZE_UP);
    }
  maze_grid_find_ends (grid);
  return had_gaps;
}

GBytes *
maze_writer_write (const MazeWriter *self, const MazeDocument *document, char **loss,
                   GError **error)
{
  if (!self->takes_any_board && !maze_grid_is_square (document->grid))
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                           _ ("This format holds only squares. A maze on another board can be "
                              "written as .maze, as a graph or as a picture"));
      return NULL;
    }
  if (self->has_cells && !maze_cells_check_grid (document->grid, error))
    return NULL;

  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (MazeDocument) written = maze_document_copy (document);
  gboolean had_gaps = self->is_enclosed && close_frame (written);

  if (!self->write (written, text, error))
    return NULL;

  GBytes *bytes = g_string_free_to_bytes (g_steal_pointer (&text));
  g_autofree char *lost = loss != NULL && self->write != maze_write_native && !self->is_for_others
                              ? describe_loss (written, count_ends (document->grid), bytes)
                              : NULL;
  const char *closed = _ ("The gaps in the frame were closed, as micromouse programs require.");

  if (loss != NULL)
    *loss = had_gaps ? g_strjoin (" ", closed, lost, NULL) : g_steal_pointer (&lost);
  return bytes;
}
