/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/judge/maze-shrink.h"

#include "core/maze-step.h"

/* Up to this many lines are dropped from every place, and more only from every so many. */
#define FEW_LINES 2

typedef struct
{
  MazeGrid *grid;
  MazeShrinkTest test;
  gpointer data;
  int max_pieces; /* that a side, or the run of all tiles, is cut into */
  gboolean is_stopped;
} Shrinker;

/* Takes candidate, which may be NULL. Returns whether it was kept. */
static gboolean
offer (Shrinker *self, MazeGrid *candidate)
{
  g_autoptr (MazeGrid) owned = candidate;

  if (owned == NULL || self->is_stopped || owned->entrances->len == 0 || owned->exits->len == 0)
    return FALSE;

  MazeShrinkChoice choice = self->test (owned, self->data);

  self->is_stopped = choice == MAZE_SHRINK_STOP;
  if (choice != MAZE_SHRINK_KEEP)
    return FALSE;
  maze_grid_unref (self->grid);
  self->grid = g_steal_pointer (&owned);
  return TRUE;
}

static MazeGrid *
copy_grid (MazeGrid *grid)
{
  return maze_grid_make_writable (maze_grid_ref (grid));
}

static int
count_tiles (const MazeGrid *grid)
{
  return grid->rows * grid->columns;
}

/* Rows, or columns, that are dropped. */
typedef struct
{
  gboolean is_of_rows;
  int first;
  int n_lines;
} Cut;

static int *
across (const Cut *cut, MazePosition *position)
{
  return cut->is_of_rows ? &position->row : &position->column;
}

/* If the cut took the only end of this kind, it goes beside the cut, on an open tile if it can. */
static void
rescue_end (const MazeGrid *grid, const Cut *cut, MazeTile kind, MazeGrid *smaller)
{
  static const MazeTile hosts[] = { MAZE_TILE_FLOOR, MAZE_TILE_WALL };
  MazePosition at =
      maze_grid_position (grid, g_array_index (maze_grid_ends (grid, kind), MazeIndex, 0));

  for (guint i = 0; i < 2 * G_N_ELEMENTS (hosts) && maze_grid_ends (smaller, kind)->len == 0; i++)
    {
      *across (cut, &at) = cut->first - (int) (i % 2);
      if (maze_grid_get (smaller, at) == hosts[i / 2])
        {
          maze_grid_set_ground (smaller, maze_grid_index (smaller, at), 1);
          maze_grid_set (smaller, maze_grid_index (smaller, at), kind);
        }
    }
}

static MazeGrid *
make_cut (const MazeGrid *grid, const Cut *cut)
{
  MazePosition size = { grid->rows, grid->columns };

  *across (cut, &size) -= cut->n_lines;

  MazeGrid *smaller = maze_grid_new (size.row, size.column);

  maze_grid_set_diagonals (smaller, maze_grid_get_diagonals (grid));
  for (MazePosition to = { 0, 0 }; to.row < size.row; to.row++)
    for (to.column = 0; to.column < size.column; to.column++)
      {
        MazePosition from = to;

        if (*across (cut, &from) >= cut->first)
          *across (cut, &from) += cut->n_lines;
        smaller->tiles[maze_grid_index (smaller, to)] = maze_grid_get (grid, from);
        maze_grid_set_ground (smaller, maze_grid_index (smaller, to),
                              maze_grid_get_ground (grid, maze_grid_index (grid, from)));
      }
  maze_grid_find_ends (smaller);
  rescue_end (grid, cut, MAZE_TILE_ENTRANCE, smaller);
  rescue_end (grid, cut, MAZE_TILE_EXIT, smaller);
  return smaller;
}

static void
drop_lines_by (Shrinker *self, gboolean is_of_rows, int n_lines)
{
  Cut cut = { is_of_rows, 0, n_lines };

  while (!self->is_stopped)
    {
      int side = is_of_rows ? self->grid->rows : self->grid->columns;

      if (n_lines >= side || cut.first + n_lines > side)
        return;
      if (!offer (self, make_cut (self->grid, &cut)))
        cut.first += n_lines > FEW_LINES ? n_lines : 1;
    }
}

/* Many at a time, and then ever fewer. */
static void
drop_lines (Shrinker *self)
{
  for (int before = 0; before != count_tiles (self->grid);)
    {
      before = count_tiles (self->grid);
      for (int n = 1 << g_bit_nth_msf (MAX (self->grid->rows, self->grid->columns), -1); n > 0;
           n /= 2)
        {
          if (self->grid->rows / n <= self->max_pieces)
            drop_lines_by (self, TRUE, n);
          if (self->grid->columns / n <= self->max_pieces)
            drop_lines_by (self, FALSE, n);
        }
    }
}

