/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/text/maze-captions.h"

#include "core/maze-limits.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_LABELLED_BYTES 65536
#define MAX_NAME_BYTES 80

/* What follows a label: two numbers, and no third, each of which may have a name such as x. */
#define LABELLED_PAIR                                                                              \
  "[a-z_]{0,9}(?:\\[2?\\])?[\"' ]*[:=]?[ ({[]*(?:([a-z]{1,3}) *[:=] *)?(\\d{1,5})(?: *, *| +)"     \
  "(?:[a-z]{1,6} *[:=] *)?(\\d{1,5})\\b(?! *,? *\\d)"

typedef struct
{
  int values[2 * MAZE_FEW_NUMBERS];
  guint length;
  guint n_on_last_line;
  guint end; /* the row after them */
} Numbers;

static gboolean
fits (int first, int second, int rows, int columns)
{
  return (first == rows && second == columns) || (first + 2 == rows && second + 2 == columns) ||
         (2 * first + 1 == rows && 2 * second + 1 == columns);
}

gboolean
maze_captions_fit (const MazeCaptions *self, int rows, int columns)
{
  return self->has_size && (fits (self->size[0], self->size[1], rows, columns) ||
                            fits (self->size[1], self->size[0], rows, columns));
}

static gboolean
is_caption (const MazeTable *table, guint row)
{
  const MazeRow *found = maze_table_get_row (table, row);

  return found->width == 0 || maze_line_is_few_numbers (found->line);
}

/* Takes whole lines, until there are enough. */
static Numbers
collect (const MazeTable *table, guint first, guint end, guint enough)
{
  Numbers numbers = { .end = first };

  for (guint row = first; row < end && numbers.length < enough && is_caption (table, row); row++)
    if (maze_table_get_row (table, row)->width > 0)
      {
        numbers.n_on_last_line =
            maze_line_read_numbers (maze_table_get_row (table, row)->line,
                                    numbers.values + numbers.length, MAZE_FEW_NUMBERS);
        numbers.length += numbers.n_on_last_line;
        numbers.end = row + 1;
      }
  return numbers;
}

static Numbers
collect_above (const MazeTable *table, guint first)
{
  guint top = first;

  while (top > 0 && first - top < MAZE_FEW_NUMBERS && is_caption (table, top - 1))
    top--;
  return collect (table, top, first, MAZE_FEW_NUMBERS);
}

/* Two positions on one line, perhaps after another number, or on two lines; or else no numbers.
 * More lines like them show that they begin another matrix. */
static Numbers
collect_ends (const MazeTable *table, guint first)
{
  Numbers ends = collect (table, first, table->rows->len, 4);
  Numbers next = collect (table, ends.end, table->rows->len, 1);
  guint n_last = ends.n_on_last_line;
  int most = 0;

  for (guint i = 0; i < ends.length; i++)
    most = MAX (most, ends.values[i]);
  if (most > 1 && (next.length != n_last || n_last == 2) &&
      ((ends.length == 4 && n_last % 2 == 0) || (ends.length == 5 && n_last == 5)))
    return ends;
  return (Numbers){ { 0 } };
}

guint
maze_captions_find_height (const MazeTable *table, guint first, int width)
{
  Numbers above = collect_above (table, first);

  /* Three are a count and a size, or a size and one more number. */
  if (above.length == 3 && above.values[2] == width)
    return above.values[1];
  if (above.length >= 2 && above.values[1] == width)
    return above.values[0];
  if (above.length == 0 || above.values[0] != width)
    return 0;
  return above.values[above.length % 2 == 0];
}

gboolean
maze_captions_are_ends (const MazeTable *table, guint first, guint end)
{
  Numbers below = collect_ends (table, first);

  return below.length == 4 && below.end == end;
}

static void
set_size (MazeCaptions *self, int first, int second)
{
  self->has_size = TRUE;
  self->size[0] = first;
  self->size[1] = second;
}

