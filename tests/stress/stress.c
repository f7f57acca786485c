/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Usage: stress [ACTIONS [SEED [LARGEST-SIDE]]]
 *
 * Seeded random use of real windows, which are closed at any moment. It fails on a warning, or if a
 * closed window leaves anything behind; and it tells how long the main loop was held. A long run
 * also fails if it never reached some action, dialog, control of a dialog or answer to an alert. */

#include "stress.h"

#include "test-support.h"
#include "test-workspace.h"

#include "model/document/maze-examples.h"

#define LONG_RUN 10000
#define LONG_TURN_MS 50
#define PATIENCE_MS 250

static struct
{
  guint count;
  guint n_long;
  double longest;
} turns;

/* The last one to have had the focus. */
static void
find_window (Stress *self)
{
  if (gtk_application_get_windows (self->application) == NULL)
    gtk_window_present (
        GTK_WINDOW (maze_application_add_window (MAZE_APPLICATION (self->application))));
  self->window = gtk_application_get_windows (self->application)->data;
}

static void
destroy_windows (Stress *self)
{
  while (gtk_application_get_windows (self->application) != NULL)
    gtk_window_destroy (gtk_application_get_windows (self->application)->data);
}

static void
use_control (Stress *self)
{
  stress_use_control (self, GTK_WINDOW (self->window));
}

static void
do_the_usual (Stress *self)
{
  static const char *const actions[] = { "mode", "mode", "mode",  "undo",        "undo",
                                         "redo", "tool", "board", "open-example" };

  stress_activate (self, STRESS_PICK_FROM (self, actions), NULL);
}

/* One that still has something to try. */
static void
open_dialog (Stress *self)
{
  static const char *const dialogs[][3] = {
    /* Its type, its action, and the example that it needs. */
    { "MazeBoardSizeDialog", "resize", "tower" },
    { "MazeBookDialog", "book" },
    { "MazeClassDialog", "class-set" },
    { "MazeExportDialog", "export", "garden" },
    { "MazeExportPathsDialog", "export-paths" },
    { "MazeGameDialog", "new-game" },
    { "MazeGenerateDialog", "generate" },
    { "MazeMarkDialog", "mark-answers" },
    { "MazeNewDialog", "new" },
    { "MazeProgramWindow", "test-program", "garden" },
    { "MazePropertiesDialog", "properties" },
    { "MazeRaceWindow", "compare" },
    { "MazeResizeDialog", "resize", "textbook" },
    { "*: Could not print", "print" },
  };
  guint first = stress_pick (self, G_N_ELEMENTS (dialogs));

  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      const char *const *dialog = dialogs[(first + i) % G_N_ELEMENTS (dialogs)];

      if (!stress_misses (self, dialog[0]) || !stress_is_enabled (self, "open"))
        continue;
      stress_activate (self, "mode", "edit");
      if (dialog[2] != NULL)
        maze_model_load (maze_window_get_workspace (self->window)->model,
                         maze_example_load (dialog[2]), NULL);
      self->next = dialog[1];
      return;
    }
}

static void
act (Stress *self)
{
  static const struct
  {
    int share;
    void (*run) (Stress *self);
  } deeds[] = {
    { 3, stress_print_too_much }, { 3, stress_count_too_much },
    { 8, stress_paste_text },     { 14, stress_save_over_a_change },
    { 18, stress_open },          { 45, open_dialog },
    { 50, stress_generate },      { 50, stress_solve },
    { 40, stress_play },          { 126, do_the_usual },
    { 130, use_control },         { 150, stress_drag },
    { 363, stress_activate_any },
  };
  int lot = stress_pick (self, 1000);
  guint i = 0;

  find_window (self);
  if (stress_pick (self, 600) == 0)
    {
      stress_reach (self, "the end of all windows");
      destroy_windows (self);
    }
  else if (stress_use_dialog (self))
    return;
  else if (self->next != NULL)
    stress_activate (self, g_steal_pointer (&self->next), NULL);
  else
    {
      while (lot >= deeds[i].share)
        lot -= deeds[i++].share;
      deeds[i].run (self);
    }
}

static void
note_turn (Stress *self, gint64 start, const char *what)
{
  double length = (double) (g_get_monotonic_time () - start) / 1e3;

  turns.count++;
  turns.n_long += length > LONG_TURN_MS;
  turns.longest = MAX (turns.longest, length);
  if (length > LONG_TURN_MS && g_getenv ("STRESS_VERBOSE") != NULL)
    g_print ("# %.0f ms %s %s\n", length, what, self->doing);
}

