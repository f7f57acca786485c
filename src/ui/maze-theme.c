/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/maze-theme.h"

#include "ui/maze-application.h"
#include "ui/maze-settings.h"

static void
apply_color_scheme (void)
{
  g_autofree char *scheme = g_settings_get_string (maze_settings_get (), "color-scheme");
  GtkSettings *gtk_settings = gtk_settings_get_default ();

  if (g_str_equal (scheme, "system"))
    gtk_settings_reset_property (gtk_settings, "gtk-application-prefer-dark-theme");
  else
    g_object_set (gtk_settings, "gtk-application-prefer-dark-theme", g_str_equal (scheme, "dark"),
                  NULL);
}

void
maze_theme_install (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, MAZE_RESOURCES "/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_signal_connect (maze_settings_get (), "changed::color-scheme", G_CALLBACK (apply_color_scheme),
                    NULL);
  apply_color_scheme ();
}

const MazePalette *
maze_theme_get_palette (GtkWidget *widget)
{
  GdkRGBA text;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &text);
  return text.red + text.green + text.blue > 1.5F ? &maze_palette_dark : &maze_palette_light;
}
