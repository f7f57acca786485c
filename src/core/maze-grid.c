/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-grid.h"

#include "core/maze-error.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean
maze_grid_check_size (gint64 rows, gint64 columns, GError **error)
{
  if (rows < 1 || columns < 1)
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                           _ ("A maze needs at least one row and one column"));
      return FALSE;
    }
  if (rows > MAZE_MAX_SIDE || columns > MAZE_MAX_SIDE)
    {
      g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
                   _ ("A side of a maze can have at most %d tiles"), MAZE_MAX_SIDE);
      return FALSE;
    }
  return TRUE;
}

MazeGrid *
maze_grid_new (int rows, int columns)
{
  g_return_val_if_fail (maze_grid_check_size (rows, columns, NULL), NULL);

  MazeGrid *self = g_new0 (MazeGrid, 1);

  g_atomic_ref_count_init (&self->ref_count);
  self->rows = rows;
  self->columns = columns;
  self->stride = columns + 2;
  for (MazeDirection move = 0; move < MAZE_MAX_MOVES; move++)
    {
      MazePosition step = maze_position_step ((MazePosition){ 0, 0 }, move);

      self->offsets[move] = step.row * self->stride + step.column;
    }
  self->board = &maze_square_boards[MAZE_DIAGONALS_NONE];
  self->n_indices = (gsize) (rows + 2) * self->stride;
  self->tiles = g_malloc0 (self->n_indices);
  self->entrances = g_array_new (FALSE, FALSE, sizeof (MazeIndex));
  self->exits = g_array_new (FALSE, FALSE, sizeof (MazeIndex));

  memset (self->tiles, MAZE_TILE_OUTSIDE, self->stride);
  memset (self->tiles + self->n_indices - self->stride, MAZE_TILE_OUTSIDE, self->stride);
  for (int row = 0; row < rows; row++)
    {
      guint8 *tiles = maze_grid_row (self, row);

      tiles[-1] = tiles[columns] = MAZE_TILE_OUTSIDE;
    }
  return self;
}

MazeGrid *
maze_grid_new_room (int rows, int columns)
{
  MazeGrid *self = maze_grid_new (rows, columns);

  for (int row = 1; row < rows - 1 && columns > 2; row++)
    memset (maze_grid_row (self, row) + 1, MAZE_TILE_FLOOR, columns - 2);
  return self;
}

MazeGrid *
maze_grid_ref (MazeGrid *self)
{
  g_atomic_ref_count_inc (&self->ref_count);
  return self;
}

void
maze_grid_unref (MazeGrid *self)
{
  if (!g_atomic_ref_count_dec (&self->ref_count))
    return;

  g_array_unref (self->entrances);
  g_array_unref (self->exits);
  g_free (self->tiles);
  g_free (self->ground);
  g_clear_pointer (&self->links, maze_links_unref);
  g_free (self);
}

MazeGrid *
maze_grid_make_writable (MazeGrid *self)
{
  if (g_atomic_ref_count_compare (&self->ref_count, 1))
    return self;

  MazeGrid *copy = maze_grid_new (self->rows, self->columns);

  memcpy (copy->tiles, self->tiles, self->n_indices);
  copy->board = self->board;
  copy->links = self->links != NULL ? maze_links_ref (self->links) : NULL;
  copy->ground = g_memdup2 (self->ground, self->n_indices);
  g_array_append_vals (copy->entrances, self->entrances->data, self->entrances->len);
  g_array_append_vals (copy->exits, self->exits->data, self->exits->len);
  maze_grid_unref (self);
  return copy;
}

