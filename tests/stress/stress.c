/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Usage: stress [ACTIONS [SEED [LARGEST-SIDE]]]
 *
 * Seeded random use of real windows, which are closed at any moment. It fails on a warning, or if a
 * closed window leaves anything behind; and it tells how long the main loop was held. */

#include "test-support.h"
#include "test-workspace.h"

#include "ui/actions/maze-open-actions.h"
#include "ui/dialogs/maze-alert.h"
#include "ui/maze-application.h"

#define LONG_TURN_MS 50

typedef struct
{
  GtkApplication *application;
  MazeWindow *window;
  MazeRandom random;
  int largest_side;
  char *folder;
  guint n_watched; /* widgets and models of closed windows that are still alive */

  char *doing;
  guint n_turns;
  guint n_long_turns;
  double longest_turn;
} Stress;

static int
pick (Stress *self, int bound)
{
  return (int) maze_random_below (&self->random, bound);
}

static MazeWorkspace *
get_workspace (Stress *self)
{
  return maze_window_get_workspace (self->window);
}

static gboolean
is_enabled (Stress *self, const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (self->window), action);
}

static void
activate (Stress *self, const char *action, const char *parameter)
{
  g_free (self->doing);
  self->doing = g_strdup (action);
  if (is_enabled (self, action))
    g_action_group_activate_action (G_ACTION_GROUP (self->window), action,
                                    parameter != NULL ? g_variant_new_string (parameter) : NULL);
}

/* Any that takes no parameter, but for those that wait in a dialog of GTK's own. */
static void
activate_any (Stress *self)
{
  static const char *const left_out[] = { "open", "save", "save-as", "print", NULL };
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self->window));
  const char *name = names[pick (self, (int) g_strv_length (names))];

  if (!g_strv_contains (left_out, name) &&
      g_action_group_get_action_parameter_type (G_ACTION_GROUP (self->window), name) == NULL)
    activate (self, name, NULL);
}

static void
choose (Stress *self)
{
  static const char *const choices[][2] = {
    { "mode", "edit" },
    { "mode", "edit" },
    { "mode", "auto" },
    { "mode", "play" },
    { "undo" },
    { "undo" },
    { "redo" },
    { "go-to", "1000" },
    { "open-example", "sentry" },
    { "deal", "E-7" },
    { "deal", "J-10" },
    { "deal", "J-21" },
    { "copy-path", "triples" },
    { "board", "square" },
    { "board", "weave" },
    { "tool", "ground" },
    { "tool", "floor" },
    { "figure", "select" },
    { "diagonals", "free" },
  };
  const char *const *choice = choices[pick (self, G_N_ELEMENTS (choices))];

  activate (self, choice[0], choice[1]);
}

static void
solve (Stress *self)
{
  activate (self, "solver", maze_solvers[pick (self, (int) maze_n_solvers)].name);
  activate (self, "solve", NULL);
}

/* The cursor goes along, so that it is drawn. */
static void
drag_on_cells (Stress *self, const MazeDrag *how)
{
  MazeWorkspace *workspace = get_workspace (self);
  int n_points = 1 + pick (self, 3);

  for (int i = 0; i < n_points; i++)
    {
      const MazeGrid *grid = maze_model_get_grid (workspace->model);
      MazePoint point = { pick (self, 10 * grid->board->width) / 10.0 };

      point.y = pick (self, 10 * grid->board->height) / 10.0;

      MazeSite site = maze_site_find (grid, point);

      maze_canvas_set_cursor (maze_window_get_canvas (self->window), site,
                              pick (self, 2) ? MAZE_CURSOR_POINTER : MAZE_CURSOR_KEYBOARD);
      if (i == 0)
        maze_drag_state_begin_at_site (workspace->drag, how, site);
      else
        maze_drag_state_move_to_site (workspace->drag, site);
    }
}

static void
drag (Stress *self)
{
  MazeDragState *state = get_workspace (self)->drag;
  MazeArea whole = maze_grid_get_area (maze_model_get_grid (get_workspace (self)->model));
  MazeDrag how = { .brush = get_workspace (self)->choices->brush };

  how.tool = pick (self, 2) ? MAZE_TILE_WALL : MAZE_TILE_FLOOR + pick (self, 5);
  how.figure = pick (self, 2) ? MAZE_FIGURE_FREEHAND : pick (self, MAZE_FIGURE_SOLUTION + 1);
  if (is_enabled (self, "paste") && is_enabled (self, "explain-board"))
    drag_on_cells (self, &how);
  for (int i = 0; i < 3 && is_enabled (self, "invert"); i++)
    {
      MazePosition to = { pick (self, whole.end.row + 2) - 1 };

      to.column = pick (self, whole.end.column + 2) - 1;
      if (i == 0)
        maze_drag_state_begin (state, &how, to);
      else
        maze_drag_state_move (state, to);
    }

  /* Now and then the button stays down while something else happens. */
  if (pick (self, 8) > 0)
    maze_drag_state_end (state);
}

static void
generate (Stress *self)
{
  MazeRecipe recipe = maze_recipe_default ();
  int bound = pick (self, 6) == 0 ? self->largest_side : 41;

  recipe.generator = &maze_generators[pick (self, (int) maze_n_generators)];
  recipe.rows = bound - pick (self, bound / 2);
  recipe.columns = bound - pick (self, bound / 2);
  if (pick (self, 2))
    {
      recipe = maze_recipe_for_board (1 + pick (self, MAZE_N_BOARD_KINDS - 1), recipe);
      recipe.rows = 2 + pick (self, bound / 3);
      recipe.columns = 2 + pick (self, bound / 3);
      recipe.monsters = pick (self, 4) == 0 && bound < self->largest_side;
    }
  recipe.loops = pick (self, 3) * bound;
  recipe.seed = maze_random_next (&self->random);
  maze_choices_set_recipe (get_workspace (self)->choices, &recipe);
  if (is_enabled (self, "generate"))
    maze_workspace_generate (get_workspace (self), pick (self, 3) == 0);
}

