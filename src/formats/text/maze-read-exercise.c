/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The input of a programming exercise, exactly as a program under test receives it: a line with the
 * size, and then rows of #.SG, or a matrix and its ends. Most such texts are left to the proposers,
 * which let the person change the symbols. These are the ones that give them too little to go on:
 * a maze with a side of up to three tiles, and one with ground. */

#include "formats/maze-readers.h"

#include <string.h>

#define LEAST_GUESSABLE_SIDE 4

static gboolean
read_numbers (MazeLines *lines, int *numbers, guint count)
{
  MazeLine line;

  if (!maze_lines_next_filled (lines, &line))
    return FALSE;
  for (gsize i = 0; i < line.length; i++)
    if (line.start[i] != ' ' && !g_ascii_isdigit (line.start[i]))
      return FALSE;
  return maze_line_read_numbers (line, numbers, count) == count;
}

static gboolean
is_at_end (MazeLines lines)
{
  MazeLine line;

  return !maze_lines_next_filled (&lines, &line);
}

static gboolean
has_ground (MazeLines lines, int rows)
{
  MazeLine line;

  for (int row = 0; row < rows && maze_lines_next_filled (&lines, &line); row++)
    for (int cost = 2; cost <= MAZE_MAX_GROUND; cost++)
      if (memchr (line.start, '0' + cost, line.length) != NULL)
        return TRUE;
  return FALSE;
}

/* symbols are those of a wall and of floor, and then of the ends, if the rows mark them. */
static gboolean
read_row (MazeGrid *grid, int row, MazeLine line, const char *symbols, gsize pitch)
{
  static const MazeTile tiles[] = { MAZE_TILE_WALL, MAZE_TILE_FLOOR, MAZE_TILE_ENTRANCE,
                                    MAZE_TILE_EXIT };

  if (line.length != (grid->columns - 1) * pitch + 1)
    return FALSE;
  for (int column = 0; column < grid->columns; column++)
    {
      const char *at = line.start + column * pitch;
      const char *symbol = *at != '\0' ? strchr (symbols, *at) : NULL;
      MazeIndex index = maze_grid_index (grid, (MazePosition){ row, column });

      if ((symbol == NULL && (*at < '2' || *at > '9')) ||
          (pitch > 1 && column > 0 && at[-1] != ' '))
        return FALSE;
      grid->tiles[index] = symbol != NULL ? tiles[symbol - symbols] : MAZE_TILE_FLOOR;
      if (symbol == NULL)
        maze_grid_set_ground (grid, index, *at - '0');
    }
  return TRUE;
}

static MazeGrid *
read_rows (MazeLines *lines, int rows, int columns, gboolean is_matrix)
{
  g_autoptr (MazeGrid) grid = maze_grid_new (rows, columns);
  MazeLine line;

  for (int row = 0; row < rows; row++)
    if (!maze_lines_next_filled (lines, &line) ||
        !read_row (grid, row, line, is_matrix ? "10" : "#.SG", is_matrix ? 2 : 1))
      return NULL;
  maze_grid_find_ends (grid);
  return g_steal_pointer (&grid);
}

static gboolean
is_plain_floor (const MazeGrid *grid, MazePosition at)
{
  return maze_grid_get (grid, at) == MAZE_TILE_FLOOR &&
         maze_grid_get_ground (grid, maze_grid_index (grid, at)) == 1;
}

static gboolean
can_be_ends (const MazeGrid *grid, const int numbers[4], int origin)
{
  return (numbers[0] != numbers[2] || numbers[1] != numbers[3]) &&
         is_plain_floor (grid, (MazePosition){ numbers[0] - origin, numbers[1] - origin }) &&
         is_plain_floor (grid, (MazePosition){ numbers[2] - origin, numbers[3] - origin });
}

static gboolean
read_ends (MazeReading *self, MazeLines lines, MazeGrid *grid)
{
  int numbers[] = { 0, 0, grid->rows - 1, grid->columns - 1 };
  gboolean are_given = !is_at_end (lines);

  /* Without the line, a 2 and a 3 may well be the ends. */
  if (are_given ? !read_numbers (&lines, numbers, 4) || !is_at_end (lines)
                : maze_grid_has_ground (grid))
    return FALSE;

  int origin = can_be_ends (grid, numbers, 1) ? 1 : 0;
  MazePosition from = { numbers[0] - origin, numbers[1] - origin };
  MazePosition goal = { numbers[2] - origin, numbers[3] - origin };

  if (!can_be_ends (grid, numbers, origin))
    return FALSE;
  maze_reading_note (self, N_ ("“%s” was taken as the wall."), "1");
  if (!are_given)
    maze_reading_note (self, N_ ("The entrance was put at %d,%d and the exit at %d,%d."), 1, 1,
                       grid->rows, grid->columns);
  else if (origin == 1 && can_be_ends (grid, numbers, 0))
    maze_reading_note (
        self, N_ ("Its positions were counted from %d; they could also count from %d."), 1, 0);
  maze_grid_set (grid, maze_grid_index (grid, from), MAZE_TILE_ENTRANCE);
  maze_grid_set (grid, maze_grid_index (grid, goal), MAZE_TILE_EXIT);
  return TRUE;
}

MazeGrid *
maze_read_exercise (MazeReading *self, GBytes *data, GError **error)
{
  const MazeHints *hints = self->hints;
  MazeLines lines = maze_lines_begin (data);
  int size[2];

  if (hints->wall != NULL || hints->entrance != NULL || hints->exit != NULL || hints->swaps ||
      !read_numbers (&lines, size, 2) || !maze_grid_check_size (size[0], size[1], NULL) ||
      (gsize) size[0] * size[1] > g_bytes_get_size (data) ||
      (MIN (size[0], size[1]) >= LEAST_GUESSABLE_SIDE && !has_ground (lines, size[0])))
    return NULL;

  gboolean is_matrix = memchr (lines.next, 'S', lines.end - lines.next) == NULL;
  g_autoptr (MazeGrid) grid = read_rows (&lines, size[0], size[1], is_matrix);

  if (grid == NULL ||
      !(is_matrix ? read_ends (self, lines, grid) : grid->exits->len > 0 && is_at_end (lines)))
    return NULL;
  if (maze_grid_has_ground (grid))
    maze_reading_note (self, N_ ("The numbers were taken as the costs of ground."));
  self->format = is_matrix ? "matrix" : "grid";
  return g_steal_pointer (&grid);
}
