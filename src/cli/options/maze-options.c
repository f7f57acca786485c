/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/options/maze-options.h"

#include "core/boards/maze-cell-order.h"
#include "core/maze-numbers.h"

#include <glib/gi18n.h>

gboolean
maze_fail_usage (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
maze_option_read_number (const char *option, const char *text, guint64 max, guint64 *number,
                         GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, 0, max, number, NULL))
    return TRUE;

  g_autofree char *largest = g_strdup_printf ("%" G_GUINT64_FORMAT, max);

  return maze_fail_usage (error, _ ("%s takes a whole number from 0 to %s, not “%s”"), option,
                          largest, text);
}

gboolean
maze_option_read_count (const char *option, const char *text, guint min, guint max, guint *count,
                        GError **error)
{
  guint64 number = *count;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, min, max, &number, NULL))
    return maze_fail_usage (error, _ ("%s takes a whole number from %u to %u, not “%s”"), option,
                            min, max, text);
  *count = number;
  return TRUE;
}

gboolean
maze_option_read_size (const char *option, const char *text, int *rows, int *columns,
                       GError **error)
{
  return text == NULL || maze_parse_pair (text, "xX×", rows, columns) ||
         maze_fail_usage (error, _ ("%s takes rows and columns, such as 21x31, not “%s”"), option,
                          text);
}

gboolean
maze_option_read_name (const char *option, const char *text, MazeNames names, guint *row,
                       GError **error)
{
  g_autofree char *list = maze_list_names (names.first, names.row_size, names.n_rows);

  for (guint i = 0; i < names.n_rows && text != NULL; i++)
    if (g_ascii_strcasecmp (G_STRUCT_MEMBER (const char *, names.first, i *names.row_size), text) ==
        0)
      {
        *row = i;
        return TRUE;
      }
  return text == NULL || maze_fail_choice (error, option, text, list);
}

char *
maze_list_names (const char *const *first_name, gsize row_size, guint n_rows)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < n_rows; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                            G_STRUCT_MEMBER (const char *, first_name, i *row_size));
  return g_string_free (names, FALSE);
}

gboolean
maze_fail_choice (GError **error, const char *option, const char *text, const char *names)
{
  return maze_fail_usage (error, _ ("%s takes one of %s, not “%s”"), option, names, text);
}

const MazeNotation *
maze_option_read_notation (const char *text, GError **error)
{
  const MazeNotation *notation = text != NULL ? maze_notation_find (text) : &maze_notations[0];
  g_autofree char *names = MAZE_LIST_NAMES (maze_notations, maze_n_notations);

  if (notation == NULL)
    maze_fail_choice (error, "--as", text, names);
  return notation;
}

gboolean
maze_option_read_order (const char *text, const MazeBoard *board, MazeNeighbourOrder *order,
                        GError **error)
{
  if (text == NULL || maze_cell_order_parse (order, board, text))
    return TRUE;
  if (board->kind != MAZE_BOARD_SQUARE)
    {
      g_autofree char *usual = maze_cell_order_format (&MAZE_TEXTBOOK_ORDER, board);

      return maze_fail_usage (
          error, _ ("--order takes each move of this board once, such as %s, not “%s”"), usual,
          text);
    }
  return maze_fail_usage (error,
                          _ ("--order takes each direction once, such as ESWN, RDLU or "
                             "E,SE,S,SW,W,NW,N,NE, not “%s”"),
                          text);
}

gboolean
maze_parse_decimal (const char *text, double *number)
{
  char *end;

  *number = g_ascii_strtod (text, &end);
  return g_ascii_isdigit (text[*text == '.']) && *end == '\0';
}

gboolean
maze_option_read_seconds (const char *text, double *seconds, GError **error)
{
  if (text == NULL)
    return TRUE;
  if (!maze_parse_decimal (text, seconds))
    return maze_fail_usage (error, _ ("--seconds takes a number, such as 2.5, not “%s”"), text);

  *seconds = MIN (*seconds, G_MAXINT);
  return TRUE;
}
