/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/maze-notation.h"

#include "formats/text/maze-tile-text.h"

#include <glib/gi18n.h>

static void
write_moves (const MazePath *path, const MazeGrid *grid, int origin, GString *text)
{
  g_autofree char *letters = maze_path_to_letters (path);

  maze_board_write_position (grid->board, path->start, origin, text);
  g_string_append (g_string_append_c (text, ' '), letters);
}

int
maze_notation_number_move (const MazeGrid *grid, MazeDirection move)
{
  static const int eighths[] = {
    [MAZE_RIGHT] = 0, [MAZE_DOWN_RIGHT] = 1, [MAZE_DOWN] = 2, [MAZE_DOWN_LEFT] = 3,
    [MAZE_LEFT] = 4,  [MAZE_UP_LEFT] = 5,    [MAZE_UP] = 6,   [MAZE_UP_RIGHT] = 7,
  };

  return 1 + eighths[move] * (int) grid->board->n_moves / 8;
}

static void
write_positions (const MazePath *path, const MazeGrid *grid, int origin, gboolean with_directions,
                 GString *text)
{
  MazePosition position = path->start;

  for (guint step = 0; step <= path->steps; step++)
    {
      gboolean is_last = step == path->steps;

      maze_board_write_position (grid->board, position, origin, g_string_append_c (text, '('));
      if (with_directions && !is_last && !maze_grid_is_square (grid))
        g_string_append_printf (text, ",%c",
                                maze_board_get_letter (grid->board, position, path->moves[step]));
      else if (with_directions)
        g_string_append_printf (text, ",%d",
                                is_last ? 0 : maze_notation_number_move (grid, path->moves[step]));
      g_string_append (text, is_last ? ")" : ") ");
      if (!is_last)
        position = maze_board_step (grid->board, position, path->moves[step]);
    }
}

static void
write_tiles (const MazePath *path, const MazeGrid *grid, int origin, GString *text)
{
  write_positions (path, grid, origin, FALSE, text);
}

static void
write_triples (const MazePath *path, const MazeGrid *grid, int origin, GString *text)
{
  write_positions (path, grid, origin, TRUE, text);
}

static void
write_grid (const MazePath *path, const MazeGrid *grid, int origin, GString *text)
{
  static const char arrows[] = {
    [MAZE_DOWN] = 'v',      [MAZE_LEFT] = '<',        [MAZE_RIGHT] = '>',    [MAZE_UP] = '^',
    [MAZE_DOWN_LEFT] = '/', [MAZE_DOWN_RIGHT] = '\\', [MAZE_UP_LEFT] = '\\', [MAZE_UP_RIGHT] = '/',
  };
  MazePosition position = path->start;
  gsize start = text->len;

  /* Other boards cannot be drawn in text. */
  if (!maze_grid_is_square (grid))
    {
      write_tiles (path, grid, origin, text);
      return;
    }

  maze_tile_text_write_with_ground (grid, text);
  for (guint step = 1; step < path->steps; step++)
    {
      position = maze_position_step (position, path->moves[step - 1]);
      text->str[start + (gsize) position.row * (grid->columns + 1) + position.column] =
          arrows[path->moves[step]];
    }
  g_string_truncate (text, text->len - 1);
}

const MazeNotation maze_notations[] = {
  { "moves", N_ ("Moves"), write_moves },
  { "tiles", N_ ("Coordinates"), write_tiles },
  { "triples", N_ ("Triples"), write_triples },
  { "grid", N_ ("Drawing in text"), write_grid },
};

const guint maze_n_notations = G_N_ELEMENTS (maze_notations);

const MazeNotation *
maze_notation_find (const char *name)
{
  for (guint i = 0; i < maze_n_notations; i++)
    if (g_str_equal (maze_notations[i].name, name))
      return &maze_notations[i];
  return NULL;
}

void
maze_notation_write_entry (const MazeNotation *self, const char *number, const MazePath *path,
                           const MazeGrid *grid, int origin, GString *text)
{
  gboolean is_drawing = self->write == write_grid;

  /* Not maze_grid_has_costs(), which may search the whole grid for each path. */
  g_autofree char *cost =
      grid->ground != NULL || maze_grid_get_diagonals (grid) == MAZE_DIAGONALS_OCTILE
          ? maze_cost_format (maze_path_get_cost (path, grid))
          : NULL;

  g_string_append_printf (text, "%s\t%u", number, path->steps);
  if (!is_drawing)
    self->write (path, grid, origin, g_string_append_c (text, '\t'));
  if (cost != NULL)
    g_string_append_printf (text, "\t%s", cost);
  g_string_append_c (text, '\n');
  if (is_drawing)
    {
      self->write (path, grid, origin, text);
      g_string_append (text, "\n\n");
    }
}
