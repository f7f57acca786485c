/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-numbers.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

/* Returns what follows the number and the blanks around it, or NULL if there is no number. */
static const char *
read_number (const char *text, int *number)
{
  char *end;

  text += strspn (text, " \t");
  if (!g_ascii_isdigit (*text))
    return NULL;

  guint64 value = g_ascii_strtoull (text, &end, 10);

  *number = (int) MIN (value, G_MAXINT);
  return end + strspn (end, " \t");
}

gboolean
maze_parse_pair (const char *text, const char *separators, int *first, int *second)
{
  text = read_number (text, first);
  if (text == NULL || *text == '\0' || !g_utf8_validate (text, -1, NULL) ||
      g_utf8_strchr (separators, -1, g_utf8_get_char (text)) == NULL)
    return FALSE;

  text = read_number (g_utf8_next_char (text), second);
  return text != NULL && *text == '\0';
}

char *
maze_group_digits (const char *digits)
{
  g_autofree char *separator =
      g_locale_to_utf8 (localeconv ()->thousands_sep, -1, NULL, NULL, NULL);
  GString *text = g_string_new (NULL);

  for (gsize left = strlen (digits); left > 0; left--)
    {
      g_string_append_c (text, *digits++);
      if (left > 1 && left % 3 == 1)
        g_string_append (text, separator != NULL && *separator != '\0' ? separator : ",");
    }
  return g_string_free (text, FALSE);
}

char *
maze_format_count (guint64 count)
{
  g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, count);

  return maze_group_digits (digits);
}

char *
maze_format_seconds (double seconds)
{
  if (seconds >= 1)
    /* Translators: seconds */
    return g_strdup_printf (_ ("%.2f s"), seconds);
  if (seconds >= 1e-3)
    /* Translators: milliseconds */
    return g_strdup_printf (_ ("%.1f ms"), seconds * 1e3);
  /* Translators: microseconds */
  return g_strdup_printf (_ ("%.0f µs"), MAX (seconds * 1e6, 1));
}
