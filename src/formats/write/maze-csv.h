/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What a table begins with, so that Excel reads it as UTF-8. */
#define MAZE_CSV_START "\xef\xbb\xbf"

/* Appends a row. A cell that a spreadsheet would take for a formula gets an apostrophe before it.
 * A cell may be NULL. */
void maze_csv_append_row (GString *table, const char *const *cells, guint n_cells);
