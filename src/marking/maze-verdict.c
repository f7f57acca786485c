/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "marking/maze-verdict.h"

#include "formats/maze-notation.h"

#include <glib/gi18n.h>

/* A longer path is not spelt out in a sentence. */
#define MAX_QUOTED_STEPS 200

static const char *const reasons[] = {
  [MAZE_FAULT_EMPTY] = N_ ("it is empty"),
  [MAZE_FAULT_UNREADABLE] = N_ ("it cannot be read as moves, coordinates or triples"),
  [MAZE_FAULT_TOO_LONG] = N_ ("it has far more lines than a path in this maze can need"),
  [MAZE_FAULT_DENIES_PATH] = N_ ("it says that there is no path, but there is one"),
  [MAZE_FAULT_WRONG_START] = N_ ("it does not start on an entrance"),
  [MAZE_FAULT_PAST_EXIT] = N_ ("it goes on after reaching an exit"),
  [MAZE_FAULT_JUMP] = N_ ("it does not go to a neighbouring tile"),
  [MAZE_FAULT_WRONG_DIRECTION] = N_ ("its direction does not lead to the next tile"),
  [MAZE_FAULT_OUTSIDE] = N_ ("it leaves the maze"),
  [MAZE_FAULT_WALL] = N_ ("it walks into a wall"),
  [MAZE_FAULT_CORNER] = N_ ("it cuts the corner of a wall"),
  [MAZE_FAULT_REVISIT] = N_ ("it visits a tile twice"),
  [MAZE_FAULT_OTHER_ENTRANCE] = N_ ("it crosses another entrance"),
  [MAZE_FAULT_STOPS_SHORT] = N_ ("it stops before reaching an exit"),
  [MAZE_FAULT_NOT_SHORTEST] = N_ ("it is not a shortest path"),
  [MAZE_FAULT_NOT_CHEAPEST] = N_ ("it is not a cheapest path"),
  [MAZE_FAULT_PATH_REPEATED] = N_ ("it lists a path twice"),
  [MAZE_FAULT_PATH_MISSING] = N_ ("it leaves out a path"),
};

/* For each bit of MazeAssumptions. */
static const char *const notes[] = {
  N_ ("Lines and words that are no part of a path were left out."),
  N_ ("Rows and columns were counted from 0."),
  N_ ("Rows and columns were counted from 1."),
  N_ ("It was read backwards, since it is printed from the exit."),
  N_ ("Directions were counted from 0 for east."),
  N_ ("Directions were taken to have a numbering of their own."),
  N_ ("The marked tiles of the drawing were taken as the path."),
  N_ ("It has several paths: all were checked, and the first was marked."),
  N_ ("It has several paths: all were checked, and the one that it calls shortest was marked."),
  N_ ("The path that it prints again as the shortest was not counted twice."),
};

const char *
maze_fault_get_reason (MazeFault self)
{
  return reasons[self];
}

void
maze_attempt_free (MazeAttempt *self)
{
  g_clear_pointer (&self->right_part, maze_path_unref);
  g_free (self);
}

const char **
maze_verdict_list_notes (const MazeVerdict *self)
{
  const char **list = g_new0 (const char *, G_N_ELEMENTS (notes) + 1);

  for (guint bit = 0, n = 0; bit < G_N_ELEMENTS (notes); bit++)
    if (self->assumptions & 1U << bit)
      list[n++] = notes[bit];
  return list;
}

char *
maze_verdict_join_notes (const MazeVerdict *self, const char *separator)
{
  g_autofree const char **list = maze_verdict_list_notes (self);

  for (const char **note = list; *note != NULL; note++)
    *note = _ (*note);
  return g_strjoinv (separator, (GStrv) list);
}

/* Takes both; text may be NULL. */
static char *
append_sentence (char *text, char *sentence)
{
  g_autofree char *before = text;
  g_autofree char *last = sentence;

  /* Chinese sentences end in a full-width stop, which needs no space after it. */
  if (before == NULL)
    return g_steal_pointer (&last);
  return g_strjoin (g_str_has_suffix (before, "。") ? "" : " ", before, last, NULL);
}

char *
maze_verdict_describe (const MazeVerdict *self)
{
  g_autofree const char **list = maze_verdict_list_notes (self);
  char *text = g_strdup (self->sentence);

  for (const char **note = list; *note != NULL; note++)
    text = append_sentence (text, g_strdup (_ (*note)));
  return text;
}

static void
say (MazeVerdict *self, char *sentence)
{
  self->sentence = append_sentence (self->sentence, sentence);
}

