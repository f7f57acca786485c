/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/mouse/maze-mouse-trial.h"

#include "core/maze-numbers.h"
#include "core/maze-shorten.h"
#include "programs/maze-run.h"

#include <glib/gi18n.h>
#include <string.h>

/* Programs print notes among their commands, which mms lets pass. So many in a row are a flood. */
#define MAX_INVALID_IN_A_ROW 100000

#define MAX_QUOTED_CHARS 120

/* A program that asks wasReset so often with no move is waiting for it, and is answered slowly. */
#define MAX_QUICK_POLLS 10
#define POLL_PAUSE (20 * G_TIME_SPAN_MILLISECOND)

/* How soon the log of a program that sends nothing is passed on. */
#define LOG_SECONDS 0.05

typedef struct
{
  const MazeMouseTrial *trial;
  MazeMouseOutcome *outcome;
  MazeProgress *progress;
  MazeRun *run;
  gboolean has_spoken;
  guint n_polls;
  guint n_invalid_in_a_row;
  char *last_invalid;
  char *last_logged;
} Talk;

static void
pass_on (const Talk *self, const char *text)
{
  if (self->trial->record != NULL)
    maze_mouse_record_add_log (self->trial->record, text);
  if (self->trial->print_log != NULL)
    self->trial->print_log (text);
}

static void
take_log (Talk *self)
{
  g_autofree char *text = maze_run_take_log (self->run);

  if (*text == '\0')
    return;
  pass_on (self, text);
  if (*g_strchomp (text) != '\0')
    {
      const char *line_end = strrchr (text, '\n');

      g_free (self->last_logged);
      self->last_logged = maze_shorten (line_end != NULL ? line_end + 1 : text, MAX_QUOTED_CHARS);
    }
}

static char *
read_line (Talk *self)
{
  while (!maze_run_wait_for_line (self->run, LOG_SECONDS))
    take_log (self);
  take_log (self);
  return maze_run_read_line (self->run);
}

/* Takes reason. Returns FALSE, as the talk does not go on. */
static gboolean
stop (Talk *self, MazeMouseEnding ending, char *reason)
{
  self->outcome->ending = ending;
  self->outcome->reason = reason;
  return FALSE;
}

static gboolean
stop_flood (Talk *self, const char *reason)
{
  self->outcome->has_fault = TRUE;
  return stop (self, MAZE_MOUSE_ENDED_MOVES, g_strdup (reason));
}

static gboolean
ignore (Talk *self, const char *line)
{
  g_free (self->last_invalid);
  self->last_invalid = maze_shorten (line, MAX_QUOTED_CHARS);

  g_autofree char *note = g_strdup_printf (_ ("Not a command: “%s”\n"), self->last_invalid);

  pass_on (self, note);
  self->outcome->n_invalid++;
  return ++self->n_invalid_in_a_row < MAX_INVALID_IN_A_ROW ||
         stop_flood (self, _ ("The program was stopped for a flood of lines that are no commands"));
}

static gboolean
draw (Talk *self, const MazeMouseRequest *request)
{
  return self->trial->record == NULL ||
         maze_mouse_record_add_drawing (self->trial->record, request) ||
         stop_flood (self, _ ("The program was stopped, since it drew more than can be kept"));
}

/* Fails at a cancellation. */
static gboolean
heed_leash (Talk *self, MazeMouseVerb verb)
{
  MazeSimulator *state = &self->outcome->state;

  if (maze_mouse_verb_moves (verb))
    {
      self->n_polls = 0;
      if (!maze_leash_wait (self->trial->leash, state->n_moves + 1, self->progress))
        return FALSE;
    }
  else if (verb != MAZE_MOUSE_ASK_RESET)
    return TRUE;
  else if (++self->n_polls > MAX_QUICK_POLLS)
    g_usleep (POLL_PAUSE);

  state->was_reset |= maze_leash_take_reset (self->trial->leash);
  maze_run_allow_seconds (self->run, self->trial->seconds);
  return TRUE;
}

