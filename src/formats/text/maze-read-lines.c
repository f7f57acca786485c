/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A line of text for each row: character grids, matrices and CSV, among titles, sizes and remarks.
 */

#include "formats/text/maze-customs.h"
#include "formats/text/maze-cut.h"
#include "formats/text/maze-family.h"
#include "formats/text/maze-layout.h"
#include "formats/text/maze-text-readers.h"
#include "formats/text/maze-tiles.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_FAMILIES 8

typedef struct
{
  MazeJudge *judge;
  GBytes *text;
  MazeCaptions labels;
  MazeTable *table;
  GArray *matrices; /* MazeBlock, in numbers of lines: what is surely values, and no characters */
  gsize n_matrix_bytes;
} Reader;

static MazeLine
get_line (const Reader *self, guint row)
{
  return maze_table_get_row (self->table, row)->line;
}

static gboolean
has_delimiter (MazeLine line, const char *delimiters)
{
  for (; *delimiters != '\0'; delimiters++)
    if (memchr (line.start, *delimiters, maze_line_chomp (line).length) != NULL)
      return TRUE;
  return FALSE;
}

static const char *
name_format (const MazeTable *rows)
{
  if (rows->is_separated && has_delimiter (maze_table_get_row (rows, 0)->line, ",;"))
    return "csv";
  return g_ascii_isdigit (*maze_table_get_name (rows, maze_table_get (rows, 0, 0))) ? "matrix"
                                                                                    : "grid";
}

/* Whether a word stands above each column, as in a table of data. */
static gboolean
has_headings (const Reader *self, MazeBlock block)
{
  return self->table->is_separated && block.first > 0 &&
         maze_table_get_row (self->table, block.first - 1)->width == block.width &&
         has_delimiter (get_line (self, block.first - 1), ",;\t") &&
         !maze_line_is_few_numbers (get_line (self, block.first - 1));
}

/* Says what the text around a candidate leaves unexplained. */
static void
account_for_text (const Reader *self, const MazeFamily *family, MazeCandidate candidate,
                  MazeProposal *base)
{
  MazeBlock block = candidate.block;
  MazeLine first = get_line (self, block.first);
  gboolean has_seam = candidate.seam != MAZE_NO_ROW;
  gboolean has_others = candidate.other_row != MAZE_NO_ROW;

  maze_proposal_cover (base, self->text, first, get_line (self, block.end - 1),
                       family->n_rows - (block.end - block.first));
  base->n_explained = family->n_bytes;
  base->flaws[MAZE_FLAW_LIST] = has_headings (self, block);
  base->flaws[MAZE_FLAW_SEAM] = has_seam;
  base->flaws[MAZE_FLAW_ROWS_LEFT_OUT] = has_others && !candidate.stands_apart;
  if (has_seam || has_others)
    base->odd_line = get_line (self, has_seam ? candidate.seam : candidate.other_row).number;

  /* Short rows of digits pass for captions, which are left out without a word. */
  if (has_others && !base->flaws[MAZE_FLAW_TEXT_LEFT_OUT])
    maze_reading_note (base->reading, N_ ("The text from line %u on was left out."),
                       base->odd_line);

  /* A string of many lines in a program is as good as an array. */
  if (base->flaws[MAZE_FLAW_EXCERPT] &&
      maze_captions_name_maze (g_bytes_get_data (self->text, NULL), first.start))
    {
      base->flaws[MAZE_FLAW_EXCERPT] = 0;
      base->flaws[MAZE_FLAW_UNNAMED_ARRAY] = 1;
    }
}

static void
propose (const Reader *self, const MazeFamily *family, MazeCandidate candidate)
{
  MazeBlock block = candidate.block;
  g_autoptr (MazeProposal) base = maze_proposal_new (self->judge->hints, NULL);
  g_autoptr (MazeTable) rows = maze_table_slice (self->table, block.first, block.end);
  MazeCaptions captions = self->labels;

  maze_layout_tidy (rows, base->reading);
  base->reading->format = name_format (rows);
  maze_captions_read_numbers (&captions, self->table, block.first, block.end, (int) rows->rows->len,
                              maze_tiles_count_columns (rows));
  account_for_text (self, family, candidate, base);
  if (captions.has_levels && candidate.is_followed)
    maze_fail_at_line (&base->fault, base->odd_line,
                       _ ("Another level seems to begin here, but the levels do not have the size "
                          "that is given above them"));
  else if (maze_table_is_full (self->table) && block.end == self->table->rows->len &&
           !maze_grid_check_size (block.end, 1, &base->fault))
    maze_error_add_place (&base->fault, base->last_line, 0);
  maze_propose_tiles (self->judge, base, rows, &captions);
}

