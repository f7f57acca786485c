/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands/maze-mouse-report.h"

#include "cli/maze-output.h"
#include "core/maze-numbers.h"

#include <glib/gi18n.h>

#define LEAST_COLUMN 7

static const char *const headings[] = {
  N_ ("Maze"),       N_ ("Reached"), N_ ("Score"), N_ ("Best run"),
  N_ ("Moves made"), N_ ("Crashes"), N_ ("Ended"),
};

static const struct
{
  const char *name;
  const char *title;
} endings[] = {
  [MAZE_MOUSE_ENDED_EXIT] = { "exit", N_ ("by itself") },
  [MAZE_MOUSE_ENDED_TIME] = { "time", N_ ("out of time") },
  [MAZE_MOUSE_ENDED_MOVES] = { "moves", N_ ("at a limit") },
  [MAZE_MOUSE_ENDED_GOAL] = { "goal", N_ ("at the goal") },
};

/* What is said of many mazes is said once. */
typedef struct
{
  char *text;
  char *first_name;
  guint n_others;
} Message;

struct MazeMouseReport
{
  gboolean is_json;
  int name_width;
  guint n_run;
  guint n_reached;
  double sum_of_scores; /* where the goal was reached */
  GArray *messages;
};

static int
measure (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    width += 1 + g_unichar_iswide (g_utf8_get_char (text)) -
             g_unichar_iszerowidth (g_utf8_get_char (text));
  return width;
}

static void
clear_message (gpointer data)
{
  Message *message = data;

  g_free (message->text);
  g_free (message->first_name);
}

MazeMouseReport *
maze_mouse_report_new (const GPtrArray *files, gboolean is_json)
{
  MazeMouseReport *self = g_new0 (MazeMouseReport, 1);

  self->is_json = is_json;
  self->messages = g_array_new (FALSE, FALSE, sizeof (Message));
  g_array_set_clear_func (self->messages, clear_message);
  self->name_width = measure (_ (headings[0]));
  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *name = g_filename_display_name (files->pdata[i]);

      self->name_width = MAX (self->name_width, measure (name));
    }
  return self;
}

void
maze_mouse_report_free (MazeMouseReport *self)
{
  g_array_unref (self->messages);
  g_free (self);
}

static void
say (MazeMouseReport *self, const char *name, const char *text)
{
  for (guint i = 0; i < self->messages->len; i++)
    if (g_str_equal (g_array_index (self->messages, Message, i).text, text))
      {
        g_array_index (self->messages, Message, i).n_others++;
        return;
      }
  g_array_append_vals (self->messages, &(Message){ g_strdup (text), g_strdup (name) }, 1);
}

/* The first and last columns are words, and those between them are set to the right. */
static void
print_cells (const MazeMouseReport *self, const char *const *cells)
{
  const guint last = G_N_ELEMENTS (headings) - 1;

  g_print ("%s%*s", cells[0], self->name_width - measure (cells[0]), "");
  for (guint i = 1; i < last; i++)
    {
      int width = MAX (measure (_ (headings[i])), LEAST_COLUMN);

      g_print ("  %*s%s", MAX (width - measure (cells[i]), 0), "", cells[i]);
    }
  g_print ("  %s\n", cells[last]);
}

static void
print_row (const MazeMouseReport *self, const char *name, const MazeMouseOutcome *outcome)
{
  const MazeSimulator *state = &outcome->state;
  const char *titles[G_N_ELEMENTS (headings)];
  g_autofree char *score = g_strdup_printf ("%.2f", maze_simulator_get_score (state));
  g_autofree char *best =
      g_strdup_printf ("%.1f", maze_simulator_get_cost (state, MAZE_SPAN_BEST_RUN));
  g_autofree char *moves = maze_format_count (state->n_moves);
  g_autofree char *crashes = maze_format_count (state->n_crashes);

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    titles[i] = _ (headings[i]);
  if (self->n_run == 0)
    print_cells (self, titles);
  print_cells (self, (const char *[]){ name, state->is_solved ? _ ("yes") : _ ("no"), score,
                                       state->is_solved ? best : "-", moves, crashes,
                                       outcome->has_fault ? _ ("in a fault")
                                                          : _ (endings[outcome->ending].title) });
}