static gboolean
answer (Talk *self, const MazeMouseRequest *request)
{
  const MazeMouseTrial *trial = self->trial;
  MazeSimulator *state = &self->outcome->state;
  gboolean moves = maze_mouse_verb_moves (request->verb);

  if (moves && state->n_moves == trial->max_moves)
    {
      g_autofree char *limit = maze_format_count (trial->max_moves);

      return stop (self, MAZE_MOUSE_ENDED_MOVES,
                   g_strdup_printf (_ ("The program was stopped at move %s"), limit));
    }
  if (trial->leash != NULL && !heed_leash (self, request->verb))
    return FALSE;

  g_autofree char *reply = maze_simulator_obey (state, trial->arena, request);
  g_autofree char *line = g_strconcat (reply, "\n", NULL);

  if (moves && trial->record != NULL)
    maze_mouse_record_add_move (trial->record, state);
  if (trial->stops_at_goal && state->is_solved)
    return stop (self, MAZE_MOUSE_ENDED_GOAL, g_strdup (_ ("The program was stopped at the goal")));
  maze_run_send (self->run, line);
  return TRUE;
}

/* Returns whether the talk goes on. */
static gboolean
hear (Talk *self, const char *line)
{
  MazeMouseRequest request = maze_mouse_request_parse (line);

  self->has_spoken = TRUE;
  if (request.verb == MAZE_MOUSE_INVALID)
    return ignore (self, line);
  self->n_invalid_in_a_row = 0;
  return maze_mouse_verb_draws (request.verb) ? draw (self, &request) : answer (self, &request);
}

static char *
explain_lateness (const Talk *self)
{
  double seconds = self->trial->seconds;

  if (!self->has_spoken)
    return g_strdup_printf (
        _ ("The program sent no command in %g s. It must flush its output after each line"),
        seconds);
  if (self->n_invalid_in_a_row > 0)
    return g_strdup_printf (_ ("The program was stopped after %g s. Its last line, “%s”, is not a "
                               "command, and gets no reply"),
                            seconds, self->last_invalid);
  return g_strdup_printf (self->trial->leash != NULL
                              ? _ ("The program was stopped after %g s without a move")
                              : _ ("The program was stopped after %g s"),
                          seconds);
}

static void
explain_end_of_run (Talk *self)
{
  MazeRunState state = maze_run_get_state (self->run);
  g_autofree char *fault = maze_run_describe_fault (self->run);

  if (state == MAZE_RUN_EXITED)
    stop (self, MAZE_MOUSE_ENDED_EXIT,
          g_strdup (self->outcome->state.is_solved
                        ? _ ("The program has ended")
                        : _ ("The program ended before the mouse reached the goal")));
  else if (state == MAZE_RUN_TOO_SLOW)
    stop (self, MAZE_MOUSE_ENDED_TIME, explain_lateness (self));
  else if (state == MAZE_RUN_FAILED || state == MAZE_RUN_CRASHED)
    {
      self->outcome->has_fault = TRUE;
      stop (self, MAZE_MOUSE_ENDED_EXIT,
            self->last_logged == NULL
                ? g_steal_pointer (&fault)
                : g_strdup_printf (_ ("%s. Its log ends with “%s”"), fault, self->last_logged));
    }
  else
    stop_flood (self, fault);
}

gboolean
maze_mouse_trial_run (const MazeMouseTrial *self, MazeMouseOutcome *outcome, MazeProgress *progress,
                      GError **error)
{
  g_autoptr (MazeRun) run = maze_run_start (self->program, self->seconds, progress, error);
  Talk talk = { self, outcome, progress, run };

  if (run == NULL)
    return FALSE;

  outcome->state = maze_simulator_start (self->arena);
  for (gboolean goes_on = TRUE; goes_on;)
    {
      g_autofree char *line = read_line (&talk);

      goes_on = line != NULL && hear (&talk, line);
    }
  if (outcome->reason == NULL)
    explain_end_of_run (&talk);
  outcome->leftovers = maze_run_describe_leftovers (run);
  g_free (talk.last_invalid);
  g_free (talk.last_logged);
  return maze_progress_report (progress, 0, 0, error);
}

void
maze_mouse_outcome_clear (MazeMouseOutcome *self)
{
  g_clear_pointer (&self->reason, g_free);
}