static void
save_or_open (Stress *self)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, "a.maze", NULL);

  if (!is_enabled (self, "open"))
    return;
  if (pick (self, 2))
    maze_tasks_save_async (get_workspace (self)->tasks, file, TRUE, NULL, NULL);
  else
    maze_open_source (self->window, maze_source_new (file));
}

static void
count_gone (gpointer data, GObject *gone)
{
  g_atomic_int_dec_and_test (&((Stress *) data)->n_watched);
}

static void
watch (Stress *self, gpointer object)
{
  g_atomic_int_inc (&self->n_watched);
  g_object_weak_ref (object, count_gone, self);
}

static void
watch_own_widgets (Stress *self, GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Maze"))
    watch (self, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    watch_own_widgets (self, child);
}

static void
close_window (Stress *self)
{
  watch_own_widgets (self, GTK_WIDGET (self->window));
  watch (self, get_workspace (self));
  watch (self, get_workspace (self)->model);
  gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&self->window)));
}

static void
replace_window (Stress *self)
{
  if (self->window != NULL)
    close_window (self);
  self->window = maze_application_add_window (MAZE_APPLICATION (self->application));
  gtk_window_present (GTK_WINDOW (self->window));
}

/* Returns whether there was one. The buttons of those that export would ask for a file. */
static gboolean
answer_dialog (Stress *self)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    {
      GtkWindow *dialog = link->data;
      const char *type = G_OBJECT_TYPE_NAME (dialog);

      if (gtk_window_get_transient_for (dialog) == NULL && !g_str_equal (type, "MazeProgramWindow"))
        continue;
      watch_own_widgets (self, GTK_WIDGET (dialog));
      if (GTK_IS_DIALOG (dialog))
        gtk_dialog_response (GTK_DIALOG (dialog), MAZE_DECISION_DISCARD);
      else if (gtk_window_get_default_widget (dialog) != NULL && pick (self, 2) &&
               gtk_widget_is_sensitive (gtk_window_get_default_widget (dialog)) &&
               strstr (type, "Export") == NULL && strstr (type, "Book") == NULL)
        g_signal_emit_by_name (gtk_window_get_default_widget (dialog), "clicked");
      else
        gtk_window_close (dialog);
      return TRUE;
    }
  return FALSE;
}

static void
act (Stress *self)
{
  static const struct
  {
    int below;
    const char *name;
    void (*run) (Stress *self);
  } shares[] = { { 1, "window", replace_window }, { 12, "generate", generate },
                 { 18, "file", save_or_open },    { 32, "solve", solve },
                 { 70, "choose", choose },        { 120, "drag", drag },
                 { 200, "action", activate_any } };
  int lot = pick (self, shares[G_N_ELEMENTS (shares) - 1].below);
  guint i = 0;

  while (lot >= shares[i].below)
    i++;
  g_free (self->doing);
  self->doing = g_strdup ("dialog");
  if (answer_dialog (self))
    return;
  g_free (self->doing);
  self->doing = g_strdup (shares[i].name);
  shares[i].run (self);
}

static void
note_turn (Stress *self, gint64 start, const char *what)
{
  double length = (double) (g_get_monotonic_time () - start) / 1e3;

  self->n_turns++;
  self->n_long_turns += length > LONG_TURN_MS;
  self->longest_turn = MAX (self->longest_turn, length);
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

static int
read_argument (int argc, char **argv, int place, int usual)
{
  return place < argc ? (int) g_ascii_strtoll (argv[place], NULL, 10) : usual;
}

int
main (int argc, char **argv)
{
  g_autoptr (MazeApplication) application = maze_application_new ();
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  int n_actions = read_argument (argc, argv, 1, 1000);
  Stress self = { GTK_APPLICATION (application), .random = { read_argument (argc, argv, 2, 1) },
                  .largest_side = read_argument (argc, argv, 3, 301), .folder = folder };

  g_set_prgname ("stress");
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  g_application_register (G_APPLICATION (application), NULL, NULL);
  replace_window (&self);
  run_loop (&self, 500);
  self.longest_turn = self.n_long_turns = 0;

  for (int i = 0; i < n_actions; i++)
    {
      gint64 start = g_get_monotonic_time ();

      act (&self);
      note_turn (&self, start, "in");
      run_loop (&self, pick (&self, 10) == 0 ? 60 : 2);
    }
  g_print ("# %d actions: longest turn of the main loop %.0f ms; %u of %u turns over %d ms\n",
           n_actions, self.longest_turn, self.n_long_turns, self.n_turns, LONG_TURN_MS);

  close_window (&self);
  test_settle ();
  for (int i = 0; i < 100 && g_atomic_int_get (&self.n_watched) > 0; i++)
    run_loop (&self, 100);
  maze_draft_files_flush ();
  test_remove_tree (folder);
  g_free (self.doing);
  g_print ("%s 1 closed windows leave nothing: %u objects are left\n1..1\n",
           self.n_watched == 0 ? "ok" : "not ok", self.n_watched);
  return self.n_watched > 0;
}