/* Changes the tile, and returns TRUE, if it is one that the change is for. */
typedef gboolean (*Change) (MazeGrid *grid, MazeIndex index);

static gboolean
replace (MazeGrid *grid, MazeIndex index, MazeTile from, MazeTile to)
{
  if (grid->tiles[index] != from)
    return FALSE;
  maze_grid_set (grid, index, to);
  return TRUE;
}

static gboolean
open_wall (MazeGrid *grid, MazeIndex index)
{
  return replace (grid, index, MAZE_TILE_WALL, MAZE_TILE_FLOOR);
}

static gboolean
fill_floor (MazeGrid *grid, MazeIndex index)
{
  return replace (grid, index, MAZE_TILE_FLOOR, MAZE_TILE_WALL);
}

static gboolean
remove_spare_end (MazeGrid *grid, MazeIndex index)
{
  const GArray *ends = maze_grid_ends (grid, grid->tiles[index]);

  return ends != NULL && ends->len > 1 &&
         replace (grid, index, grid->tiles[index], MAZE_TILE_FLOOR);
}

static gboolean
level_ground (MazeGrid *grid, MazeIndex index)
{
  if (grid->tiles[index] != MAZE_TILE_FLOOR || maze_grid_get_ground (grid, index) == 1)
    return FALSE;
  maze_grid_set_ground (grid, index, 1);
  return TRUE;
}

/* In runs of tiles that halve each time. */
static void
change_tiles (Shrinker *self, Change change)
{
  gsize n_indices = self->grid->n_indices;

  for (gsize length = n_indices; length > 0 && n_indices / length <= (gsize) self->max_pieces;
       length /= 2)
    {
      g_autoptr (MazeGrid) candidate = copy_grid (self->grid);

      for (gsize first = 0; first < n_indices && !self->is_stopped; first += length)
        {
          gboolean is_changed = FALSE;

          for (MazeIndex i = first; i < MIN (first + length, n_indices); i++)
            is_changed |= change (candidate, i);
          if (is_changed)
            {
              offer (self, g_steal_pointer (&candidate));
              candidate = copy_grid (self->grid);
            }
        }
    }
}

/* Moves an end a step, and walls up where it was. NULL if there is no floor that way. */
static MazeGrid *
advance_end (MazeGrid *grid, MazeTile kind, MazeDirection move)
{
  MazeIndex from = g_array_index (maze_grid_ends (grid, kind), MazeIndex, 0);
  MazeIndex to = maze_grid_step (grid, from, move);

  if (grid->tiles[to] != MAZE_TILE_FLOOR)
    return NULL;

  MazeGrid *candidate = copy_grid (grid);

  maze_grid_set (candidate, from, MAZE_TILE_WALL);
  maze_grid_set (candidate, to, kind);
  maze_grid_set_ground (candidate, to, 1);
  return candidate;
}

static void
advance_ends (Shrinker *self)
{
  for (MazeTile kind = MAZE_TILE_ENTRANCE; kind <= MAZE_TILE_EXIT; kind++)
    for (guint move = 0; move < self->grid->board->n_moves && !self->is_stopped;)
      move = offer (self, advance_end (self->grid, kind, move)) ? 0 : move + 1;
}

/* Walls can keep a line from being dropped, and so can floor: so each is cleared in turn. */
static void
simplify (Shrinker *self)
{
  drop_lines (self);
  change_tiles (self, remove_spare_end);
  for (int before = 0; before != count_tiles (self->grid) && !self->is_stopped;)
    {
      before = count_tiles (self->grid);
      change_tiles (self, level_ground);
      change_tiles (self, open_wall);
      drop_lines (self);
      change_tiles (self, fill_floor);
      if (self->max_pieces == G_MAXINT)
        advance_ends (self);
      drop_lines (self);
    }
}

gboolean
maze_shrink (MazeGrid *grid, MazeShrinkTest test, gpointer data)
{
  /* Large changes of every kind come before small ones of any, which a large maze has too many of.
   */
  static const int pieces[] = { 8, 64, G_MAXINT };
  Shrinker self = { maze_grid_ref (grid), test, data };

  for (guint i = 0; i < G_N_ELEMENTS (pieces); i++)
    {
      self.max_pieces = pieces[i];
      simplify (&self);
    }
  maze_grid_unref (self.grid);
  return !self.is_stopped;
}
