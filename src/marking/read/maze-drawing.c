/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "marking/read/maze-drawing.h"

#include <string.h>

#define SEPARATORS " \t,[]{}"

/* With fewer, any lines of numbers might pass for the maze. */
#define LEAST_WALLS 4

/* What a word of several characters, such as -1, counts as: a character for private use. */
#define FIRST_WORD_SYMBOL 0xf0000
#define N_WORD_SYMBOLS 0xfffd

/* Each reads the symbol of one tile, and returns what follows; or NULL at the end of the line. */
typedef const char *(*Cutter) (const char *text, gunichar *symbol);

static const char *
cut_character (const char *text, gunichar *symbol)
{
  *symbol = g_utf8_get_char (text);
  return *text != '\0' ? g_utf8_next_char (text) : NULL;
}

static const char *
cut_word (const char *text, gunichar *symbol)
{
  const char *word = text + strspn (text, SEPARATORS);
  const char *end = word + strcspn (word, SEPARATORS);
  guint hash = 0;

  for (const char *at = word; at < end; at++)
    hash = hash * 31 + (guint8) *at;
  *symbol = g_utf8_next_char (word) >= end ? g_utf8_get_char (word)
                                           : FIRST_WORD_SYMBOL + hash % N_WORD_SYMBOLS;
  return end > word ? end : NULL;
}

/* In a Chinese terminal a tile is one wide character, or two narrow ones. */
static const char *
cut_two_columns (const char *text, gunichar *symbol)
{
  const char *rest = cut_character (text, symbol);

  if (rest == NULL || *symbol >= 0x80 || *rest == '\0' || (guint8) *rest >= 0x80)
    return rest;
  if (*symbol == ' ')
    *symbol = (guint8) *rest;
  return rest + 1;
}

/* Fails unless the line has a symbol for each column and for the frame. row may be NULL. */
static gboolean
cut_row (const char *text, Cutter cut, int columns, int frame, gunichar *row)
{
  gunichar symbol;

  text += strspn (text, "\t");
  for (int column = -frame; column < columns + frame; column++)
    {
      text = cut (text, &symbol);
      if (text == NULL)
        return FALSE;
      if (row != NULL && column >= 0 && column < columns)
        row[column] = symbol;
    }
  return text[strspn (text, SEPARATORS ";")] == '\0';
}

/* Boyer and Moore's vote, which finds a symbol that more than half of the walls have. */
static gunichar
elect_wall (const gunichar *symbols, const MazeGrid *grid)
{
  gunichar leader = 0;
  gsize lead = 0;

  for (gsize i = 0; i < grid->n_indices; i++)
    if (grid->tiles[i] == MAZE_TILE_WALL)
      {
        if (lead == 0)
          leader = symbols[i];
        lead += symbols[i] == leader ? 1 : -1;
      }
  return leader;
}

/* A few walls may be drawn over, by a path that is wrong. */
static gboolean
shows_grid (const MazeDrawing *self, const MazeGrid *grid)
{
  gsize n_walls = 0;
  gsize n_shown = 0;
  gboolean names_ends = grid->entrances->len > 0;

  for (gsize i = 0; i < grid->n_indices; i++)
    {
      gboolean is_shown = self->symbols[i] == self->wall;

      if (grid->tiles[i] == MAZE_TILE_FLOOR && is_shown)
        return FALSE;
      if (grid->tiles[i] == MAZE_TILE_ENTRANCE || grid->tiles[i] == MAZE_TILE_EXIT)
        names_ends &= self->symbols[i] == (grid->tiles[i] == MAZE_TILE_EXIT ? 'G' : 'S');
      n_walls += grid->tiles[i] == MAZE_TILE_WALL;
      n_shown += grid->tiles[i] == MAZE_TILE_WALL && is_shown;
    }
  return 4 * n_shown >= 3 * n_walls && (n_walls >= LEAST_WALLS || names_ends);
}

static MazeDrawing *
read_as (const MazeTranscript *transcript, guint first, const MazeGrid *grid, Cutter cut, int frame)
{
  guint n_lines = grid->rows + 2 * frame;

  if (first + n_lines > transcript->lines->len)
    return NULL;
  for (guint i = first; i < first + n_lines; i++)
    if (!cut_row (maze_transcript_get (transcript, i)->text, cut, grid->columns, frame, NULL))
      return NULL;

  g_autoptr (MazeDrawing) self = g_new (MazeDrawing, 1);

  self->symbols = g_new0 (gunichar, grid->n_indices);
  self->n_lines = n_lines;
  for (int row = 0; row < grid->rows; row++)
    cut_row (maze_transcript_get (transcript, first + frame + row)->text, cut, grid->columns, frame,
             self->symbols + maze_grid_index (grid, (MazePosition){ row, 0 }));
  self->wall = elect_wall (self->symbols, grid);
  return shows_grid (self, grid) ? g_steal_pointer (&self) : NULL;
}

MazeDrawing *
maze_drawing_read (const MazeTranscript *transcript, guint first, const MazeGrid *grid)
{
  static const Cutter cutters[] = { cut_character, cut_word, cut_two_columns };
  MazeDrawing *self = NULL;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (cutters) && self == NULL; i++)
    self = read_as (transcript, first, grid, cutters[i / 2], (int) i % 2);
  return self;
}

void
maze_drawing_free (MazeDrawing *self)
{
  g_free (self->symbols);
  g_free (self);
}
