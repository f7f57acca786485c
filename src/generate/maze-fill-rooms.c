/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-algorithms.h"

/* In cells: the side of a plot, which holds one room. */
#define PLOT 5
#define PERCENT_EXTRA_CORRIDORS 25

const MazeLesson maze_lesson_rooms = {
  N_ ("Rooms joined by corridors, as in a dungeon"),
  N_ ("split the maze into plots; for each:\n"
      "  dig a room of any size in it\n"
      "  dig a corridor to the room above or to the left\n"
      "  now and then, to both"),
};

static void
dig (MazeFilling *self, MazePosition a, MazePosition b)
{
  for (int row = MIN (a.row, b.row); row <= MAX (a.row, b.row); row++)
    for (int column = MIN (a.column, b.column); column <= MAX (a.column, b.column); column++)
      maze_filling_set (self, maze_grid_index (self->grid, (MazePosition){ row, column }),
                        MAZE_TILE_FLOOR);
}

static void
dig_corridor (MazeFilling *self, MazePosition from, MazePosition to, guint line)
{
  MazePosition bend = maze_random_below (&self->random, 2) ? (MazePosition){ from.row, to.column }
                                                           : (MazePosition){ to.row, from.column };

  dig (self, from, bend);
  dig (self, bend, to);
  maze_filling_end_step (self, 0, 0, line);
}

/* Along one side: sets the first and last tiles of a room, and returns one that has a cell between.
 */
static int
place_room (MazeRandom *random, int plot, int n_plots, int n_cells, int *first, int *last)
{
  int start = plot * n_cells / n_plots;
  int room = (plot + 1) * n_cells / n_plots - start;
  int size = room > 2 ? 2 + (int) maze_random_below (random, room - 2) : room;

  start += (int) maze_random_below (random, room - size + 1);
  *first = 2 * start + 1;
  *last = *first + 2 * (size - 1);
  return *first + 2 * (int) maze_random_below (random, size);
}

gboolean
maze_fill_rooms (MazeFilling *self, GError **error)
{
  int cell_rows = maze_lattice_count_cells (self->grid->rows);
  int cell_columns = maze_lattice_count_cells (self->grid->columns);
  int rows = (cell_rows + PLOT - 1) / PLOT;
  int columns = (cell_columns + PLOT - 1) / PLOT;
  g_autofree MazePosition *hubs =
      g_new0 (MazePosition, columns); /* of the latest room in each column */

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      {
        MazePosition first;
        MazePosition last;
        MazePosition hub;

        if (column == 0 && !maze_progress_report (self->progress, row, rows, error))
          return FALSE;
        hub.row = place_room (&self->random, row, rows, cell_rows, &first.row, &last.row);
        hub.column =
            place_room (&self->random, column, columns, cell_columns, &first.column, &last.column);
        dig (self, first, last);
        maze_filling_end_step (self, 0, 0, 2);

        gboolean goes_up = row > 0 && (column == 0 || maze_random_below (&self->random, 2));

        if (row > 0 || column > 0)
          dig_corridor (self, hub, hubs[column - !goes_up], 3);
        if (row > 0 && column > 0 &&
            maze_random_below (&self->random, 100) < PERCENT_EXTRA_CORRIDORS)
          dig_corridor (self, hub, hubs[column - goes_up], 4);
        hubs[column] = hub;
      }
  return TRUE;
}
