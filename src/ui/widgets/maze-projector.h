/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* For a window that a class watches: while it fills the screen, it has the style class "projector",
 * and "tall" too on a screen with room for still larger text. */
void maze_projector_attach (GtkWindow *window);

void maze_projector_toggle (GtkWindow *window);
