/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* All choices for a puzzle book. Each is a key of the settings, and is kept as soon as it is made.
 * It has the signals "changed" and "save-pictures", and the property "usable" for the button that
 * sends the second. */
#define MAZE_TYPE_BOOK_FORM (maze_book_form_get_type ())

G_DECLARE_FINAL_TYPE (MazeBookForm, maze_book_form, MAZE, BOOK_FORM, GtkBox)

GSettings *maze_book_form_get_settings (MazeBookForm *self);