static JsonObject *
list_stats (const MazeSimulator *state)
{
  JsonObject *stats = json_object_new ();

  for (MazeScoreSpan span = 0; span < MAZE_N_SPANS; span++)
    for (MazeMeasure measure = 0; measure < MAZE_N_MEASURES; measure++)
      {
        g_autofree char *name = maze_mouse_name_stat (span, measure);

        if (maze_simulator_has_span (state, span))
          json_object_set_double_member (stats, name, state->stats[span][measure]);
        else
          json_object_set_null_member (stats, name);
      }
  return stats;
}

static void
print_json (const char *name, const MazeMouseOutcome *outcome)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "maze", name);
  json_object_set_boolean_member (object, "reached", outcome->state.is_solved);
  json_object_set_double_member (object, "score", maze_simulator_get_score (&outcome->state));
  json_object_set_int_member (object, "crashes", outcome->state.n_crashes);
  json_object_set_string_member (object, "ended", endings[outcome->ending].name);
  json_object_set_boolean_member (object, "passed", maze_mouse_outcome_passes (outcome));
  json_object_set_int_member (object, "moves", outcome->state.n_moves);
  json_object_set_int_member (object, "invalid_lines", outcome->n_invalid);
  json_object_set_object_member (object, "stats", list_stats (&outcome->state));
  maze_print_json (object);
}

void
maze_mouse_report_add (MazeMouseReport *self, const char *file, const MazeReading *reading,
                       const MazeArena *arena, const MazeMouseOutcome *outcome)
{
  g_autofree char *name = g_filename_display_name (file);

  if (self->is_json)
    print_json (name, outcome);
  else
    print_row (self, name, outcome);
  fflush (stdout);

  self->n_run++;
  self->n_reached += outcome->state.is_solved;
  if (outcome->state.is_solved)
    self->sum_of_scores += maze_simulator_get_score (&outcome->state);

  for (guint i = 0; i < reading->notes->len; i++)
    say (self, name, g_array_index (reading->notes, MazeNote, i).translated);
  if (maze_arena_ignores_ends (arena))
    say (self, name,
         _ ("As in mms, the mouse ran from the bottom left to the middle. To use the maze’s own "
            "ends, add --marked-ends"));
  if (outcome->n_invalid > 0)
    say (self, name, _ ("The program printed lines that are no commands. To see them, add --log"));
  if (!maze_mouse_outcome_passes (outcome))
    say (self, name, outcome->reason);
  if (outcome->leftovers != NULL)
    say (self, name, outcome->leftovers);
}

void
maze_mouse_report_add_refusal (MazeMouseReport *self, const char *file, const char *reason)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *name = g_filename_display_name (file);
  const char *const unknown[] = { "reached", "score", "crashes", "ended" };

  json_object_set_string_member (object, "maze", name);
  for (guint i = 0; i < G_N_ELEMENTS (unknown); i++)
    json_object_set_null_member (object, unknown[i]);
  if (self->is_json)
    maze_print_json (object);
  say (self, NULL, reason);
}

void
maze_mouse_report_finish (MazeMouseReport *self)
{
  if (!self->is_json && self->n_run > 1)
    {
      g_print ("\n");
      g_print (_ ("Reached the goal: %u of %u\n"), self->n_reached, self->n_run);
      if (self->n_reached > 0)
        g_print (_ ("Mean score of those: %.2f\n"), self->sum_of_scores / self->n_reached);
    }
  for (guint i = 0; i < self->messages->len; i++)
    {
      const Message *message = &g_array_index (self->messages, Message, i);

      if (message->first_name == NULL)
        maze_print_message ("%s", message->text);
      else if (message->n_others == 0)
        maze_print_message ("%s: %s", message->first_name, message->text);
      else
        maze_print_message (_ ("%s and %u more: %s"), message->first_name, message->n_others,
                            message->text);
    }
}
