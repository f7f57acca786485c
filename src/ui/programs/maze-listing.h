/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A program's "text" in a frame, to read and to copy. Its "title" is the name that is spoken.
 * "shows-end" is for a log, in which the last lines matter most; "wraps" is for lines that may
 * be long. */
#define MAZE_TYPE_LISTING (maze_listing_get_type ())
G_DECLARE_FINAL_TYPE (MazeListing, maze_listing, MAZE, LISTING, GtkBox)
