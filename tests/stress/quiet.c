/* SPDX-License-Identifier: GPL-3.0-or-later */

/* While an animation plays in a real window, counts what is told of it: actions, and every property
 * of every widget. */

#include "test-support.h"
#include "test-workspace.h"

#include "ui/maze-application.h"
#include "ui/widgets/maze-column.h"

#define N_FRAMES 200

static MazeApplication *application;

/* Who was heard, and how often. */
static GHashTable *heard;

static void
hear (const char *who)
{
  g_hash_table_insert (heard, g_strdup (who),
                       GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (heard, who)) + 1));
}

static void
on_action_changed (GActionGroup *group, const char *name)
{
  hear (name);
}

/* Under the name of the nearest of our own widgets around it. */
static void
on_widget_changed (GtkWidget *widget)
{
  while (!g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Maze") || MAZE_IS_COLUMN (widget))
    widget = gtk_widget_get_parent (widget);
  hear (G_OBJECT_TYPE_NAME (widget));
}

static void
listen_to (GtkWidget *widget, gboolean is_on) /* NOLINT(misc-no-recursion) */
{
  if (is_on)
    g_signal_connect (widget, "notify", G_CALLBACK (on_widget_changed), NULL);
  else
    g_signal_handlers_disconnect_by_func (widget, on_widget_changed, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    listen_to (child, is_on);
}

static void
count (guint *n_heard)
{
  ++*n_heard;
}

static MazeWindow *
open_window (void)
{
  MazeWindow *window = maze_application_add_window (application);

  maze_model_load (maze_window_get_workspace (window)->model,
                   test_generate ("backtracker", 121, 121, 1, 3), NULL);
  gtk_window_present (GTK_WINDOW (window));
  test_settle ();
  return window;
}

/* Plays a stretch from the middle of the animation, and closes the window. */
static void
play (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  guint n_redraws = 0;

  test_settle ();
  g_object_set (workspace->choices, "speed", 0.0, NULL);
  maze_animator_set_playing (workspace->animator, TRUE);
  maze_animator_advance (workspace->animator, 1);

  g_hash_table_remove_all (heard);
  listen_to (GTK_WIDGET (window), TRUE);
  g_signal_connect (window, "action-enabled-changed", G_CALLBACK (on_action_changed), NULL);
  g_signal_connect (window, "action-state-changed", G_CALLBACK (on_action_changed), NULL);
  g_signal_connect_swapped (workspace->scene, "changed", G_CALLBACK (count), &n_redraws);
  for (int frame = 0; frame < N_FRAMES; frame++)
    maze_animator_advance (workspace->animator, 0.7);

  g_assert_true (maze_animator_is_playing (workspace->animator));
  g_assert_cmpuint (n_redraws, >=, N_FRAMES);
  g_signal_handlers_disconnect_by_data (workspace->scene, &n_redraws);
  g_signal_handlers_disconnect_by_func (window, on_action_changed, NULL);
  listen_to (GTK_WIDGET (window), FALSE);
  gtk_window_destroy (GTK_WINDOW (window));
  test_settle ();
}

static void
assert_nothing_else_was_heard (void)
{
  g_autofree gpointer *names = g_hash_table_get_keys_as_array (heard, NULL);
  g_autofree char *all = g_strjoinv (" ", (char **) names);

  g_assert_cmpstr (all, ==, "");
}

static void
test_walking_a_path_only_redraws (void)
{
  MazeWindow *window = open_window ();

  g_object_set (maze_window_get_workspace (window)->choices, "mode", "auto", NULL);
  play (window);
  assert_nothing_else_was_heard ();
}

static void
test_a_search_moves_only_its_timeline (void)
{
  MazeWindow *window = open_window ();

  maze_workspace_solve (maze_window_get_workspace (window));
  play (window);
  g_assert_true (g_hash_table_remove (heard, "MazeTransport"));
  g_hash_table_remove (heard, "MazeStepBar");
  assert_nothing_else_was_heard ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  heard = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  application = maze_application_new ();
  g_application_register (G_APPLICATION (application), NULL, NULL);
  g_test_add_func ("/quiet/walking-a-path-only-redraws", test_walking_a_path_only_redraws);
  g_test_add_func ("/quiet/a-search-moves-only-its-timeline",
                   test_a_search_moves_only_its_timeline);
  return g_test_run ();
}
