/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A frame follows a click at once, before the idle in which a text view lays out new text. */

#include "ui/programs/maze-listing.h"

#define N_ROUNDS 10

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  g_test_add_func ("/late-text/a-listing-is-drawn-without-a-warning",
                   test_a_listing_is_drawn_without_a_warning);
  return g_test_run ();
}