/* Blanks separate only where there is more than one symbol to keep apart: otherwise they are the
 * floor between walls. Sets is_sure if the rows cannot be characters either. */
static gboolean
could_be_values (const Reader *self, MazeBlock block, gboolean *is_sure)
{
  guint counts[MAZE_N_CODES] = { 0 };
  gboolean is_regular = TRUE;
  guint n_kinds = 0;

  for (guint row = block.first; row < block.end; row++)
    {
      int width = maze_table_get_row (self->table, row)->width;

      maze_table_count_row (self->table, row, counts);
      is_regular &= width == block.width || width == 0;
    }
  for (guint code = MAZE_CODE_WORD + 1; code < MAZE_N_CODES; code++)
    n_kinds += counts[code] > 0 && code != MAZE_CODE_BLANK &&
               !maze_symbol_is_mark (maze_table_get_name (self->table, code), counts[code]);

  gboolean has_digits = g_ascii_isdigit (block.commonest);
  gboolean is_delimited = has_delimiter (get_line (self, block.end - 1), ",;\t");

  *is_sure = is_delimited || is_regular || has_digits;
  return block.width > 1 && (is_delimited || n_kinds > 1 || (has_digits && is_regular));
}

static gboolean
is_in_matrix (const Reader *self, MazeBlock block)
{
  for (guint i = 0; i < self->matrices->len; i++)
    {
      MazeBlock lines = g_array_index (self->matrices, MazeBlock, i);

      if (get_line (self, block.first).number + MAZE_MAX_SIZE_LINES >= lines.first &&
          get_line (self, block.end - 1).number < lines.end + MAZE_MAX_SIZE_LINES &&
          2 * (lines.end - lines.first) > block.end - block.first)
        return TRUE;
    }
  return FALSE;
}

/* Whether family could be what the table takes it for. */
static gboolean
admit (Reader *self, const MazeFamily *family)
{
  gboolean is_sure;

  if (!self->table->is_separated)
    return !is_in_matrix (self, family->chosen);
  if (!could_be_values (self, family->chosen, &is_sure))
    return FALSE;

  /* Pairs may be the size and the ends of a maze of characters. */
  if (is_sure && (family->chosen.width > 2 || 2 * family->n_bytes > self->judge->text_size))
    {
      gboolean is_dense = 3 * family->n_rows >= 2 * (family->all.end - family->all.first);
      MazeBlock rows = is_dense ? family->all : family->chosen;
      MazeBlock lines = { get_line (self, rows.first).number,
                          get_line (self, rows.end - 1).number + 1 };

      g_array_append_val (self->matrices, lines);
      self->n_matrix_bytes += family->n_bytes;
    }
  return TRUE;
}

static void
propose_cut (Reader *self, MazeTable *(*cut) (GBytes *text))
{
  g_autoptr (MazeTable) table = cut (self->text);
  g_autoptr (GArray) blocks = maze_blocks_find (table);

  self->table = table;
  for (guint i = 0; i < MAX_FAMILIES && blocks->len > 0; i++)
    {
      MazeFamily family = maze_family_take (table, blocks);
      MazeCandidate candidates[MAZE_MAX_CANDIDATES];
      guint n_candidates =
          admit (self, &family) ? maze_family_list_candidates (&family, table, candidates) : 0;

      for (guint j = 0; j < n_candidates; j++)
        propose (self, &family, candidates[j]);
    }
  self->table = NULL;
}

void
maze_propose_lines (MazeJudge *judge, GBytes *text)
{
  g_autoptr (GArray) matrices = g_array_new (FALSE, FALSE, sizeof (MazeBlock));
  Reader reader = { judge, text, .matrices = matrices };

  maze_captions_read_labels (&reader.labels, text);
  propose_cut (&reader, maze_cut_values);
  if (10 * reader.n_matrix_bytes < 9 * judge->text_size)
    propose_cut (&reader, maze_cut_characters);
}
