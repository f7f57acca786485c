/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A maze of several levels, as exercises give it: three numbers, and then the tiles level by level.
 * A tile is a cell that is open or solid, and from an open one a step may go up or down too. */

#include "core/boards/maze-boards.h"
#include "core/maze-doors.h"
#include "core/maze-error.h"
#include "formats/maze-readers.h"
#include "formats/text/maze-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* The rows of all levels, with nothing between them. */
typedef struct
{
  MazeBoardSize size;
  GString *rows;
  MazeLines rest;
} Stack;

static gboolean
has_width (MazeLine line, int width)
{
  int n_characters = 0;
  int n_words = 0;

  for (gsize i = 0; i < line.length; i++)
    if (strchr (" \t,", line.start[i]) == NULL)
      {
        n_characters += (line.start[i] & 0xc0) != 0x80;
        n_words += i == 0 || strchr (" \t,", line.start[i - 1]) != NULL;
      }
  return n_words == width || (n_words == 1 && n_characters == width) ||
         g_utf8_strlen (line.start, (gssize) line.length) == width;
}

static gboolean
is_label (MazeLine line)
{
  g_autofree char *text = g_ascii_strdown (line.start, (gssize) MIN (line.length, 40));

  return strstr (text, "level") != NULL || strstr (text, "floor") != NULL ||
         strstr (text, "layer") != NULL || strstr (text, "层") != NULL ||
         strstr (text, "層") != NULL;
}

/* Fails unless the lines are so many rows of that width, with gaps and labels only between levels.
 * Without a gap there, only the usual order of the numbers is believed. */
static gboolean
gather (Stack *self, MazeLines lines, gboolean needs_gaps)
{
  g_string_truncate (self->rows, 0);
  for (int level = 0; level < self->size.levels; level++)
    for (int row = 0; row < self->size.rows; row++)
      {
        guint previous = lines.n_read;
        MazeLine line;

        if (!maze_lines_next_filled (&lines, &line) ||
            (row == 0 && is_label (line) && !maze_lines_next_filled (&lines, &line)))
          return FALSE;

        gboolean has_gap = line.number > previous + 1;

        if (!has_width (line, self->size.columns) ||
            (row > 0 ? has_gap : level > 0 && needs_gaps && !has_gap))
          return FALSE;
        g_string_append_c (g_string_append_len (self->rows, line.start, (gssize) line.length),
                           '\n');
      }
  self->rest = lines;
  return TRUE;
}

/* Whether the rows end here, or only the size of another maze follows. */
static gboolean
ends_here (const Stack *self)
{
  MazeLines rest = self->rest;
  MazeLine line;

  return !maze_lines_next_filled (&rest, &line) || line.number > self->rest.n_read + 1 ||
         !has_width (line, self->size.columns) ||
         (maze_line_is_few_numbers (line) && self->size.columns <= 4);
}

