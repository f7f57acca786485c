/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/maze-window-state.h"

#include "ui/desktop/maze-settings.h"

static void
bind_keys (gpointer object, const char *const *keys, GSettingsBindFlags flags)
{
  for (; *keys != NULL; keys++)
    g_settings_bind (maze_settings_get (), *keys, object, *keys, flags);
}

static gboolean
keep_size (GtkWindow *window)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (maze_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (maze_settings_get (), "window-maximized",
                          gtk_window_is_maximized (window));
  return GDK_EVENT_PROPAGATE;
}

void
maze_window_state_remember (GtkWindow *window, MazeChoices *choices, MazePlay *play)
{
  int width;
  int height;

  g_settings_get (maze_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (maze_settings_get (), "window-maximized"))
    gtk_window_maximize (window);
  g_signal_connect (window, "close-request", G_CALLBACK (keep_size), NULL);

  /* Each window has its own of these. */
  bind_keys (choices,
             (const char *[]){ "show-panel", "panel-page", "solver", "generator", "board", "speed",
                               "notation", "path-order", "order", NULL },
             G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET | G_SETTINGS_BIND_GET_NO_CHANGES);
  bind_keys (choices, (const char *[]){ "rulers", "count-from-zero", NULL }, G_SETTINGS_BIND_GET);
  bind_keys (play, (const char *[]){ "timed", "difficulty", "run", "fog", NULL },
             G_SETTINGS_BIND_GET);
}