static void
run_loop (Stress *self, gint64 milliseconds)
{
  gint64 end = g_get_monotonic_time () + milliseconds * 1000;

  for (gint64 now; (now = g_get_monotonic_time ()) < end;)
    if (g_main_context_iteration (NULL, FALSE))
      note_turn (self, now, "after");
    else
      g_usleep (200);
}

static gboolean
note_arrival (gpointer has_arrived)
{
  *(gboolean *) has_arrived = TRUE;
  return G_SOURCE_REMOVE;
}

/* As for input that is already queued: only what is more urgent comes first, and no frame. */
static void
hurry (Stress *self)
{
  gboolean has_arrived = FALSE;

  g_idle_add_full (G_PRIORITY_DEFAULT, note_arrival, &has_arrived, NULL);
  while (!has_arrived)
    {
      gint64 start = g_get_monotonic_time ();

      g_main_context_iteration (NULL, FALSE);
      note_turn (self, start, "after");
    }
}

/* Mostly the next action comes in the middle of whatever the last one began. */
static void
pause_after_action (Stress *self)
{
  int patience = MAX (self->patience, stress_pick (self, 40) == 0 ? PATIENCE_MS : 0);
  gint64 end = g_get_monotonic_time () + (gint64) patience * 1000;

  self->patience = 0;
  if (patience == 0 && stress_pick (self, 8) > 0)
    hurry (self);
  else
    run_loop (self, stress_pick (self, 10) == 0 || patience > PATIENCE_MS ? 40 : 2);
  while (maze_job_count_running () > 0 && g_get_monotonic_time () < end)
    run_loop (self, 2);
}

static int
read_argument (int argc, char **argv, int place, int usual)
{
  return place < argc ? (int) g_ascii_strtoll (argv[place], NULL, 10) : usual;
}

/* Prints the result in TAP, and returns whether it is a pass. */
static gboolean
report (Stress *self, int n_actions)
{
  gboolean is_long = n_actions >= LONG_RUN;
  guint n_missed = is_long || g_getenv ("STRESS_VERBOSE") != NULL ? stress_report_missed (self) : 0;
  guint n_left = stress_count_leftovers ();

  stress_report_leftovers ();
  g_print ("%s 1 closed windows leave nothing: %u objects are left\n",
           n_left == 0 ? "ok" : "not ok", n_left);
  if (is_long)
    g_print ("%s 2 everything is reached: %u of %u were missed\n", n_missed == 0 ? "ok" : "not ok",
             n_missed, g_hash_table_size (self->goals));
  g_print ("1..%d\n", is_long ? 2 : 1);
  return n_left == 0 && (!is_long || n_missed == 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (MazeApplication) application = maze_application_new ();
  g_autoptr (GHashTable) goals = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  int n_actions = read_argument (argc, argv, 1, 500);
  Stress self = { GTK_APPLICATION (application),
                  .random = { read_argument (argc, argv, 2, 1) },
                  .largest_side = read_argument (argc, argv, 3, 301),
                  .folder = folder,
                  .goals = goals,
                  .first_texts = texts };

  g_set_prgname ("stress");
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  g_application_register (G_APPLICATION (application), NULL, NULL);
  stress_watch_leftovers (&self);
  find_window (&self);
  stress_make_files (&self);
  stress_expect_actions (&self);
  stress_expect_dialogs (&self);
  run_loop (&self, 500);
  turns.longest = turns.n_long = 0;

  for (; self.n_done < n_actions; self.n_done++)
    {
      gint64 start = g_get_monotonic_time ();

      act (&self);
      note_turn (&self, start, "in");
      pause_after_action (&self);
    }
  g_print ("# %d actions: longest turn of the main loop %.0f ms; %u of %u turns over %d ms\n",
           n_actions, turns.longest, turns.n_long, turns.count, LONG_TURN_MS);

  destroy_windows (&self);
  test_settle ();
  for (int i = 0; i < 100 && stress_count_leftovers () > 0; i++)
    run_loop (&self, 100);
  maze_draft_files_flush ();
  test_remove_tree (folder);
  g_free (self.doing);
  return !report (&self, n_actions);
}
