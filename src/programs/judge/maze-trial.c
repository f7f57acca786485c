/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/judge/maze-trial.h"

#include "formats/text/maze-encoding.h"
#include "marking/maze-marker.h"
#include "programs/judge/maze-number-answer.h"
#include "programs/maze-run.h"
#include "solve/maze-solver.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_KEPT_OUTPUT_BYTES 16384
#define MAX_CHARACTER_BYTES 4

static const char *const run_reasons[MAZE_RUN_CANCELLED] = {
  [MAZE_RUN_FAILED] = N_ ("it ends with an error"),
  [MAZE_RUN_CRASHED] = N_ ("it crashes"),
  [MAZE_RUN_TOO_SLOW] = N_ ("it is too slow"),
  [MAZE_RUN_FLOODED] = N_ ("it prints too much"),
};

static const MazeMarkingGoal goals[MAZE_N_EXPECTATIONS] = {
  [MAZE_EXPECT_PATH] = MAZE_GOAL_ANY_PATH,
  [MAZE_EXPECT_SHORTEST] = MAZE_GOAL_SHORTEST,
  [MAZE_EXPECT_CHEAPEST] = MAZE_GOAL_CHEAPEST,
  [MAZE_EXPECT_ALL] = MAZE_GOAL_ALL_PATHS,
};

static MazeTrial *
trial_new (MazeGrid *grid)
{
  MazeTrial *self = g_new0 (MazeTrial, 1);

  self->grid = maze_grid_ref (grid);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  return self;
}

/* Sources that were saved in GBK or Big5 print in that. */
static char *
decode (GBytes *bytes)
{
  g_autoptr (GBytes) decoded = maze_text_decode (bytes, NULL, NULL);
  gsize size;
  const char *text = g_bytes_get_data (decoded != NULL ? decoded : bytes, &size);

  return size > 0 ? g_utf8_make_valid (text, (gssize) size) : g_strdup ("");
}

/* A program that is killed may be halfway through a character, and then no encoding would fit. */
static GBytes *
drop_last_half_character (GBytes *output)
{
  gsize size;
  const char *text = g_bytes_get_data (output, &size);
  const char *end;

  if (size == 0 || g_utf8_validate_len (text, size, &end))
    return g_bytes_ref (output);
  if (text + size - end < MAX_CHARACTER_BYTES)
    return g_bytes_new_from_bytes (output, 0, end - text);

  /* In GBK and Big5, a byte beyond ASCII begins a pair. */
  gsize n_whole = 0;

  while (n_whole + 1 < size)
    n_whole += (guint8) text[n_whole] >= 0x80 ? 2 : 1;
  return g_bytes_new_from_bytes (output, 0,
                                 n_whole < size && (guint8) text[n_whole] < 0x80 ? size : n_whole);
}

static char *
keep_start (GBytes *output, gboolean was_killed)
{
  g_autoptr (GBytes) whole = was_killed ? drop_last_half_character (output) : g_bytes_ref (output);
  g_autofree char *text = decode (whole);

  if (strlen (text) <= MAX_KEPT_OUTPUT_BYTES)
    return g_steal_pointer (&text);
  *g_utf8_prev_char (text + MAX_KEPT_OUTPUT_BYTES) = '\0';
  return g_strconcat (text, "…", NULL);
}

static gboolean
mark_paths (MazeTrial *self, const MazeProblem *problem, GBytes *output, GError **error)
{
  MazeMarkingRules rules = { goals[problem->expectation], problem->origin, problem->is_strict };
  g_autoptr (MazeVerdict) verdict = maze_mark (self->grid, output, rules, NULL, error);

  if (verdict == NULL)
    return FALSE;

  g_autofree const char **notes = maze_verdict_list_notes (verdict);
  MazeProblem as_answered = *problem;

  for (const char **note = notes; *note != NULL; note++)
    g_ptr_array_add (self->notes, g_strdup (_ (*note)));
  if (verdict->fault == MAZE_FAULT_NONE)
    return TRUE;

  self->reason = maze_fault_get_reason (verdict->fault);
  self->sentence = verdict->fault == MAZE_FAULT_EMPTY
                       ? g_strdup (verdict->shortest != NULL
                                       ? _ ("The program printed nothing.")
                                       : _ ("The program printed nothing. Where there is no path, "
                                            "it must say so."))
                       : g_strdup (verdict->sentence);
  self->attempt = g_steal_pointer (&verdict->attempt);
  as_answered.origin = verdict->origin;
  if (!maze_right_answer_find (&self->right, &as_answered, self->grid, error))
    return FALSE;

  self->misses_right_path = verdict->list != NULL && verdict->list->missing != NULL;
  if (self->misses_right_path)
    {
      maze_path_unref (self->right.path);
      self->right.path = maze_path_ref (verdict->list->missing);
    }
  return TRUE;
}

