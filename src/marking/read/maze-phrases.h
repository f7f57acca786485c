/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What programs say around their paths, in English and Chinese. Each takes one line. */

gboolean maze_phrase_denies_path (const char *line);
gboolean maze_phrase_says_shortest (const char *line);

/* The line with a letter for each direction that is spelt out, as in "down" or "向下", and without
 * a remark on the length, such as "(17 steps)". */
char *maze_phrase_abridge (const char *line);
