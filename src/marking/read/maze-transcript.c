/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "marking/read/maze-transcript.h"

#include "formats/text/maze-encoding.h"

#include <json-glib/json-glib.h>
#include <string.h>

#define DIGITS "0123456789"

/* More than any object of `solve` or `paths` has. The parser recurses on each. */
#define MAX_JSON_BRACKETS 8

/* Text may have a few stray bytes, and one more among so many, from a program that prints a wrong
 * character. */
#define FEW_STRAYS 2
#define BYTES_A_STRAY 200

/* NULL if it is not text. */
static GBytes *
decode (GBytes *bytes)
{
  GBytes *decoded = maze_text_decode (bytes, NULL, NULL);

  if (decoded != NULL)
    return decoded;

  gsize size = g_bytes_get_size (bytes);
  guint8 *data = g_memdup2 (g_bytes_get_data (bytes, NULL), size);
  g_autoptr (GBytes) mended = g_bytes_new_take (data, size);
  gsize n_strays = 0;

  for (gsize i = 0; i < size; i++)
    if (data[i] < '\t')
      {
        data[i] = ' ';
        n_strays++;
      }
  if (n_strays > FEW_STRAYS + size / BYTES_A_STRAY)
    return NULL;
  decoded = maze_text_decode (mended, NULL, NULL);
  if (decoded != NULL)
    return decoded;

  char *valid = g_utf8_make_valid ((char *) data, (gssize) size);

  return g_bytes_new_take (valid, strlen (valid));
}

static char *
strip_terminal_codes (const char *text, gsize length)
{
  GString *plain = g_string_sized_new (length);

  for (gsize i = 0; i < length; i++)
    if (text[i] == '\033' && i + 1 < length && text[i + 1] == '[')
      {
        i += 2;
        while (i < length && text[i] >= '0' && text[i] <= '?')
          i++;
        i -= i < length && !g_ascii_isalpha (text[i]);
      }
    else if (text[i] != '\r')
      g_string_append_c (plain, text[i]);
    else if (i + 1 == length || (text[i + 1] != '\n' && text[i + 1] != '\r'))
      g_string_append_c (plain, '\n');
  return g_string_free (plain, FALSE);
}

static void
add_line (MazeTranscript *self, const char *text, gboolean is_entry)
{
  MazeLine line = { g_string_chunk_insert (self->strings, text), is_entry,
                    .is_blank = text[strspn (text, " \t")] == '\0' };

  g_array_append_val (self->lines, line);
}

static gboolean
is_flat_object (const char *text)
{
  guint n_brackets = 0;

  text += strspn (text, " \t\n");
  if (*text != '{' || strchr (text + 1, '{') != NULL)
    return FALSE;
  for (; *text != '\0' && n_brackets <= MAX_JSON_BRACKETS; text++)
    n_brackets += *text == '[' || *text == '{';
  return n_brackets <= MAX_JSON_BRACKETS;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

/* Fails unless text is what `solve` or `paths` gives for one path. */
static gboolean
add_json (MazeTranscript *self, const char *text)
{
  g_autoptr (JsonNode) root = is_flat_object (text) ? json_from_string (text, NULL) : NULL;

  if (!holds (root, JSON_TYPE_OBJECT))
    return FALSE;

  JsonNode *found = json_object_get_member (json_node_get_object (root), "found");
  JsonNode *moves = json_object_get_member (json_node_get_object (root), "moves");
  JsonNode *start = json_object_get_member (json_node_get_object (root), "start");

  if (holds (found, G_TYPE_BOOLEAN) && !json_node_get_boolean (found))
    {
      add_line (self, "no path", FALSE);
      return TRUE;
    }
  if (!holds (moves, G_TYPE_STRING))
    return FALSE;

  g_autofree char *place =
      holds (start, JSON_TYPE_ARRAY) ? json_to_string (start, FALSE) : g_strdup ("");
  g_autofree char *entry = g_strjoin (" ", place, json_node_get_string (moves), NULL);
  g_autofree char *valid = g_utf8_make_valid (entry, -1);

  add_line (self, valid, TRUE);
  return TRUE;
}

/* Fails unless text has the fields of maze_notation_write_entry(). */
static gboolean
add_entry (MazeTranscript *self, char *text)
{
  char *path = text;

  for (int field = 0; field < 2; field++)
    {
      gsize n_digits = strspn (path, DIGITS);

      if (n_digits == 0 || path[n_digits] != '\t')
        return FALSE;
      path += n_digits + 1;
    }

  char *end = path + strcspn (path, "\t");

  if (memchr (path, ',', end - path) == NULL || end[strspn (end, "\t.," DIGITS)] != '\0')
    return FALSE;
  *end = '\0';
  add_line (self, path, TRUE);
  return TRUE;
}

MazeTranscript *
maze_transcript_new (GBytes *bytes)
{
  g_autoptr (GBytes) decoded = decode (bytes);

  if (decoded == NULL)
    return NULL;

  g_autofree char *plain =
      strip_terminal_codes (g_bytes_get_data (decoded, NULL), g_bytes_get_size (decoded));
  MazeTranscript *self = g_new (MazeTranscript, 1);

  self->text = maze_string_fold (plain, strlen (plain));
  self->lines = g_array_new (FALSE, FALSE, sizeof (MazeLine));
  self->strings = g_string_chunk_new (4096);
  if (add_json (self, self->text))
    return self;

  for (const char *at = self->text; *at != '\0'; at += *at == '\n')
    {
      gsize length = strcspn (at, "\n");
      g_autofree char *line = g_strndup (at, length);

      if (!add_json (self, line) && !add_entry (self, line))
        add_line (self, line, FALSE);
      at += length;
    }
  return self;
}

void
maze_transcript_free (MazeTranscript *self)
{
  g_free (self->text);
  g_array_unref (self->lines);
  g_string_chunk_free (self->strings);
  g_free (self);
}

guint
maze_transcript_count_lines (const MazeTranscript *self)
{
  guint n_lines = 0;

  for (guint i = 0; i < self->lines->len; i++)
    n_lines += !maze_transcript_get (self, i)->is_blank;
  return n_lines;
}
