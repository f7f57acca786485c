/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changes that come too quickly for GTK 4.8, which the stress run meets only now and then. */

#include "test-support.h"
#include "test-workspace.h"

#include "ui/maze-application.h"
#include "ui/programs/maze-listing.h"

#define N_ROUNDS 10

static MazeApplication *application;

static void
redraw_all (GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  gtk_widget_queue_draw (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    redraw_all (child);
}

static void
rest (void)
{
  for (int i = 0; i < 50; i++, g_usleep (1000))
    while (g_main_context_iteration (NULL, FALSE))
      continue;
}

/* A frame follows a click at once, before the idle in which a text view lays out new text. */
static void
test_a_listing_is_drawn_without_a_warning (void)
{
  GtkWidget *listing = g_object_new (MAZE_TYPE_LISTING, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", listing, NULL);

  gtk_window_present (window);
  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autofree char *gap = g_strnfill (100 + round, '\n');
      g_autofree char *text = g_strconcat (gap, "end", NULL);

      g_object_set (listing, "text", text, NULL);
      redraw_all (listing);
      gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (listing),
                                     GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
      rest ();
    }
  g_assert_true (gtk_widget_get_mapped (listing));
  gtk_window_destroy (window);
}

static void
test_a_panel_hidden_twice_goes_with_its_window (void)
{
  MazeWindow *window = maze_application_add_window (application);
  gpointer model = maze_window_get_workspace (window)->model;

  g_object_add_weak_pointer (model, &model);
  maze_model_load (model, test_generate ("backtracker", 11, 11, 1, 3), NULL);
  gtk_window_present (GTK_WINDOW (window));
  while (!GTK_IS_TEXT (gtk_window_get_focus (GTK_WINDOW (window))))
    {
      rest ();
      g_action_group_activate_action (G_ACTION_GROUP (window), "ask-for-number", NULL);
    }
  for (int i = 0; i < 3; i++)
    g_action_group_activate_action (G_ACTION_GROUP (window), "show-panel", NULL);
  gtk_window_destroy (GTK_WINDOW (window));
  test_settle ();
  for (int i = 0; i < 200 && model != NULL; i++)
    rest ();
  g_assert_null (model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  application = maze_application_new ();
  g_application_register (G_APPLICATION (application), NULL, NULL);
  g_test_add_func ("/hasty/a-listing-is-drawn-without-a-warning",
                   test_a_listing_is_drawn_without_a_warning);
  g_test_add_func ("/hasty/a-panel-hidden-twice-goes-with-its-window",
                   test_a_panel_hidden_twice_goes_with_its_window);
  return g_test_run ();
}
