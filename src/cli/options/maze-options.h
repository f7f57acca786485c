/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-neighbour-order.h"
#include "formats/maze-notation.h"
#include "model/maze-object.h"

/* Sets a usage error, and returns FALSE. */
gboolean maze_fail_usage (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Each reads the text given for an option. If that is NULL, the value keeps its default. */
gboolean maze_option_read_number (const char *option, const char *text, guint64 max,
                                  guint64 *number, GError **error);

gboolean maze_option_read_count (const char *option, const char *text, guint min, guint max,
                                 guint *count, GError **error);
gboolean maze_option_read_size (const char *option, const char *text, int *rows, int *columns,
                                GError **error);
gboolean maze_option_read_name (const char *option, const char *text, MazeNames names, guint *row,
                                GError **error);

/* The names in a table whose rows begin with one, joined by commas. */
#define MAZE_LIST_NAMES(table, n_rows) maze_list_names (&(table)[0].name, sizeof (table)[0], n_rows)
char *maze_list_names (const char *const *first_name, gsize row_size, guint n_rows);

/* Says that text is none of names, and returns FALSE. */
gboolean maze_fail_choice (GError **error, const char *option, const char *text, const char *names);

/* Reads the text given for --as, which may be NULL. */
const MazeNotation *maze_option_read_notation (const char *text, GError **error);

/* Reads the text given for --order. If that is NULL, order keeps its default. */
gboolean maze_option_read_order (const char *text, const MazeBoard *board,
                                 MazeNeighbourOrder *order, GError **error);

/* Such as "2.5" or ".5", with no sign. */
gboolean maze_parse_decimal (const char *text, double *number);

/* Reads the text given for --seconds. If that is NULL, seconds keeps its default. */
gboolean maze_option_read_seconds (const char *text, double *seconds, GError **error);
