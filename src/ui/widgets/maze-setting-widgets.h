/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Adds a row that stands for name in a setting. */
void maze_drop_down_add_named (GtkDropDown *drop_down, const char *name, const char *title);

/* Has widget show a key and change it: a check button a boolean, an entry a string, a drop-down the
 * name of a row, a MazeCheckList the names of several, and a spin button an int with a range. */
void maze_widget_bind_setting (GtkWidget *widget, GSettings *settings, const char *key);