static gboolean
mark_number (MazeTrial *self, const MazeProblem *problem, GBytes *output, GError **error)
{
  g_autofree char *text = decode (output);

  if (!maze_right_answer_find (&self->right, problem, self->grid, error))
    return FALSE;

  MazeNumberVerdict verdict = maze_number_answer_mark (text, self->right.text, problem);

  self->reason = verdict.reason;
  self->sentence = verdict.sentence;
  if (verdict.note != NULL)
    g_ptr_array_add (self->notes, g_strdup (verdict.note));
  return TRUE;
}

static gboolean
mark (MazeTrial *self, const MazeProblem *problem, GBytes *output, GError **error)
{
  if (problem->expectation == MAZE_EXPECT_STEPS || problem->expectation == MAZE_EXPECT_COUNT)
    return mark_number (self, problem, output, error);
  return mark_paths (self, problem, output, error);
}

/* Many programs say "no path" and then return 1, as grep does when it finds nothing. */
static gboolean
rightly_gives_up (MazeGrid *grid, const MazeProblem *problem, GBytes *output)
{
  g_autoptr (MazeTrial) trial = trial_new (grid);
  g_autoptr (MazePath) path = NULL;

  maze_find_shortest_path (grid, &path, NULL, NULL);
  return path == NULL && g_bytes_get_size (output) > 0 && mark (trial, problem, output, NULL) &&
         trial->reason == NULL;
}

static gboolean
blame_run (MazeTrial *self, const MazeProblem *problem, const MazeRun *run, GError **error)
{
  MazeRunState state = maze_run_get_state (run);
  g_autofree char *fault = maze_run_describe_fault (run);

  self->reason = run_reasons[state];
  /* Translators: this ends a sentence */
  self->sentence = g_strdup_printf (_ ("%s."), fault);
  self->was_stopped = state == MAZE_RUN_TOO_SLOW || state == MAZE_RUN_FLOODED;
  return maze_right_answer_find (&self->right, problem, self->grid, error);
}

static void
note_conduct (MazeTrial *self, const MazeRun *run)
{
  MazeRunState state = maze_run_get_state (run);
  const char *leftovers = maze_run_describe_leftovers (run);

  /* One that broke may not have come as far as reading. */
  if (state != MAZE_RUN_FAILED && state != MAZE_RUN_CRASHED && maze_run_has_read_nothing (run))
    g_ptr_array_add (
        self->notes,
        g_strdup (_ ("The program never read the maze, which is on its standard input.")));
  if (leftovers != NULL)
    g_ptr_array_add (self->notes, g_strdup (leftovers));
}

MazeTrial *
maze_trial_run (const MazeProgram *program, const MazeProblem *problem, MazeGrid *grid,
                MazeProgress *progress, GError **error)
{
  g_autoptr (MazeTrial) self = trial_new (grid);

  self->input = maze_problem_write_input (problem, grid);

  g_autoptr (MazeRun) run = maze_run_start (program, problem->seconds, progress, error);

  if (run == NULL)
    return NULL;
  maze_run_send (run, self->input);

  g_autoptr (GBytes) output = maze_run_finish (run);
  MazeRunState state = maze_run_get_state (run);
  gboolean has_answered = state == MAZE_RUN_EXITED ||
                          (state == MAZE_RUN_FAILED && rightly_gives_up (grid, problem, output));

  if (!maze_progress_report (progress, 0, 0, error) ||
      !(has_answered ? mark (self, problem, output, error) : blame_run (self, problem, run, error)))
    return NULL;
  note_conduct (self, run);
  if (self->reason != NULL)
    {
      self->output = keep_start (output, self->was_stopped || state == MAZE_RUN_CRASHED);
      self->log = maze_run_take_log (run);
    }
  return g_steal_pointer (&self);
}

void
maze_trial_free (MazeTrial *self)
{
  maze_grid_unref (self->grid);
  g_free (self->input);
  g_ptr_array_unref (self->notes);
  g_free (self->sentence);
  g_free (self->output);
  g_free (self->log);
  g_clear_pointer (&self->attempt, maze_attempt_free);
  maze_right_answer_clear (&self->right);
  g_free (self);
}
