/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/maze-text.h"

#include "core/maze-error.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
begins_with (GBytes *bytes, const char *mark)
{
  return g_bytes_get_size (bytes) >= strlen (mark) &&
         memcmp (g_bytes_get_data (bytes, NULL), mark, strlen (mark)) == 0;
}

/* Without a mark, UTF-16 shows in the zero half of a first character that is ASCII. */
static const char *
detect_utf16 (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size < 2 || (data[0] == '\0' && data[1] == '\0'))
    return NULL;
  if (begins_with (bytes, "\xff\xfe") || data[1] == '\0')
    return "UTF-16LE";
  return begins_with (bytes, "\xfe\xff") || data[0] == '\0' ? "UTF-16BE" : NULL;
}

GBytes *
maze_text_decode (GBytes *bytes, GError **error)
{
  static const char mark[] = "\xef\xbb\xbf";
  const char *encoding = detect_utf16 (bytes);
  g_autoptr (GBytes) text = NULL;

  if (encoding != NULL)
    {
      gsize size;
      const char *data = g_bytes_get_data (bytes, &size);
      char *converted = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &size, NULL);

      if (converted == NULL)
        {
          g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                               _ ("The file is not text, or it is UTF-16 text that is damaged"));
          return NULL;
        }
      text = g_bytes_new_take (converted, size);
    }
  else
    text = g_bytes_ref (bytes);

  gsize skipped = begins_with (text, mark) ? strlen (mark) : 0;

  return g_bytes_new_from_bytes (text, skipped, g_bytes_get_size (text) - skipped);
}

MazeLines
maze_lines_begin (GBytes *text)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);

  return size > 0 ? (MazeLines){ .next = data, .end = data + size } : (MazeLines){ 0 };
}

static const char *
find_or_end (const char *start, const char *end, char sought)
{
  const char *found = memchr (start, sought, end - start);

  return found != NULL ? found : end;
}

gboolean
maze_lines_next (MazeLines *self, MazeLine *line)
{
  if (self->next == self->end)
    return FALSE;
  if (self->next_feed == NULL || self->next_feed < self->next)
    self->next_feed = find_or_end (self->next, self->end, '\n');

  const char *stop = find_or_end (self->next, self->next_feed, '\r');

  *line = (MazeLine){ self->next, stop - self->next, ++self->n_read };
  if (stop < self->end && *stop == '\r')
    stop++;
  if (stop < self->end && *stop == '\n')
    stop++;
  self->next = stop;
  return TRUE;
}

MazeLine
maze_line_chomp (MazeLine line)
{
  while (line.length > 0 && g_ascii_isspace (line.start[line.length - 1]))
    line.length--;
  return line;
}

gboolean
maze_error_add_place (GError **error, guint line, guint column)
{
  if (column > 0)
    g_prefix_error (error, _ ("Line %u, column %u: "), line, column);
  else
    g_prefix_error (error, _ ("Line %u: "), line);
  return FALSE;
}

gboolean
maze_fail_at_line (GError **error, guint line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (MAZE_ERROR, MAZE_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return maze_error_add_place (error, line, 0);
}
