/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Opens the guide, with a page for each task. It and the reference are built into the program.
 * Unless topic is NULL, it opens at the first task that has that text in it. */
void maze_help_show (GtkWindow *parent, const char *topic);