/* Returns how many of the numbers there are up to the end of the size, or 0 if none fits. */
static guint
find_size (MazeCaptions *self, const Numbers *numbers, int rows, int columns)
{
  /* One number is the side of a square, unless it is half of a pair. */
  guint least = numbers->length == 2 && numbers->n_on_last_line == 2 ? 2 : 1;

  for (guint length = 2; length >= least; length--)
    for (guint i = 0; i + length <= numbers->length; i++)
      {
        set_size (self, numbers->values[i], numbers->values[i + length - 1]);
        if (maze_captions_fit (self, rows, columns))
          return i + length;
      }
  self->has_size = FALSE;
  return 0;
}

/* A pair that is right about one side, or past all limits, was meant as the size. */
static void
find_wrong_size (MazeCaptions *self, const Numbers *numbers, int rows, int columns)
{
  if (numbers->length < 2)
    return;

  /* An odd number out is how many mazes there are, if it has a line of its own. */
  const int *pair = numbers->values + (numbers->length == 3 && numbers->n_on_last_line == 2);

  if (pair[0] == rows || pair[1] == columns || pair[0] == columns || pair[1] == rows ||
      MIN (pair[0], pair[1]) > MAZE_MAX_SIDE)
    set_size (self, pair[0], pair[1]);
}

static void
set_ends (MazeCaptions *self, const int *values, guint n_ends, int likely_origin)
{
  for (guint i = 0; i < n_ends; i++)
    {
      self->has_end[i] = TRUE;
      self->ends[i] = (MazePosition){ values[2 * i], values[2 * i + 1] };
    }
  self->likely_origin = likely_origin;
}

void
maze_captions_read_numbers (MazeCaptions *self, const MazeTable *table, guint first, guint end,
                            int rows, int columns)
{
  Numbers above = collect_above (table, first);
  Numbers below = collect_ends (table, end);
  guint n_used = find_size (self, &above, rows, columns);
  guint n_left = above.length - n_used;

  if (n_used == 0 && above.length != 4)
    find_wrong_size (self, &above, rows, columns);
  self->has_levels = n_used > 0 && above.length == 3 && above.n_on_last_line == 3;
  self->is_across_first |= n_used > 0 && !fits (self->size[0], self->size[1], rows, columns);

  /* Online judges count from 1, and programmers from 0. */
  if (n_left == 4)
    set_ends (self, above.values + n_used, 2, 0);
  else if (n_used == 6 && above.length == 6)
    set_ends (self, above.values, 2, 0);
  else if (below.length > 0)
    set_ends (self, below.values + below.length - 4, 2, 1);
  else if (n_used > 0 && n_left == 2)
    set_ends (self, above.values + n_used, 1, 1);
}

void
maze_captions_read_labels (MazeCaptions *self, GBytes *text)
{
  static const char *const labels[] = {
    "(?:\\b(?:start|entrance|entry|source|src)|入口|起点|起點)",
    "(?:\\b(?:end|exit|goal|finish|target|dest)|出口|终点|終點)"
  };
  gsize size;
  const char *data = g_bytes_get_data (text, &size);

  for (guint i = 0; i < G_N_ELEMENTS (labels) && size <= MAX_LABELLED_BYTES; i++)
    {
      g_autofree char *pattern = g_strconcat (labels[i], LABELLED_PAIR, NULL);
      g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
      g_autoptr (GMatchInfo) match = NULL;

      if (!g_regex_match_full (regex, data, (gssize) size, 0, 0, &match, NULL))
        continue;

      g_autofree char *axis = g_match_info_fetch (match, 1);
      g_autofree char *first = g_match_info_fetch (match, 2);
      g_autofree char *second = g_match_info_fetch (match, 3);

      self->is_across_first = g_ascii_tolower (*axis) == 'x';

      /* With two of them, there is no telling which goes with which maze. */
      self->has_end[i] = !g_match_info_next (match, NULL);
      self->ends[i] = (MazePosition){ (int) g_ascii_strtoll (first, NULL, 10),
                                      (int) g_ascii_strtoll (second, NULL, 10) };
    }
}

