/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/boards/maze-boards.h"

#include "core/boards/maze-moves.h"
#include "core/maze-error.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Around the cells in a picture, for the outer wall. */
#define MARGIN 1

/* The rows of all levels together, which the grid holds twice over. */
#define MAX_ROWS 5000

static const MazeBoardType square = {
  "square",
  N_ ("Squares"),
  N_ ("Tiles of wall and floor"),
  { 1, 21, 21 },
};

const MazeBoardType *const maze_board_types[MAZE_N_BOARD_KINDS] = {
  &square,
  &maze_board_type_hex,
  &maze_board_type_triangle,
  &maze_board_type_circle,
  &maze_board_type_weave,
  &maze_board_type_levels,
};

gboolean
maze_board_kind_parse (const char *name, MazeBoardKind *kind, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (MazeBoardKind row = 0; row < MAZE_N_BOARD_KINDS; row++)
    {
      if (g_ascii_strcasecmp (name, maze_board_types[row]->name) == 0)
        {
          *kind = row;
          return TRUE;
        }
      g_string_append_printf (names, "%s%s", row > 0 ? ", " : "", maze_board_types[row]->name);
    }
  g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID, _ ("The board must be one of %s"),
               names->str);
  return FALSE;
}

static gboolean
check_rings (int n_rings, GError **error)
{
  if (n_rings >= 2 && n_rings <= MAZE_MAX_RINGS)
    return TRUE;
  g_set_error (error, MAZE_ERROR, n_rings < 2 ? MAZE_ERROR_INVALID : MAZE_ERROR_TOO_LARGE,
               _ ("A circle has from 2 to %d rings"), MAZE_MAX_RINGS);
  return FALSE;
}

static gboolean
check_size (const MazeBoardType *type, MazeBoardSize size, GError **error)
{
  if (type->has_rings)
    return check_rings (size.rows, error);

  if (size.levels < 1 || size.rows < 1 || size.columns < 1)
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         _ ("A board needs at least one level, one row and one column"));
  else if (size.levels > MAZE_MAX_LEVELS || (gint64) size.levels * size.rows > MAX_ROWS)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
                 _ ("A board can have at most %d levels, and %d rows on all of them together"),
                 MAZE_MAX_LEVELS, MAX_ROWS);
  else if (MAX (size.rows, size.columns) > MAZE_MAX_BOARD_SIDE ||
           size.levels * size.rows * size.columns > MAZE_MAX_BOARD_CELLS)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
                 _ ("This board can have at most %d cells, and %d on a side"), MAZE_MAX_BOARD_CELLS,
                 MAZE_MAX_BOARD_SIDE);
  else
    return TRUE;
  return FALSE;
}

static MazeBoard *
build (MazeBoardKind kind, MazeBoardSize size)
{
  MazeBoard *self = g_new0 (MazeBoard, 1);

  self->kind = kind;
  self->type = maze_board_types[kind];
  self->size = size;
  self->rows = size.levels * size.rows;
  self->columns = size.columns;
  self->n_moves = strlen (self->type->letters);
  for (MazeDirection move = 0; move < MAZE_MAX_MOVES; move++)
    self->lengths[move] = MAZE_COST_ONE;

  MazePoint extent = self->type->measure (self);

  self->width = (int) ceil (extent.x) + 2 * MARGIN;
  self->height = (int) ceil (extent.y) + 2 * MARGIN;
  self->left = (self->width - extent.x) / 2;
  self->top = (self->height - extent.y) / 2;
  for (int row = 0; row < self->rows; row++)
    self->n_cells += maze_board_count_places (self, row);
  return self;
}

const MazeBoard *
maze_board_get (MazeBoardKind kind, MazeBoardSize size, GError **error)
{
  g_return_val_if_fail (kind != MAZE_BOARD_SQUARE, NULL);

  static GMutex mutex;
  static GHashTable *boards;
  const MazeBoardType *type = maze_board_types[kind];

  size.levels = type->has_levels ? size.levels : 1;
  size.columns = type->has_rings ? 0 : size.columns;
  if (!check_size (type, size, error))
    return NULL;

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  g_autofree char *key =
      g_strdup_printf ("%s %d %d %d", type->name, size.levels, size.rows, size.columns);

  if (boards == NULL)
    boards = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (boards, key))
    g_hash_table_insert (boards, g_strdup (key), build (kind, size));
  return g_hash_table_lookup (boards, key);
}

char *
maze_board_describe (const MazeBoard *self)
{
  MazeBoardSize size = self->size;

  if (self->type->has_rings)
    return g_strdup_printf (ngettext ("%d ring", "%d rings", size.rows), size.rows);
  if (self->type->has_levels)
    return g_strdup_printf (ngettext ("%d level of %d × %d", "%d levels of %d × %d", size.levels),
                            size.levels, size.rows, size.columns);
  return g_strdup_printf ("%s %d × %d", _ (self->type->title), size.rows, size.columns);
}
