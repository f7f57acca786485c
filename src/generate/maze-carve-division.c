/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-stack.h"
#include "generate/maze-algorithms.h"

const MazeLesson maze_lesson_division = {
  N_ ("Divides a room with walls again and again, leaving a gap in each"),
  N_ ("begin with one open room\n"
      "until every room is a corridor:\n"
      "  cut one with a wall that has one gap"),
};

typedef struct
{
  guint32 corner;
  guint32 rows;
  guint32 columns;
} Room;

/* Doors begin shut, so a wall needs no building: only its gap and the last corridors are opened. A
 * viewer is shown it the other way round. */
static void
show_wall (MazeLattice *lattice, guint32 first, guint32 length, int along, MazeDirection across,
           guint32 gap)
{
  for (guint32 i = 0; i < length; i++)
    {
      MazeIndex door =
          maze_lattice_find_tile (lattice, first + i * along) + lattice->grid->offsets[across];

      if (i != gap)
        maze_trace_set_tile (lattice->trace, door, MAZE_TILE_WALL);
      if (i + 1 < length)
        maze_trace_set_tile (lattice->trace, door + (along == 1 ? 1 : lattice->grid->stride),
                             MAZE_TILE_WALL);
    }
  maze_trace_end_step (lattice->trace, 3);
}

static void
show_open_room (MazeLattice *lattice)
{
  for (int row = 1; row < 2 * lattice->rows; row++)
    for (int column = 1; column < 2 * lattice->columns; column++)
      maze_trace_set_tile (lattice->trace,
                           maze_grid_index (lattice->grid, (MazePosition){ row, column }),
                           MAZE_TILE_FLOOR);
  maze_trace_end_step (lattice->trace, 1);
}

/* Leaves one part in room, and returns the other. */
static inline Room
cut (MazeLattice *lattice, Room *room)
{
  guint32 line = maze_random_below (&lattice->random, room->rows + room->columns - 2);
  gboolean is_level = line < room->rows - 1;
  guint32 n_before = 1 + (is_level ? line : line - (room->rows - 1));
  guint32 length = is_level ? room->columns : room->rows;
  int along = is_level ? 1 : lattice->stride;
  int across = is_level ? lattice->stride : 1;
  guint32 first = room->corner + (n_before - 1) * across;
  guint32 gap = maze_random_below (&lattice->random, length);
  Room other = { first + across, room->rows - is_level * n_before,
                 room->columns - !is_level * n_before };

  lattice->cells[first + gap * along] |= is_level ? MAZE_CELL_DOOR_DOWN : MAZE_CELL_DOOR_RIGHT;
  if (G_UNLIKELY (lattice->trace != NULL))
    show_wall (lattice, first, length, along, is_level ? MAZE_DOWN : MAZE_RIGHT, gap);
  *room =
      (Room){ room->corner, is_level ? n_before : room->rows, is_level ? room->columns : n_before };
  return other;
}

gboolean
maze_carve_division (MazeLattice *lattice, MazeProgress *progress, GError **error)
{
  /* Each room that waits is a row or a column further on than the last. */
  g_autofree Room *waiting = g_new (Room, lattice->rows + lattice->columns);
  gsize n_waiting = 0;
  guint64 n_done = 0;

  if (lattice->trace != NULL)
    show_open_room (lattice);
  waiting[n_waiting++] =
      (Room){ maze_lattice_cell (lattice, 0, 0), lattice->rows, lattice->columns };
  while (n_waiting > 0)
    {
      Room room = waiting[--n_waiting];

      while (room.rows > 1 && room.columns > 1)
        waiting[n_waiting++] = cut (lattice, &room);

      guint8 door = room.rows == 1 ? MAZE_CELL_DOOR_RIGHT : MAZE_CELL_DOOR_DOWN;
      int along = room.rows == 1 ? 1 : lattice->stride;

      for (guint32 i = 0; i + 2 < room.rows + room.columns; i++)
        lattice->cells[room.corner + i * along] |= door;
      if (!maze_progress_tick (progress, n_done++, lattice->n_cells / 3, error))
        return FALSE;
    }
  return TRUE;
}
