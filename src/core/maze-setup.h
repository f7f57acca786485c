/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Sets the locale and finds the translations. Each program calls it first. */
void maze_setup_locale (void);

/* The path of name in the build tree that this program runs from, or NULL if it is not there,
 * as when the program is installed. */
char *maze_setup_find_in_build_tree (const char *name);
