/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/maze-projector.h"

#include "ui/widgets/maze-widgets.h"

#define LEAST_TALL 1000

static void
follow_screen (GtkWindow *window)
{
  GtkWidget *widget = GTK_WIDGET (window);
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  gboolean is_full = gtk_window_is_fullscreen (window);
  GdkMonitor *monitor =
      is_full && surface != NULL
          ? gdk_display_get_monitor_at_surface (gtk_widget_get_display (widget), surface)
          : NULL;
  GdkRectangle screen = { 0 };

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  maze_widget_set_css_class (widget, "projector", is_full);
  maze_widget_set_css_class (widget, "tall", screen.height >= LEAST_TALL);
}

void
maze_projector_attach (GtkWindow *window)
{
  g_signal_connect (window, "notify::fullscreened", G_CALLBACK (follow_screen), NULL);
}

void
maze_projector_toggle (GtkWindow *window)
{
  if (gtk_window_is_fullscreen (window))
    gtk_window_unfullscreen (window);
  else
    gtk_window_fullscreen (window);
}