gboolean
maze_captions_name_maze (const char *start, const char *end)
{
  const char *from = end - MIN (end - start, MAX_NAME_BYTES);
  g_autofree char *words = g_strndup (from, end - from);

  return g_regex_match_simple (
      "(maze|lab[yie]r|migong|\\bmg\\b|(?<!bit|key)map|grid|迷宫|迷宮|地图)[^;=\\n]*[=:][^;]*$",
      words, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* One way to count the positions. */
typedef struct
{
  MazePosition ends[2];
  int n_on_edge; /* -1 if they are not on the floor */
} Placing;

static Placing
try_placing (const MazeCaptions *self, const gboolean *is_wanted, const MazeGrid *grid, int pitch,
             gboolean is_across_first, int origin)
{
  Placing placing = { 0 };

  for (guint i = 0; i < 2; i++)
    {
      int first = pitch * (CLAMP (self->ends[i].row, -1, 2 * MAZE_MAX_SIDE) - origin) + pitch / 2;
      int second =
          pitch * (CLAMP (self->ends[i].column, -1, 2 * MAZE_MAX_SIDE) - origin) + pitch / 2;
      MazePosition at =
          is_across_first ? (MazePosition){ second, first } : (MazePosition){ first, second };

      if (!is_wanted[i])
        continue;
      if (maze_grid_get (grid, at) != MAZE_TILE_FLOOR ||
          (i == 1 && is_wanted[0] && maze_position_equal (at, placing.ends[0])))
        return (Placing){ .n_on_edge = -1 };
      placing.ends[i] = at;
      placing.n_on_edge += (at.row < pitch || at.row >= grid->rows - pitch) +
                           (at.column < pitch || at.column >= grid->columns - pitch);
    }
  return placing;
}

static void
mark (const Placing *placing, const gboolean *is_wanted, MazeReading *reading, MazeGrid *grid)
{
  const MazePosition *ends = placing->ends;

  if (is_wanted[0])
    {
      maze_grid_set (grid, maze_grid_index (grid, ends[0]), MAZE_TILE_ENTRANCE);
      maze_reading_note_positions (reading, N_ ("The file puts the entrance at %d,%d."), &ends[0],
                                   1);
    }
  if (is_wanted[1])
    {
      maze_grid_set (grid, maze_grid_index (grid, ends[1]), MAZE_TILE_EXIT);
      maze_reading_note_positions (reading, N_ ("The file puts the exit at %d,%d."), &ends[1], 1);
    }
}

/* Then they are something else, such as pixels or a time limit. */
static gboolean
are_far_outside (const MazeCaptions *self, const MazeGrid *grid)
{
  for (guint i = 0; i < 2; i++)
    if (self->has_end[i] &&
        MAX (self->ends[i].row, self->ends[i].column) > 2 * MAX (grid->rows, grid->columns))
      return TRUE;
  return FALSE;
}

gboolean
maze_captions_place_ends (const MazeCaptions *self, MazeReading *reading, MazeGrid *grid, int pitch)
{
  const gboolean is_wanted[] = { self->has_end[0] && grid->entrances->len == 0,
                                 self->has_end[1] && grid->exits->len == 0 };

  if ((!is_wanted[0] && !is_wanted[1]) || (!self->is_origin_sure && are_far_outside (self, grid)))
    return TRUE;
  for (int turn = 0; turn < (self->is_order_sure ? 1 : 2); turn++)
    {
      gboolean is_across_first = self->is_across_first ^ turn;
      Placing from[] = { try_placing (self, is_wanted, grid, pitch, is_across_first, 0),
                         try_placing (self, is_wanted, grid, pitch, is_across_first, 1) };

      /* Ends tend to be at the edge. */
      int origin = from[0].n_on_edge == from[1].n_on_edge ? self->likely_origin
                                                          : from[1].n_on_edge > from[0].n_on_edge;

      if (self->is_origin_sure && from[self->likely_origin].n_on_edge >= 0)
        origin = self->likely_origin;
      if (from[origin].n_on_edge < 0)
        continue;
      mark (&from[origin], is_wanted, reading, grid);
      if (from[!origin].n_on_edge >= 0 && !self->is_origin_sure)
        maze_reading_note (reading,
                           N_ ("Its positions were counted from %d; they could also count "
                               "from %d."),
                           origin, !origin);
      return TRUE;
    }
  return FALSE;
}