static char *
describe_wrong_step (const MazeVerdict *self, const MazeGrid *grid)
{
  const MazeAttempt *attempt = self->attempt;
  const char *reason = _ (reasons[attempt->fault]);
  guint step = attempt->first_wrong_step;
  int row = attempt->wrong_tile.row + self->origin;
  int column = attempt->wrong_tile.column + self->origin;
  gboolean has_place = step > 0 && step <= attempt->steps;

  /* A move through the rim of a board of cells leads to no cell that could be named. */
  g_autofree char *from =
      has_place && !maze_grid_is_square (grid)
          ? maze_board_format_position (
                grid->board, maze_path_get_position (attempt->right_part, step - 1), self->origin)
          : NULL;

  if (self->n_paths > 1 && from != NULL)
    return g_strdup_printf (_ ("Path %u is wrong at step %u, from %s: %s."), attempt->number, step,
                            from, reason);
  if (from != NULL)
    return g_strdup_printf (_ ("Wrong at step %u, from %s: %s."), step, from, reason);
  if (self->n_paths > 1 && has_place)
    return g_strdup_printf (_ ("Path %u is wrong at step %u, to row %d, column %d: %s."),
                            attempt->number, step, row, column, reason);
  if (self->n_paths > 1)
    return g_strdup_printf (_ ("Path %u is wrong: %s."), attempt->number, reason);
  if (has_place)
    return g_strdup_printf (_ ("Wrong at step %u, to row %d, column %d: %s."), step, row, column,
                            reason);
  return g_strdup_printf (_ ("Wrong: %s."), reason);
}

static void
phrase_path (MazeVerdict *self)
{
  guint steps = self->attempt->steps;
  g_autofree char *cost = maze_cost_format (self->attempt->cost);
  g_autofree char *least = maze_cost_format (self->least_cost);

  if (self->fault == MAZE_FAULT_NOT_SHORTEST)
    say (self, g_strdup_printf (_ ("Wrong: a path of %u steps, but the shortest has %u."), steps,
                                self->shortest->steps));
  else if (self->fault == MAZE_FAULT_NOT_CHEAPEST)
    say (self, g_strdup_printf (_ ("Wrong: %s."), _ (reasons[self->fault])));
  else if (steps == self->shortest->steps)
    say (self, g_strdup_printf (ngettext ("Right: a shortest path, of %u step.",
                                          "Right: a shortest path, of %u steps.", steps),
                                steps));
  else
    say (self, g_strdup_printf (_ ("Right: a path of %u steps, but the shortest has %u."), steps,
                                self->shortest->steps));

  if (self->cheapest != NULL && self->attempt->cost == self->least_cost)
    say (self, g_strdup_printf (_ ("It costs %s, and no path is cheaper."), cost));
  else if (self->cheapest != NULL)
    say (self, g_strdup_printf (_ ("It costs %s, and the cheapest costs %s."), cost, least));
}

static char *
describe_missing (const MazeVerdict *self, const MazeGrid *grid)
{
  const MazePath *path = self->list->missing;
  g_autoptr (GString) tiles = g_string_new (NULL);

  if (path->steps > MAX_QUOTED_STEPS)
    return g_strdup_printf (_ ("One that is missing has %u steps."), path->steps);
  maze_notation_find ("tiles")->write (path, grid, self->origin, tiles);
  return g_strdup_printf (_ ("One that is missing is %s."), tiles->str);
}

static void
phrase_list (MazeVerdict *self, const MazeGrid *grid)
{
  const MazeListTally *list = self->list;

  if (self->fault == MAZE_FAULT_NONE)
    say (self, g_strdup_printf (ngettext ("Right: the maze has %u path, and it is listed.",
                                          "Right: all %u paths are listed.", list->n_listed),
                                list->n_listed));
  else
    say (self, g_strdup_printf (_ ("Wrong: %u listed, %u wrong, %u repeated, %s missing."),
                                list->n_listed, list->n_wrong, list->n_repeated,
                                /* Translators: in place of a number, in "%s missing" */
                                list->n_missing != NULL ? list->n_missing : _ ("very many")));
  if (list->n_wrong > 0)
    say (self, describe_wrong_step (self, grid));
  if (list->n_repeated > 0)
    say (self, g_strdup_printf (_ ("Path %u repeats path %u."), list->repeat, list->original));
  if (list->missing != NULL)
    say (self, describe_missing (self, grid));
}

void
maze_verdict_phrase (MazeVerdict *self, const MazeGrid *grid)
{
  if (self->attempt == NULL && self->fault == MAZE_FAULT_NONE)
    say (self, g_strdup (_ ("Right: there is no path.")));
  else if (self->attempt == NULL)
    say (self, g_strdup_printf (_ ("Wrong: %s."), _ (reasons[self->fault])));
  else if (self->list != NULL)
    phrase_list (self, grid);
  else if (self->attempt->fault != MAZE_FAULT_NONE)
    say (self, describe_wrong_step (self, grid));
  else
    phrase_path (self);

  if (self->attempt != NULL && self->shortest == NULL)
    say (self, g_strdup (_ ("This maze has no path.")));
  if (self->is_transposed)
    say (self, g_strdup (_ ("It seems to give the column before the row.")));
}

void
maze_verdict_free (MazeVerdict *self)
{
  if (self->list != NULL)
    {
      g_free (self->list->n_missing);
      g_clear_pointer (&self->list->missing, maze_path_unref);
    }
  g_clear_pointer (&self->attempt, maze_attempt_free);
  g_clear_pointer (&self->shortest, maze_path_unref);
  g_clear_pointer (&self->cheapest, maze_path_unref);
  g_free (self->list);
  g_free (self->sentence);
  g_free (self);
}
