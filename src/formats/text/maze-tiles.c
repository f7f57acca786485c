/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/text/maze-tiles.h"

#include "formats/maze-end-guess.h"
#include "formats/text/maze-cost-legend.h"
#include "formats/text/maze-legend.h"

#include <glib/gi18n.h>
#include <string.h>

/* A table with more is one of data, and so is one in which few come again. */
#define MAX_SYMBOLS 13

/* A line of more digits, with nothing between them, is a maze that lost its line ends. */
#define MAX_PACKED_ROW 24

/* What tells a list of records, and the matrix of a graph, from a maze. */
#define MAX_ASPECT 16
#define LEAST_GRAPH_SIDE 5

/* A maze that begins by here, under its size, is the first case of an exercise. */
#define FIRST_CASE_LINE 3

/* All that a maze of one row or one column may be made of. */
#define PLAIN_SYMBOLS "#.SGE0123"

typedef struct
{
  const MazeTable *table;
  int rows;
  int columns;
  guint counts[MAZE_N_CODES];
  gboolean ends_in_floor; /* which is blank, so that rows may be short */
  GArray *symbols;        /* MazeSymbol */
  guint8 codes[MAZE_N_CODES];
} Tiles;

int
maze_tiles_count_columns (const MazeTable *table)
{
  int columns = 0;

  for (guint row = 0; row < table->rows->len; row++)
    columns = MAX (columns, maze_table_get_row (table, row)->width);
  return columns;
}

static void
count_symbols (Tiles *self)
{
  guint n_plain = 0;

  for (int row = 0; row < self->rows; row++)
    maze_table_count_row (self->table, row, self->counts);

  /* With one kind of wall and nothing else, the floor is what is missing. */
  for (guint code = MAZE_CODE_WORD + 1; code < MAZE_N_CODES; code++)
    {
      const char *name = maze_table_get_name (self->table, code);

      if (self->counts[code] > 0 && !maze_symbol_is_mark (name, self->counts[code]))
        n_plain += 1 + (g_ascii_isdigit (*name) || maze_symbol_is_among (name, ".-"));
    }
  self->ends_in_floor = self->counts[MAZE_CODE_BLANK] > 0 || n_plain < 2;
}

/* Fails if there are too many. Words are left out, as they are faults. */
static gboolean
list_symbols (Tiles *self, guint most)
{
  for (int row = 0; row < self->rows && self->ends_in_floor; row++)
    self->counts[MAZE_CODE_BLANK] += self->columns - maze_table_get_row (self->table, row)->width;
  for (guint code = MAZE_CODE_WORD + 1; code < MAZE_N_CODES; code++)
    if (self->counts[code] > 0)
      {
        MazeSymbol symbol = { .count = self->counts[code] };

        if (self->symbols->len == most)
          return FALSE;
        g_strlcpy (symbol.text, maze_table_get_name (self->table, code), sizeof symbol.text);
        self->codes[self->symbols->len] = code;
        g_array_append_val (self->symbols, symbol);
      }
  return self->symbols->len > 0;
}

static void
check_rows (const Tiles *self, MazeProposal *proposal)
{
  int usual = maze_table_find_usual_width (self->table, 0, self->rows);
  int n_usual = 0;
  int n_damaged = 0;

  for (int i = 0; i < self->rows; i++)
    {
      const MazeRow *row = maze_table_get_row (self->table, i);
      const guint8 *codes = maze_table_get_codes (self->table, i);
      const guint8 *word =
          self->counts[MAZE_CODE_WORD] > 0 ? memchr (codes, MAZE_CODE_WORD, row->width) : NULL;
      gboolean is_damaged = word != NULL || (!self->ends_in_floor && row->width != usual);

      n_usual += row->width == usual;
      n_damaged += is_damaged;
      if (row->width > usual && proposal->odd_line == 0)
        proposal->odd_line = row->line.number;
      if (!is_damaged || proposal->fault != NULL)
        continue;
      if (word != NULL)
        maze_fail_at_line (&proposal->fault, row->line.number,
                           _ ("Value %d of this row is neither one character nor a small whole "
                              "number"),
                           (int) (word - codes) + 1);
      else
        maze_fail_row_length (&proposal->fault, row->line.number, row->width, usual);
    }
  proposal->flaws[MAZE_FLAW_RAGGED] = 2 * n_usual <= self->rows && self->rows > 1;
  proposal->flaws[MAZE_FLAW_OVERHANG] =
      self->ends_in_floor && self->columns > usual && 4 * n_usual >= 3 * self->rows;
  proposal->flaws[MAZE_FLAW_SCRAP] |=
      2 * n_damaged > self->rows || (int) self->counts[MAZE_CODE_WORD] > self->columns;
}

