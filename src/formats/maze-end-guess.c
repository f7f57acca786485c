/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/maze-end-guess.h"

#include <glib/gi18n.h>

/* Clockwise from the top left. */
static GArray *
list_border (const MazeGrid *grid)
{
  static const MazeDirection ways[] = { MAZE_RIGHT, MAZE_DOWN, MAZE_LEFT, MAZE_UP };
  GArray *border = g_array_new (FALSE, FALSE, sizeof (MazeIndex));
  MazeIndex index = maze_grid_index (grid, (MazePosition){ 0, 0 });

  for (guint side = 0; side < G_N_ELEMENTS (ways); side++)
    for (int left = (side % 2 == 0 ? grid->columns : grid->rows) - 1; left > 0; left--)
      {
        g_array_append_val (border, index);
        index += grid->offsets[ways[side]];
      }
  return border;
}

static gboolean
is_walled (const MazeGrid *grid, guint percent)
{
  g_autoptr (GArray) border = list_border (grid);
  guint n_walls = 0;

  for (guint i = 0; i < border->len; i++)
    n_walls += !maze_tile_is_open (grid->tiles[g_array_index (border, MazeIndex, i)]);
  return MIN (grid->rows, grid->columns) >= 3 && 100 * n_walls >= percent * border->len;
}

gboolean
maze_grid_has_frame (const MazeGrid *grid)
{
  return is_walled (grid, MAZE_LEAST_FRAME_PERCENT);
}

gboolean
maze_grid_is_closed (const MazeGrid *grid)
{
  return is_walled (grid, 100);
}

/* The gap that the border's tile at place is in. */
static void
fill_gap (MazeGrid *grid, const GArray *border, guint place, MazeTile end)
{
  const MazeIndex *indices = &g_array_index (border, MazeIndex, 0);

  for (guint i = place; grid->tiles[indices[i]] == MAZE_TILE_FLOOR; i = (i + 1) % border->len)
    grid->tiles[indices[i]] = end;
  for (guint i = place + border->len - 1; grid->tiles[indices[i % border->len]] == MAZE_TILE_FLOOR;
       i--)
    grid->tiles[indices[i % border->len]] = end;
}

static gboolean
fill_gaps (MazeGrid *grid)
{
  g_autoptr (GArray) border = list_border (grid);
  const MazeIndex *indices = &g_array_index (border, MazeIndex, 0);
  guint first = border->len;

  for (guint i = 0; i < border->len; i++)
    if (grid->tiles[indices[i]] == MAZE_TILE_FLOOR &&
        (first == border->len || indices[i] < indices[first]))
      first = i;
  if (first < border->len && grid->entrances->len == 0)
    fill_gap (grid, border, first, MAZE_TILE_ENTRANCE);
  for (guint i = 0; i < border->len && grid->exits->len == 0; i++)
    if (grid->tiles[indices[i]] == MAZE_TILE_FLOOR)
      grid->tiles[indices[i]] = MAZE_TILE_EXIT;
  maze_grid_find_ends (grid);
  return first < border->len;
}

gboolean
maze_guess_ends_at (MazeReading *reading, MazeGrid *grid, MazePosition entrance, MazePosition exit)
{
  if (maze_grid_get (grid, entrance) != MAZE_TILE_FLOOR ||
      maze_grid_get (grid, exit) != MAZE_TILE_FLOOR || maze_position_equal (entrance, exit))
    return FALSE;
  maze_grid_set (grid, maze_grid_index (grid, entrance), MAZE_TILE_ENTRANCE);
  maze_grid_set (grid, maze_grid_index (grid, exit), MAZE_TILE_EXIT);
  maze_reading_note_positions (reading, N_ ("The entrance was put at %d,%d and the exit at %d,%d."),
                               (MazePosition[]){ entrance, exit }, 2);
  return TRUE;
}

void
maze_guess_ends (MazeReading *reading, MazeGrid *grid, gboolean has_frame)
{
  guint n_marks = grid->entrances->len + grid->exits->len;

  if (grid->entrances->len > 0 && grid->exits->len > 0)
    return;
  if (has_frame && fill_gaps (grid))
    maze_reading_note (reading, N_ ("Gaps in the frame were taken as the ends."));
  else if (n_marks == 0 &&
           (has_frame || !maze_guess_ends_at (reading, grid, (MazePosition){ 0, 0 },
                                              (MazePosition){ grid->rows - 1, grid->columns - 1 })))
    maze_reading_note (reading, N_ ("No entrance or exit is marked."));
}

void
maze_guess_mouse_ends (MazeReading *reading, MazeGrid *grid)
{
  int rows = grid->rows / 2;
  int columns = grid->columns / 2;

  for (int row = (rows - 1) / 2; row <= rows / 2; row++)
    for (int column = (columns - 1) / 2; column <= columns / 2; column++)
      maze_grid_row (grid, 2 * row + 1)[2 * column + 1] = MAZE_TILE_EXIT;
  maze_grid_row (grid, grid->rows - 2)[1] = MAZE_TILE_ENTRANCE;
  maze_grid_find_ends (grid);
  maze_reading_note (reading, N_ ("As in a micromouse contest, the entrance was put at the bottom "
                                  "left and the exits in the middle."));
}
