/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/mouse/maze-arena.h"

#include "core/maze-error.h"

#include <glib/gi18n.h>

static MazeTile
get_tile (const MazeArena *self, MazeSpot spot)
{
  return maze_grid_get (self->grid, (MazePosition){ self->grid->rows - 1 - spot.y, spot.x });
}

/* The cell that a tile belongs to. For a gap in the frame, that is the one beside it. */
static MazeSpot
find_cell (const MazeArena *self, MazeSpot spot)
{
  return (MazeSpot){ MIN (spot.x / 2, self->width - 1), MIN (spot.y / 2, self->height - 1) };
}

static MazeSpot
find_end (const MazeArena *self, const GArray *ends, guint i)
{
  MazePosition end = maze_grid_position (self->grid, g_array_index (ends, MazeIndex, i));

  return find_cell (self, (MazeSpot){ end.column, self->grid->rows - 1 - end.row });
}

static gboolean
check_cells (const MazeGrid *grid, GError **error)
{
  if (grid->board != &maze_square_boards[maze_grid_get_diagonals (grid)])
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                           _ ("A mouse needs square cells, and this maze is on another board"));
      return FALSE;
    }
  if (grid->rows % 2 == 0 || grid->columns % 2 == 0 || MIN (grid->rows, grid->columns) < 3)
    {
      g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                   _ ("A mouse needs a lattice maze of whole cells, whose sides are odd and at "
                      "least 3, and this one is %dx%d"),
                   grid->rows, grid->columns);
      return FALSE;
    }
  for (int row = 0; row < grid->rows; row++)
    for (int column = row % 2; column < grid->columns; column += 2)
      {
        MazeTile tile = maze_grid_row (grid, row)[column];

        if (row % 2 == 1 ? !maze_tile_is_open (tile) : tile == MAZE_TILE_FLOOR)
          {
            g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         row % 2 == 1 ? _ ("A mouse needs a lattice maze of whole cells, and the "
                                           "cell at %d,%d is solid")
                                      : _ ("A mouse needs a lattice maze of whole cells, and the "
                                           "post at %d,%d is missing"),
                         row + 1, column + 1);
            return FALSE;
          }
      }
  return TRUE;
}

MazeArena *
maze_arena_new (MazeGrid *grid, gboolean uses_marked_ends, GError **error)
{
  if (!check_cells (grid, error))
    return NULL;
  if (uses_marked_ends && (grid->entrances->len == 0 || grid->exits->len == 0))
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                           _ ("The maze needs an entrance and an exit for the mouse to use"));
      return NULL;
    }

  MazeArena *self = g_atomic_rc_box_new0 (MazeArena);

  self->grid = maze_grid_ref (grid);
  self->width = grid->columns / 2;
  self->height = grid->rows / 2;
  self->uses_marked_ends = uses_marked_ends;
  if (uses_marked_ends)
    self->start = find_end (self, grid->entrances, 0);
  return self;
}

MazeArena *
maze_arena_ref (MazeArena *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MazeArena *self = data;

  maze_grid_unref (self->grid);
}

void
maze_arena_unref (MazeArena *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
maze_arena_ignores_ends (const MazeArena *self)
{
  const MazeGrid *grid = self->grid;

  for (guint i = 0; i < grid->exits->len; i++)
    if (!maze_arena_is_goal (self, find_end (self, grid->exits, i)))
      return TRUE;
  return grid->entrances->len > 0 &&
         !maze_spot_equal (find_end (self, grid->entrances, 0), self->start);
}

gboolean
maze_arena_contains (const MazeArena *self, MazeSpot cell)
{
  return cell.x >= 0 && cell.x < self->width && cell.y >= 0 && cell.y < self->height;
}

gboolean
maze_arena_is_goal (const MazeArena *self, MazeSpot cell)
{
  if (!self->uses_marked_ends)
    return ABS (2 * cell.x + 1 - self->width) <= 1 && ABS (2 * cell.y + 1 - self->height) <= 1;

  for (int y = 2 * cell.y; y <= 2 * cell.y + 2; y++)
    for (int x = 2 * cell.x; x <= 2 * cell.x + 2; x++)
      if (get_tile (self, (MazeSpot){ x, y }) == MAZE_TILE_EXIT &&
          maze_spot_equal (find_cell (self, (MazeSpot){ x, y }), cell))
        return TRUE;
  return FALSE;
}

gboolean
maze_arena_is_wall (const MazeArena *self, MazeSpot spot)
{
  return spot.x <= 0 || spot.x >= 2 * self->width || spot.y <= 0 || spot.y >= 2 * self->height ||
         (spot.x % 2 == 0 && spot.y % 2 == 0) || !maze_tile_is_open (get_tile (self, spot));
}

int
maze_arena_measure_way (const MazeArena *self, MazePose pose, gint64 half_steps)
{
  int n_free = 0;

  while (n_free < half_steps &&
         !maze_arena_is_wall (self, maze_pose_advance (pose, n_free + 1).spot))
    n_free++;
  return n_free;
}

MazePose
maze_arena_get_start_pose (const MazeArena *self)
{
  return (MazePose){ { 2 * self->start.x + 1, 2 * self->start.y + 1 }, 0 };
}

MazePose
maze_pose_advance (MazePose self, int half_steps)
{
  static const MazeSpot ways[MAZE_N_HEADINGS] = { { 0, 1 },  { 1, 1 },   { 1, 0 },  { 1, -1 },
                                                  { 0, -1 }, { -1, -1 }, { -1, 0 }, { -1, 1 } };

  self.spot.x += ways[self.heading].x * half_steps;
  self.spot.y += ways[self.heading].y * half_steps;
  return self;
}
