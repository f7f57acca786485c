/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands/maze-commands.h"
#include "cli/maze-input.h"
#include "cli/maze-output.h"
#include "cli/options/maze-marking-options.h"
#include "cli/options/maze-options.h"
#include "formats/text/maze-encoding.h"

#include <glib/gi18n.h>
#include <string.h>

#define NO_ANSWER "{\"valid\":null,\"steps\":null,\"cost\":null}"

typedef struct
{
  const MazeInput *input;
  const MazeMarker *marker;
  gboolean has_suggested;
  MazeFault last_fault;
} Check;

static void
set_number (JsonObject *object, const char *name, gboolean is_known, guint number)
{
  if (is_known)
    json_object_set_int_member (object, name, number);
  else
    json_object_set_null_member (object, name);
}

static void
set_count (JsonObject *object, const char *name, guint count)
{
  g_autofree char *digits = g_strdup_printf ("%u", count);

  json_object_set_string_member (object, name, digits);
}

static void
set_list (JsonObject *object, const MazeListTally *list, int origin)
{
  JsonObject *missing = list->missing != NULL ? json_object_new () : NULL;

  set_count (object, "listed", list->n_listed);
  set_count (object, "wrong", list->n_wrong);
  set_count (object, "repeated", list->n_repeated);
  json_object_set_string_member (object, "missing", list->n_missing);
  set_number (object, "first_repeated", list->repeat > 0, list->repeat);
  if (missing != NULL)
    maze_json_set_path (missing, list->missing, origin);
  json_object_set_object_member (object, "first_missing", missing);
}

static void
print_json (const MazeInput *input, const char *name, const MazeVerdict *verdict)
{
  const MazeGrid *grid = input->document->grid;
  const MazeAttempt *attempt = verdict->attempt;
  const MazePath *shortest = verdict->shortest;
  gboolean is_wrong = attempt != NULL && attempt->fault != MAZE_FAULT_NONE;
  gboolean has_steps = is_wrong || (attempt != NULL && verdict->list == NULL);
  g_autofree const char **notes = maze_verdict_list_notes (verdict);
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *array = json_array_new ();

  if (name != NULL)
    json_object_set_string_member (object, "answer", name);
  json_object_set_boolean_member (object, "valid", verdict->fault == MAZE_FAULT_NONE);
  set_number (object, "steps", has_steps, has_steps ? attempt->steps : 0);
  maze_json_set_cost (object, "cost", has_steps && !is_wrong ? attempt->right_part : NULL, grid);
  set_number (object, "shortest_steps", shortest != NULL, shortest != NULL ? shortest->steps : 0);
  maze_json_set_cost (object, "cheapest_cost",
                      verdict->cheapest != NULL ? verdict->cheapest : shortest, grid);
  set_number (object, "first_wrong_step", is_wrong, is_wrong ? attempt->first_wrong_step : 0);
  json_object_set_string_member (object, "reason", maze_fault_get_reason (verdict->fault));
  if (verdict->list != NULL)
    {
      set_list (object, verdict->list, input->origin);
      set_number (object, "first_wrong", is_wrong, is_wrong ? attempt->number : 0);
    }
  for (const char **note = notes; *note != NULL; note++)
    json_array_add_string_element (array, *note);
  json_object_set_array_member (object, "notes", array);
  maze_print_json (object);
}

/* name is NULL for --moves. */
static MazeExitStatus
check_answer (Check *self, const char *name, GBytes *answer, GError **error)
{
  g_autoptr (MazeVerdict) verdict = maze_marker_mark (self->marker, answer, NULL, error);

  if (verdict == NULL)
    return MAZE_EXIT_GAVE_UP;
  self->last_fault = verdict->fault;
  if (verdict->shortest == NULL && verdict->fault != MAZE_FAULT_NONE && !self->has_suggested)
    {
      maze_input_suggest_diagonals (self->input);
      self->has_suggested = TRUE;
    }

  g_autofree char *words = maze_verdict_describe (verdict);

  if (self->input->json)
    print_json (self->input, name, verdict);
  else if (name != NULL)
    maze_print_field (name, words);
  else
    g_print ("%s\n", words);

  if (verdict->fault == MAZE_FAULT_NONE)
    return MAZE_EXIT_DONE;
  return name == NULL &&
                 (verdict->fault == MAZE_FAULT_EMPTY || verdict->fault == MAZE_FAULT_UNREADABLE)
             ? MAZE_EXIT_BAD_INPUT
             : MAZE_EXIT_ANSWER_IS_NO;
}

/* A file that cannot be read gets its line too, so that the lines match the files. */
static MazeExitStatus
check_file (Check *self, const char *file, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autofree char *name = g_filename_display_name (file);
  g_autoptr (GBytes) bytes = maze_input_load (file, &failure);
  g_autoptr (GBytes) unreadable = g_bytes_new_static ("?", 1);
  MazeExitStatus status = check_answer (self, name, bytes != NULL ? bytes : unreadable, error);
  g_autoptr (GBytes) text = bytes != NULL ? maze_text_decode (bytes, NULL, NULL) : NULL;

  if (text != NULL || (bytes != NULL && self->last_fault != MAZE_FAULT_UNREADABLE))
    return status;
  maze_print_message ("%s: %s", name,
                      bytes != NULL ? _ ("It is not plain text") : failure->message);
  return MAX (status, MAZE_EXIT_BAD_INPUT);
}

MazeExitStatus
maze_command_check (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (MazeInput) input = { .no_answer = NO_ANSWER };
  g_auto (MazeMarkingOptions) marking = { NULL };
  g_autofree char *moves = NULL;
  g_auto (GStrv) files = NULL;
  MazeMarkingRules rules;
  const GOptionEntry options[] = {
    { "moves", 0, 0, G_OPTION_ARG_STRING, &moves, N_ ("The path, as moves, coordinates or triples"),
      N_ ("TEXT") },
    { "answer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files,
      N_ ("A file with one such path; give it as often as you like"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  maze_marking_options_add (&marking, context);
  if (!maze_input_parse (&input, context, options, arguments, error) ||
      (moves == NULL && files == NULL &&
       !maze_fail_usage (error, _ ("Give a path with --moves or --answer"))) ||
      !maze_marking_options_read (&marking, input.origin, &rules, error) ||
      !maze_input_read (&input, error))
    return MAZE_EXIT_BAD_INPUT;

  g_autoptr (MazeMarker) marker = maze_marker_new (input.document->grid, rules, NULL, NULL);
  g_autoptr (GBytes) typed = moves != NULL ? g_bytes_new (moves, strlen (moves)) : NULL;
  Check check = { &input, marker };
  MazeExitStatus status =
      typed != NULL ? check_answer (&check, NULL, typed, error) : MAZE_EXIT_DONE;

  for (guint i = 0; files != NULL && files[i] != NULL && status != MAZE_EXIT_GAVE_UP; i++)
    {
      MazeExitStatus of_file = check_file (&check, files[i], error);

      status = MAX (status, of_file);
    }
  return status;
}
