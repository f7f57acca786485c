/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/maze-palette.h"

#include <gtk/gtk.h>

/* Loads the style sheet, and makes GTK follow the color-scheme setting. */
void maze_theme_install (void);

/* The palette that suits the theme that a widget is drawn in, whoever chose that. */
const MazePalette *maze_theme_get_palette (GtkWidget *widget);
