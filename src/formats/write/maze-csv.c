/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/write/maze-csv.h"

#include <string.h>

static gboolean
looks_like_formula (const char *cell)
{
  /* East Asian spreadsheets take the full-width signs too. */
  gunichar first = g_utf8_get_char (cell + strspn (cell, " \t\r\n"));

  return first != 0 && g_utf8_strchr ("=+-@＝＋－＠", -1, first) != NULL;
}

void
maze_csv_append_row (GString *table, const char *const *cells, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++)
    {
      g_autoptr (GString) cell = g_string_new (cells[i]);

      /* Some countries part their cells with semicolons. */
      const char *quote = strpbrk (cell->str, "\",;\t\r\n") != NULL ? "\"" : "";

      if (looks_like_formula (cell->str))
        g_string_prepend_c (cell, '\'');
      g_string_replace (cell, "\"", "\"\"", 0);
      g_string_append_printf (table, "%s%s%s%s", i > 0 ? "," : "", quote, cell->str, quote);
    }
  g_string_append (table, "\r\n");
}