static void
check_size (Tiles *self, const MazeCaptions *captions, MazeProposal *proposal)
{
  const int *size = captions->size;

  if (!captions->has_size)
    return;
  if (self->ends_in_floor && size[0] == self->rows && size[1] > self->columns &&
      maze_grid_check_size (size[0], size[1], NULL))
    self->columns = size[1];
  proposal->has_its_size = maze_captions_fit (captions, self->rows, self->columns);
  proposal->flaws[MAZE_FLAW_ROWS_LEFT_OUT] &= !proposal->has_its_size;
  proposal->flaws[MAZE_FLAW_EXCERPT] &=
      !proposal->has_its_size || proposal->first_line > FIRST_CASE_LINE;
  if (proposal->has_its_size || proposal->fault != NULL ||
      !maze_grid_check_size (MAX (size[0], 1), MAX (size[1], 1), &proposal->fault))
    return;
  if (size[1] == self->columns && size[0] > self->rows)
    maze_fail_cut_off (&proposal->fault, proposal->last_line, self->rows, size[0]);
  else
    proposal->flaws[MAZE_FLAW_WRONG_SIZE] = 1;
}

/* Whether each symbol is plain, or else at least has a custom. */
static gboolean
are_familiar (const Tiles *self, const char *plain, gboolean takes_customs)
{
  for (guint i = 0; i < self->symbols->len; i++)
    {
      const char *name = maze_table_get_name (self->table, self->codes[i]);

      if (!maze_symbol_is_among (name, plain) &&
          (!takes_customs || (maze_symbol_rate_as_wall (name) == MAZE_ROLE_UNKNOWN &&
                              maze_symbol_find_usual_end (name) == MAZE_TILE_FLOOR)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_adjacency_matrix (const Tiles *self)
{
  if (self->rows != self->columns || self->rows < LEAST_GRAPH_SIDE)
    return FALSE;
  for (int row = 0; row < self->rows; row++)
    for (int column = 0; column <= row; column++)
      if (maze_table_get (self->table, row, column) !=
          (column == row ? '0' : maze_table_get (self->table, column, row)))
        return FALSE;
  return TRUE;
}

/* Any word is a row of letters, any list a column, and any list of positions two columns. */
static void
check_shape (const Tiles *self, gsize text_size, MazeProposal *proposal)
{
  gboolean is_most = 2 * proposal->n_explained >= text_size;
  gboolean is_alone = is_most && !proposal->flaws[MAZE_FLAW_TEXT_LEFT_OUT];
  int side = MIN (self->rows, self->columns);
  gboolean is_scrap = self->symbols->len == 1 && !is_most;

  if (proposal->reading->hints->wall != NULL || proposal->reading->hints->has_costs)
    return;
  if (side == 1)
    is_scrap = !are_familiar (self, PLAIN_SYMBOLS, FALSE) || !(is_alone || proposal->has_its_size);
  else if (side == 2)
    is_scrap |= !are_familiar (self, is_alone ? PLAIN_SYMBOLS : NULL, TRUE);
  proposal->flaws[MAZE_FLAW_SCRAP] |= is_scrap;
  proposal->flaws[MAZE_FLAW_ONE_LINE] = side == 1 && !self->table->is_separated &&
                                        self->columns > MAX_PACKED_ROW && self->counts['0'] > 0;
  proposal->flaws[MAZE_FLAW_LIST] |=
      side > 1 && self->table->is_separated && self->symbols->len == 2 &&
      (self->rows > MAX_ASPECT * self->columns || is_adjacency_matrix (self));
}

static MazeEdge
survey_edge (const Tiles *self)
{
  guint counts[MAZE_N_CODES] = { 0 };
  MazeEdge edge = { NULL };

  if (MIN (self->rows, self->columns) < 3)
    return edge;
  for (int row = 0; row < self->rows; row++)
    for (int column = 0; column < self->columns;
         column += row == 0 || row == self->rows - 1 ? 1 : self->columns - 1)
      counts[maze_table_get (self->table, row, column)]++;
  for (guint code = 0; code < MAZE_N_CODES; code++)
    if (100 * (int) counts[code] >= MAZE_LEAST_FRAME_PERCENT * 2 * (self->rows + self->columns - 2))
      edge.frame = maze_table_get_name (self->table, code);
    else
      edge.has_gaps |= counts[code] > 0 && self->counts[code] > 1;
  return edge;
}

static MazeGrid *
paint (const Tiles *self, const GArray *legend)
{
  MazeGrid *grid = maze_grid_new (self->rows, self->columns);
  guint8 tiles[MAZE_N_CODES] = { [MAZE_CODE_BLANK] = MAZE_TILE_FLOOR };

  for (guint i = 0; i < legend->len; i++)
    tiles[self->codes[i]] = g_array_index (legend, MazeSymbol, i).tile;
  for (int row = 0; row < self->rows; row++)
    {
      const guint8 *restrict codes = maze_table_get_codes (self->table, row);
      int width = MIN (maze_table_get_row (self->table, row)->width, self->columns);
      guint8 *restrict to = maze_grid_row (grid, row);

      /* A new grid is all walls. A vectorised pass for each other symbol beats a table. */
      for (guint i = 0; i < legend->len; i++)
        {
          guint8 code = self->codes[i];
          guint8 tile = tiles[code];

          for (int column = 0; column < width && tile != MAZE_TILE_WALL; column++)
            to[column] |= codes[column] == code ? tile : 0;
        }
      memset (to + width, tiles[MAZE_CODE_BLANK], self->columns - width);
    }
  maze_grid_find_ends (grid);
  return grid;
}

static void
lay_ground (const Tiles *self, MazeProposal *proposal)
{
  const GArray *legend = proposal->reading->symbols;
  guint8 grounds[MAZE_N_CODES] = { 0 };
  int stray = -1;

  for (guint i = 0; i < legend->len; i++)
    {
      grounds[self->codes[i]] = g_array_index (legend, MazeSymbol, i).ground;
      if (g_str_equal (g_array_index (legend, MazeSymbol, i).text, proposal->stray_symbol))
        stray = self->codes[i];
    }
  for (MazePosition at = { 0 }; at.row < self->rows; at.row++)
    for (at.column = 0; at.column < self->columns; at.column++)
      {
        guint8 code = maze_table_get (self->table, at.row, at.column);

        if (grounds[code] > 1)
          maze_grid_set_ground (proposal->grid, maze_grid_index (proposal->grid, at),
                                grounds[code]);
        if (code == stray && proposal->fault == NULL)
          maze_fail_at_line (
              &proposal->fault, maze_table_get_row (self->table, at.row)->line.number,
              _ ("A cost must be from 1 to 9, not %s; if that is a wall, name it as one"),
              proposal->stray_symbol);
      }
}

static void
find_ends (const Tiles *self, const MazeCaptions *captions, MazeProposal *proposal)
{
  MazeGrid *grid = proposal->grid;
  gboolean has_frame = maze_grid_has_frame (grid);

  proposal->flaws[MAZE_FLAW_UNPLACED_ENDS] =
      !maze_captions_place_ends (captions, proposal->reading, grid, 1);
  proposal->has_marks = grid->entrances->len > 0 && grid->exits->len > 0;

  /* Textbooks close the frame of a matrix, and walk between the corners inside it. */
  if (!maze_grid_is_closed (grid) || grid->entrances->len + grid->exits->len > 0 ||
      !g_ascii_isdigit (self->codes[0]) ||
      !maze_guess_ends_at (proposal->reading, grid, (MazePosition){ 1, 1 },
                           (MazePosition){ grid->rows - 2, grid->columns - 2 }))
    maze_guess_ends (proposal->reading, grid, has_frame);
}

void
maze_propose_tiles (MazeJudge *judge, const MazeProposal *base, const MazeTable *table,
                    const MazeCaptions *captions)
{
  g_autoptr (GArray) symbols = g_array_new (FALSE, FALSE, sizeof (MazeSymbol));
  g_autoptr (MazeProposal) shared = maze_proposal_copy (base);
  Tiles self = { table, (int) table->rows->len, maze_tiles_count_columns (table),
                 .symbols = symbols };
  g_autoptr (GError) excess = NULL;
  const MazeDialect *dialect;
  gboolean has_costs = base->reading->hints->has_costs;
  int least_cost = G_MAXINT;

  if (self.columns == 0)
    return;
  count_symbols (&self);
  check_rows (&self, shared);
  check_size (&self, captions, shared);
  if (!list_symbols (&self, has_costs ? MAZE_N_CODES : MAX_SYMBOLS) ||
      (!has_costs && !maze_symbols_look_like_costs (symbols) && (int) symbols->len > MAZE_N_TILES &&
       3 * (gsize) symbols->len > (gsize) self.rows * self.columns))
    return;
  check_shape (&self, judge->text_size, shared);
  if (!maze_grid_check_size (self.rows, self.columns, &excess))
    {
      g_clear_error (&shared->fault);
      shared->fault = g_steal_pointer (&excess);
      memset (shared->flaws, 0, sizeof shared->flaws);
      shared->flaws[MAZE_FLAW_SCRAP] =
          symbols->len > MAZE_N_TILES ||
          maze_symbol_rate_as_wall (maze_table_get_name (table, maze_table_get (table, 0, 0))) ==
              MAZE_ROLE_PUNCTUATION;
      maze_error_add_place (&shared->fault, shared->last_line, 0);
      maze_judge_hear (judge, g_steal_pointer (&shared));
      return;
    }

  g_autoptr (GPtrArray) legends =
      maze_propose_legends (shared, symbols, survey_edge (&self), &dialect);

  if (dialect != NULL && dialect->is_as_wide_as_first_row)
    {
      self.columns = MAX (maze_table_get_row (table, 0)->width, 1);
      ((MazeProposal *) legends->pdata[0])->flaws[MAZE_FLAW_OVERHANG] = 0;
    }
  for (guint i = 0; i < legends->len; i++)
    least_cost = MIN (least_cost, maze_judge_count_cost (legends->pdata[i]));
  while (legends->len > 0)
    {
      g_autoptr (MazeProposal) proposal = g_ptr_array_steal_index (legends, 0);

      if (maze_judge_count_cost (proposal) >= least_cost + MAZE_JUDGE_REACH)
        continue;
      proposal->grid = paint (&self, proposal->reading->symbols);
      if (maze_reading_has_costs (proposal->reading) || has_costs)
        lay_ground (&self, proposal);
      find_ends (&self, captions, proposal);
      maze_judge_hear (judge, g_steal_pointer (&proposal));
    }
}
