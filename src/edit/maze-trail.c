/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edit/maze-trail.h"

#include "edit/maze-brush.h"

struct _MazeTrail
{
  MazeArea whole;
  MazePosition start;
  MazePosition end;
  GByteArray *moves; /* two for each cell */
  GHashTable *cells;
};

static const MazeBrush snapping = { .snaps = TRUE };

static gpointer
get_key (MazePosition cell)
{
  return GINT_TO_POINTER (cell.row << 16 | cell.column);
}

MazeTrail *
maze_trail_new (const MazeGrid *grid, MazePosition start)
{
  if (MIN (grid->rows, grid->columns) < 3)
    return NULL;

  MazeTrail *self = g_new (MazeTrail, 1);

  self->whole = maze_grid_get_area (grid);
  self->start = self->end =
      maze_brush_follow (&snapping, self->whole, MAZE_TILE_FLOOR, start, start);
  self->moves = g_byte_array_new ();
  self->cells = g_hash_table_new (NULL, NULL);
  g_hash_table_add (self->cells, get_key (self->start));
  return self;
}

void
maze_trail_free (MazeTrail *self)
{
  g_byte_array_unref (self->moves);
  g_hash_table_unref (self->cells);
  g_free (self);
}

static gboolean
try_move (MazeTrail *self, guint8 move)
{
  MazePosition next = maze_position_step (maze_position_step (self->end, move), move);
  GByteArray *moves = self->moves;

  if (moves->len > 0 && moves->data[moves->len - 1] == maze_direction_opposite (move))
    {
      g_hash_table_remove (self->cells, get_key (self->end));
      g_byte_array_set_size (moves, moves->len - 2);
    }
  else if (g_hash_table_add (self->cells, get_key (next)))
    g_byte_array_append (moves, (guint8[]){ move, move }, 2);
  else
    return FALSE;
  self->end = next;
  return TRUE;
}

void
maze_trail_extend (MazeTrail *self, MazePosition to)
{
  to = maze_brush_follow (&snapping, self->whole, MAZE_TILE_FLOOR, self->end, to);
  for (gboolean has_moved = TRUE; has_moved;)
    {
      int rows = ABS (to.row - self->end.row);
      int columns = ABS (to.column - self->end.column);
      guint8 vertical = to.row > self->end.row ? MAZE_DOWN : MAZE_UP;
      guint8 horizontal = to.column > self->end.column ? MAZE_RIGHT : MAZE_LEFT;

      has_moved = (rows > columns && try_move (self, vertical)) ||
                  (columns > 0 && try_move (self, horizontal)) ||
                  (rows > 0 && try_move (self, vertical));
    }
}

MazePath *
maze_trail_build_path (const MazeTrail *self)
{
  return maze_path_new_take (maze_square_boards, self->start,
                             g_memdup2 (self->moves->data, self->moves->len), self->moves->len);
}