/* Where index is, or belongs, in a list of ends. */
static guint
find_place (const GArray *ends, MazeIndex index)
{
  guint low = 0;
  guint high = ends->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (g_array_index (ends, MazeIndex, middle) < index)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

void
maze_grid_set (MazeGrid *self, MazeIndex index, MazeTile tile)
{
  g_return_if_fail (g_atomic_ref_count_compare (&self->ref_count, 1));
  g_return_if_fail (maze_grid_contains (self, maze_grid_position (self, index)));

  GArray *old_ends = maze_grid_ends (self, self->tiles[index]);
  GArray *new_ends = maze_grid_ends (self, tile);

  if (old_ends != NULL)
    g_array_remove_index (old_ends, find_place (old_ends, index));
  if (new_ends != NULL)
    g_array_insert_val (new_ends, find_place (new_ends, index), index);
  self->tiles[index] = tile;
  if (self->ground != NULL && !maze_tile_is_open (tile))
    self->ground[index] = 1;
}

void
maze_grid_set_diagonals (MazeGrid *self, MazeDiagonals diagonals)
{
  g_return_if_fail (g_atomic_ref_count_compare (&self->ref_count, 1));

  if (maze_grid_is_square (self))
    self->board = &maze_square_boards[diagonals];
}

guint8 *
maze_grid_ensure_ground (MazeGrid *self)
{
  if (self->ground == NULL)
    self->ground = memset (g_malloc (self->n_indices), 1, self->n_indices);
  return self->ground;
}

void
maze_grid_set_ground (MazeGrid *self, MazeIndex index, guint ground)
{
  g_return_if_fail (g_atomic_ref_count_compare (&self->ref_count, 1));
  g_return_if_fail (ground >= 1 && ground <= MAZE_MAX_GROUND);

  if (ground != maze_grid_get_ground (self, index))
    maze_grid_ensure_ground (self)[index] = ground;
}

gboolean
maze_grid_has_ground (const MazeGrid *self)
{
  for (gsize i = 0; self->ground != NULL && i < self->n_indices; i++)
    if (self->ground[i] > 1 && maze_tile_is_open (self->tiles[i]))
      return TRUE;
  return FALSE;
}

gboolean
maze_grid_has_costs (const MazeGrid *self)
{
  for (MazeDirection move = 0; move < self->board->n_moves; move++)
    if (self->board->lengths[move] != MAZE_COST_ONE)
      return TRUE;
  return maze_grid_has_ground (self);
}

void
maze_grid_replace_ends (MazeGrid *self, MazeTile kind, MazeIndex index)
{
  const GArray *ends = maze_grid_ends (self, kind);

  while (ends->len > 0)
    maze_grid_set (self, g_array_index (ends, MazeIndex, ends->len - 1), MAZE_TILE_FLOOR);
  maze_grid_set (self, index, kind);
}

void
maze_grid_find_ends (MazeGrid *self)
{
  for (MazeTile kind = MAZE_TILE_ENTRANCE; kind <= MAZE_TILE_EXIT; kind++)
    {
      GArray *ends = g_array_set_size (maze_grid_ends (self, kind), 0);
      const guint8 *found = self->tiles;

      while ((found = memchr (found, kind, self->n_indices - (found - self->tiles))) != NULL)
        {
          MazeIndex index = found++ - self->tiles;

          g_array_append_val (ends, index);
        }
    }
}

void
maze_grid_swap_wall_and_floor (MazeGrid *self, MazeArea area)
{
  for (int row = area.first.row; row < area.end.row; row++)
    {
      guint8 *tiles = maze_grid_row (self, row);

      for (int column = area.first.column; column < area.end.column; column++)
        if (tiles[column] == MAZE_TILE_WALL || tiles[column] == MAZE_TILE_FLOOR)
          tiles[column] ^= MAZE_TILE_WALL ^ MAZE_TILE_FLOOR;
    }
}

static gboolean
has_same_ground (const MazeGrid *a, const MazeGrid *b)
{
  if (a->ground == NULL && b->ground == NULL)
    return TRUE;

  for (MazeIndex i = 0; i < a->n_indices; i++)
    if (maze_grid_get_ground (a, i) != maze_grid_get_ground (b, i) &&
        maze_tile_is_open (a->tiles[i]))
      return FALSE;
  return TRUE;
}

gboolean
maze_grid_equal (const MazeGrid *a, const MazeGrid *b)
{
  return a->rows == b->rows && a->columns == b->columns && a->board == b->board &&
         memcmp (a->tiles, b->tiles, a->n_indices) == 0 && has_same_ground (a, b);
}

gboolean
maze_grid_is_shaped (const MazeGrid *self)
{
  int rows = maze_grid_is_square (self) ? self->rows : self->board->rows;
  int columns = maze_grid_is_square (self) ? self->columns : self->board->columns;

  for (int row = 0; row < rows; row++)
    if (memchr (maze_grid_row (self, row), MAZE_TILE_OUTSIDE, columns) != NULL)
      return TRUE;
  return FALSE;
}

gboolean
maze_grid_is_lattice (const MazeGrid *self)
{
  /* Many a small exercise would fit by chance: with a side of four, most tiles go untested. */
  if (!maze_grid_is_square (self) || MIN (self->rows, self->columns) < 3 || self->rows == 4 ||
      self->columns == 4)
    return FALSE;

  /* Cells are in odd rows and columns, and posts in even ones, which an even side has one more of.
   */
  for (int row = 0; row < self->rows - 1; row++)
    {
      const guint8 *tiles = maze_grid_row (self, row);
      MazeTile unfit = row % 2 == 1 ? MAZE_TILE_WALL : MAZE_TILE_FLOOR;
      guint8 misplaced = 0;

      for (int column = row % 2; column < self->columns - 1; column += 2)
        misplaced |= tiles[column] == unfit;
      if (misplaced)
        return FALSE;
    }
  return TRUE;
}
