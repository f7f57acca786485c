/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Reads two whole numbers around one of separators, as in "21x31" or "4, 7", and nothing else.
 * A number that is too large for them reads as G_MAXINT. */
gboolean maze_parse_pair (const char *text, const char *separators, int *first, int *second);

/* "1234567" as people read it, such as "1,234,567". */
char *maze_group_digits (const char *digits);
char *maze_format_count (guint64 count);

/* A short time, in the unit that suits it. */
char *maze_format_seconds (double seconds);
