/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "marking/maze-mark-sheet.h"

#include "core/maze-error.h"
#include "formats/maze-file.h"
#include "formats/maze-reader.h"
#include "formats/write/maze-csv.h"

#include <glib/gi18n.h>

#define MOST_NAMED_STRAYS 5

MazeReading *
maze_load_for_marking (GFile *file, gpointer unused, GError **error)
{
  g_autoptr (GBytes) bytes = maze_file_load (file, NULL, error);
  g_autoptr (MazeReading) reading = bytes != NULL ? maze_read (bytes, NULL, error) : NULL;

  if (reading != NULL && reading->doubt == NULL)
    return g_steal_pointer (&reading);
  if (reading != NULL)
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID, reading->doubt);
  return NULL;
}

static void
clear_row (gpointer data)
{
  MazeMarkRow *row = data;

  g_clear_pointer (&row->verdict, maze_verdict_free);
  g_free (row->maze_notes);
  g_free (row->obstacle);
}

void
maze_mark_sheet_free (MazeMarkSheet *self)
{
  g_array_unref (self->rows);
  g_ptr_array_unref (self->strays);
  g_clear_pointer (&self->pairs, g_ptr_array_unref);
  g_free (self);
}

static char *
explain_no_answer (const MazePair *pair)
{
  if (pair->answers->len == 0)
    return g_strdup (_ ("The answer is missing."));

  const char *first = pair->answer_names->pdata[0];
  const char *second = pair->answer_names->pdata[1];

  return g_strdup_printf (_ ("Both “%s” and “%s” could be the answer."), first, second);
}

/* Without ends, "no path" would be right and every path wrong. */
static gboolean
check_ends (const MazeGrid *grid, GError **error)
{
  if (grid->entrances->len > 0 && grid->exits->len > 0)
    return TRUE;
  g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                       _ ("It lacks an entrance or an exit"));
  return FALSE;
}

static void
mark_answer (MazeMarkRow *row, MazeGrid *grid, MazeMarkingRules rules, MazeProgress *progress)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MazeMarker) marker = maze_marker_new (grid, rules, progress, &error);
  const MazePath *shortest = marker != NULL ? maze_marker_get_shortest (marker) : NULL;

  row->shortest_steps = shortest != NULL ? shortest->steps : 0;
  if (row->pair->answers->len != 1)
    {
      row->obstacle = explain_no_answer (row->pair);
      return;
    }

  g_autoptr (GBytes) answer =
      marker != NULL ? maze_file_load (row->pair->answers->pdata[0], NULL, &error) : NULL;

  row->verdict = answer != NULL ? maze_marker_mark (marker, answer, progress, &error) : NULL;
  if (row->verdict == NULL)
    row->obstacle = g_strdup_printf (_ ("The answer could not be marked: %s"), error->message);
}

MazeMarkSheet *
maze_mark_sheet_new (GFile *mazes, GFile *answers, MazeMarkingRules rules, MazeLoadFunc load,
                     gpointer data, MazeProgress *progress, GError **error)
{
  g_autoptr (MazeMarkSheet) self = g_new0 (MazeMarkSheet, 1);

  self->rows = g_array_new (FALSE, FALSE, sizeof (MazeMarkRow));
  g_array_set_clear_func (self->rows, clear_row);
  self->strays = g_ptr_array_new_with_free_func (g_free);
  self->pairs = maze_pair_folders (mazes, answers, self->strays, error);
  if (self->pairs == NULL)
    return NULL;

  for (guint i = 0; i < self->pairs->len; i++)
    {
      MazeMarkRow row = { self->pairs->pdata[i] };
      g_autoptr (GError) failure = NULL;
      g_autoptr (MazeReading) reading = load (row.pair->maze, data, &failure);

      maze_progress_begin_phase (progress, (double) i / self->pairs->len,
                                 (i + 1.0) / self->pairs->len);
      row.maze_notes = reading != NULL ? maze_reading_join_notes (reading, rules.origin) : NULL;
      row.has_maze = reading != NULL && check_ends (reading->document->grid, &failure);
      if (row.has_maze)
        mark_answer (&row, reading->document->grid, rules, progress);
      else
        row.obstacle = g_strdup_printf (_ ("The maze could not be used: %s"), failure->message);
      self->n_right += maze_mark_row_is_right (&row);
      self->n_unmarked += row.verdict == NULL;
      g_array_append_val (self->rows, row);
      if (!maze_progress_report (progress, 1, 1, error))
        return NULL;
    }
  return g_steal_pointer (&self);
}

const char *
maze_mark_row_get_sentence (const MazeMarkRow *self)
{
  return self->verdict != NULL ? self->verdict->sentence : self->obstacle;
}

/* What was assumed of the answer, and then of the maze. NULL if nothing was marked. */
static char *
join_notes (const MazeMarkRow *self)
{
  if (self->verdict == NULL)
    return NULL;

  g_autofree char *notes = maze_verdict_join_notes (self->verdict, " ");

  return g_strstrip (g_strjoin (" ", notes, self->maze_notes, NULL));
}

char *
maze_mark_sheet_summarize (const MazeMarkSheet *self)
{
  return g_strdup_printf (_ ("%u right, %u wrong, %u not marked"), self->n_right,
                          self->rows->len - self->n_right - self->n_unmarked, self->n_unmarked);
}

char *
maze_mark_sheet_describe_strays (const MazeMarkSheet *self)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (self->strays->len == 0)
    return NULL;
  for (guint i = 0; i < MIN (self->strays->len, MOST_NAMED_STRAYS); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? _ (", ") : "", (char *) self->strays->pdata[i]);
  if (self->strays->len > MOST_NAMED_STRAYS)
    g_string_append (names, "…");
  return g_strdup_printf (ngettext ("%u answer has the name of no maze: %s",
                                    "%u answers have the name of no maze: %s", self->strays->len),
                          self->strays->len, names->str);
}

/* NULL for 0. */
static char *
format_steps (guint steps)
{
  return steps > 0 ? g_strdup_printf ("%u", steps) : NULL;
}

static void
append_row (GString *table, const MazeMarkRow *row)
{
  const MazeVerdict *verdict = row->verdict;
  gboolean is_right = maze_mark_row_is_right (row);
  gboolean has_path = verdict != NULL && verdict->attempt != NULL && verdict->list == NULL;
  g_autofree char *steps = format_steps (has_path ? verdict->attempt->steps : 0);
  g_autofree char *shortest = format_steps (row->shortest_steps);
  g_autofree char *notes = join_notes (row);
  const char *valid = is_right ? "true" : "false";
  const char *const cells[] = {
    row->pair->name,
    row->has_maze ? valid : NULL,
    steps,
    shortest,
    is_right ? NULL : maze_mark_row_get_sentence (row),
    maze_pair_get_answer_name (row->pair),
    notes,
  };

  maze_csv_append_row (table, cells, G_N_ELEMENTS (cells));
}

GBytes *
maze_mark_sheet_to_csv (const MazeMarkSheet *self)
{
  GString *table =
      g_string_new (MAZE_CSV_START "name,valid,steps,shortest_steps,reason,answer,notes\r\n");

  for (guint i = 0; i < self->rows->len; i++)
    append_row (table, &g_array_index (self->rows, MazeMarkRow, i));
  return g_string_free_to_bytes (table);
}