/* A fourth number is a time limit, and a line of one number above counts the cases. */
static gboolean
find_stack (Stack *self, GBytes *text)
{
  MazeLines lines = maze_lines_begin (text);
  MazeLine line;
  int numbers[4];
  guint n_numbers = 0;

  for (guint i = 0; i < MAZE_MAX_TITLE_LINES && n_numbers < 2; i++)
    if (!maze_lines_next_filled (&lines, &line))
      return FALSE;
    else if (maze_line_is_few_numbers (line))
      n_numbers = maze_line_read_numbers (line, numbers, G_N_ELEMENTS (numbers));
  if (n_numbers < 3 || n_numbers > 4)
    return FALSE;

  const MazeBoardSize orders[] = { { numbers[0], numbers[1], numbers[2] },
                                   { numbers[2], numbers[0], numbers[1] } };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      self->size = orders[i];
      if (self->size.levels > 1 && self->size.rows > 0 && self->size.columns > 0 &&
          gather (self, lines, i > 0) && ends_here (self))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_marks (const MazeReading *reading)
{
  for (guint i = 0; i < reading->symbols->len; i++)
    if (g_array_index (reading->symbols, MazeSymbol, i).tile > MAZE_TILE_FLOOR)
      return TRUE;
  return FALSE;
}

/* As one tall maze, which tells what the symbols mean. */
static MazeGrid *
read_tiles (MazeReading *self, const Stack *stack, gboolean *is_marked, GError **error)
{
  g_auto (MazeHints) hints = maze_hints_copy (self->hints);
  g_autoptr (GBytes) text = g_bytes_new (stack->rows->str, stack->rows->len);

  /* Its levels are seldom joined as they lie there, so a way through says nothing of the walls. */
  if (hints.wall == NULL && strspn (stack->rows->str, "01 \t,\n") == stack->rows->len)
    {
      hints.wall = g_strdup ("1");
      if (!hints.swaps)
        maze_reading_note (self, N_ ("“%s” was taken as the wall."), hints.wall);
    }

  g_autoptr (MazeReading) flat = maze_reading_new (&hints);
  MazeGrid *grid = maze_read_text (flat, text, error);

  *is_marked = has_marks (flat);
  if (*is_marked)
    maze_reading_copy_notes (self, flat);
  self->doubt = g_steal_pointer (&flat->doubt);
  g_array_append_vals (self->symbols, flat->symbols->data, flat->symbols->len);
  return grid;
}

static MazeGrid *
build_levels (const MazeBoard *board, const MazeGrid *flat, gboolean is_marked)
{
  MazeGrid *grid = maze_grid_new_cells (board);

  for (MazePosition cell = { 0 }; cell.row < board->rows; cell.row++)
    for (cell.column = 0; cell.column < board->columns; cell.column++)
      {
        MazeTile tile = maze_grid_get (flat, cell);

        grid->tiles[maze_grid_index (grid, cell)] = is_marked ? tile : MIN (tile, MAZE_TILE_FLOOR);
        for (MazeDirection move = 0; move < board->n_moves && maze_tile_is_open (tile); move++)
          if (maze_tile_is_open (maze_grid_get (flat, maze_board_step (board, cell, move))))
            grid->tiles[maze_grid_find_door (grid, (MazeDoor){ cell, move })] = MAZE_TILE_DOORWAY;
      }
  maze_grid_find_ends (grid);
  return grid;
}

static void
guess_ends (MazeReading *self, MazeGrid *grid)
{
  MazeIndex first = maze_grid_index (grid, (MazePosition){ 0, 0 });
  MazeIndex last =
      maze_grid_index (grid, (MazePosition){ grid->board->rows - 1, grid->board->columns - 1 });

  if (grid->tiles[first] != MAZE_TILE_FLOOR || grid->tiles[last] != MAZE_TILE_FLOOR)
    {
      maze_reading_note (self, N_ ("No entrance or exit is marked."));
      return;
    }
  maze_grid_set (grid, first, MAZE_TILE_ENTRANCE);
  maze_grid_set (grid, last, MAZE_TILE_EXIT);
  maze_reading_note (self, N_ ("The entrance was put at the top left of the first level, and the "
                               "exit at the bottom right of the last."));
}

static void
note_rest (MazeReading *self, MazeLines rest)
{
  MazeLine line;

  while (maze_lines_next_filled (&rest, &line))
    for (gsize i = 0; i < line.length; i++)
      if (strchr ("0 \t", line.start[i]) == NULL)
        {
          maze_reading_note (self, N_ ("The text from line %u on was left out."), line.number);
          return;
        }
}

MazeGrid *
maze_read_levels (MazeReading *self, GBytes *data, GError **error)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  Stack stack = { .rows = rows };
  gboolean is_marked;

  if (!find_stack (&stack, data))
    return NULL;

  const MazeBoard *board = maze_board_get (MAZE_BOARD_LEVELS, stack.size, error);

  if (board == NULL)
    return NULL;

  g_autoptr (MazeGrid) flat = read_tiles (self, &stack, &is_marked, NULL);

  if (flat == NULL || flat->rows != board->rows || flat->columns != board->columns ||
      maze_grid_has_ground (flat))
    {
      g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                   _ ("These seem to be %d levels of %d × %d, but their symbols are not those of "
                      "walls and floor"),
                   stack.size.levels, stack.size.rows, stack.size.columns);
      return NULL;
    }

  MazeGrid *grid = build_levels (board, flat, is_marked);

  self->format = "levels";
  maze_reading_note (self,
                     N_ ("It was read as %d levels, with stairs wherever two open tiles lie "
                         "one above the other."),
                     stack.size.levels);
  if (!is_marked)
    guess_ends (self, grid);
  note_rest (self, stack.rest);
  return grid;
}
