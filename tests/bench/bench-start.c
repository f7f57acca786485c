/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From the start of a program to its first frame, beside an empty GTK window; and the processor
 * time that the app takes while nothing happens. It runs itself, as each of the two. */

#include "core/maze-setup.h"
#include "ui/maze-application.h"

#include <time.h>

#define N_ROUNDS 15
#define IDLE_SECONDS 5

static double idle_start;

static double
read_processor_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static void
tell_time_and_exit (void)
{
  g_print ("%" G_GINT64_FORMAT, g_get_monotonic_time ());
  exit (0);
}

static void
on_realized (GtkWidget *window)
{
  g_signal_connect_after (gtk_widget_get_frame_clock (window), "after-paint", tell_time_and_exit,
                          NULL);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realized), NULL);
}

static void
open_empty_window (GtkApplication *application)
{
  GtkWindow *window = GTK_WINDOW (gtk_application_window_new (application));

  gtk_window_set_default_size (window, 1180, 760);
  gtk_window_present (window);
}

static void
begin_idling (gpointer unused)
{
  idle_start = read_processor_seconds ();
}

static void
end_idling (gpointer application)
{
  g_print ("Idle for %d s: %.1f ms of processor time\n", IDLE_SECONDS,
           (read_processor_seconds () - idle_start) * 1e3);
  g_application_quit (application);
}

static int
play (const char *role)
{
  maze_setup_locale ();

  g_autoptr (GtkApplication) application =
      g_str_equal (role, "empty")
          ? gtk_application_new ("org.mazewright.Empty", G_APPLICATION_DEFAULT_FLAGS)
          : GTK_APPLICATION (maze_application_new ());

  if (g_str_equal (role, "empty"))
    g_signal_connect (application, "activate", G_CALLBACK (open_empty_window), NULL);
  if (g_str_equal (role, "idle"))
    {
      g_timeout_add_once (3000, begin_idling, NULL);
      g_timeout_add_once (3000 + IDLE_SECONDS * 1000, end_idling, application);
    }
  else
    g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}

static char *
run_as (const char *program, const char *role)
{
  char *output = NULL;

  g_spawn_sync (NULL, (char **) (const char *[]){ program, role, NULL }, NULL, 0, NULL, NULL,
                &output, NULL, NULL, NULL);
  return output;
}

static double
time_start (const char *program, const char *role)
{
  gint64 start = g_get_monotonic_time ();
  g_autofree char *output = run_as (program, role);

  return (double) (g_ascii_strtoll (output, NULL, 10) - start) / 1e3;
}

static void
compare (const char *program, const char *renderer)
{
  double ours = G_MAXDOUBLE;
  double empty = G_MAXDOUBLE;

  g_setenv ("GSK_RENDERER", renderer, TRUE);
  for (int round = 0; round < N_ROUNDS; round++)
    {
      double times[] = { time_start (program, "app"), time_start (program, "empty") };

      ours = MIN (ours, times[0]);
      empty = MIN (empty, times[1]);
    }
  g_print ("First frame with the %s renderer: %.0f ms; an empty window %.0f ms; %.2f times\n",
           renderer, ours, empty, ours / empty);
}

int
main (int argc, char **argv)
{
  if (argc > 1)
    return play (argv[1]);
  compare (argv[0], "gl");
  compare (argv[0], "cairo");

  g_autofree char *idling = run_as (argv[0], "idle");

  g_print ("%s", idling);
  return 0;
}
