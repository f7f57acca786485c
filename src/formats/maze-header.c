/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/maze-header.h"

#include "core/maze-numbers.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAGIC "maze"
#define MAX_LINES 100000

typedef gboolean (*ValueReader) (MazeHeader *self, char *value, guint line, GError **error);

static gboolean
read_size (MazeHeader *self, char *value, guint line, GError **error)
{
  if (!maze_parse_pair (value, "xX×", &self->rows, &self->columns))
    return maze_fail_at_line (error, line, _ ("The size must be rows and columns, such as 21x31"));
  return maze_grid_check_size (self->rows, self->columns, error) ||
         maze_error_add_place (error, line, 0);
}

static gboolean
read_title (MazeHeader *self, char *value, guint line, GError **error)
{
  self->properties->title = *value != '\0' ? g_strdup (value) : NULL;
  return TRUE;
}

static gboolean
read_recipe (MazeHeader *self, char *value, guint line, GError **error)
{
  self->properties->recipe = *value != '\0' ? g_strdup (value) : NULL;
  return TRUE;
}

static gboolean
read_time_limit (MazeHeader *self, char *value, guint line, GError **error)
{
  guint64 seconds;

  if (!g_ascii_string_to_unsigned (value, 10, 1, G_MAXINT, &seconds, NULL))
    return maze_fail_at_line (error, line,
                              _ ("The time limit must be a whole number of seconds, at least 1"));
  self->properties->time_limit = seconds;
  return TRUE;
}

static gboolean
read_monster (MazeHeader *self, char *value, guint line, GError **error)
{
  gsize position_length = strspn (value, "0123456789, \t");
  g_autofree char *position = g_strndup (value, position_length);
  MazePath *route = NULL;
  int row;
  int column;

  if (maze_parse_pair (position, ",", &row, &column))
    route = maze_path_new_from_letters (
        (MazePosition){ MIN (row, G_MAXINT / 2) - 1, MIN (column, G_MAXINT / 2) - 1 },
        value + position_length);
  if (route == NULL)
    return maze_fail_at_line (error, line,
                              _ ("A monster must be a position and its moves, such as 4,4 RRD"));

  g_ptr_array_add (self->properties->monsters, route);
  g_array_append_val (self->monster_lines, line);
  return TRUE;
}

static const struct
{
  const char *name;
  ValueReader read;
  gboolean repeats;
} keys[] = {
  { "size", read_size },
  { "title", read_title },
  { "recipe", read_recipe },
  { "time-limit", read_time_limit },
  { "monster", read_monster, TRUE },
};

static gboolean
read_entry (MazeHeader *self, MazeLine line, gboolean *seen, GError **error)
{
  if (!g_utf8_validate_len (line.start, line.length, NULL))
    return maze_fail_at_line (error, line.number, _ ("The text is not UTF-8"));

  g_autofree char *key = g_strndup (line.start, line.length);
  char *colon = strchr (key, ':');

  if (colon == NULL)
    return maze_fail_at_line (error, line.number,
                              _ ("Expected “key: value”, or a blank line before the tiles"));

  *colon = '\0';
  g_strstrip (key);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (g_ascii_strcasecmp (key, keys[i].name) == 0)
      {
        if (seen[i] && !keys[i].repeats)
          return maze_fail_at_line (error, line.number, _ ("“%s” is given twice"), keys[i].name);
        seen[i] = TRUE;
        return keys[i].read (self, g_strstrip (colon + 1), line.number, error);
      }

  g_ptr_array_add (self->properties->other_lines, g_strndup (line.start, line.length));
  return TRUE;
}

static MazeLine
skip_blank_lines (MazeLines *lines)
{
  MazeLine line = { 0 };

  while (line.length == 0 && maze_lines_next (lines, &line))
    line = maze_line_chomp (line);
  return line;
}

gboolean
maze_header_is_next (MazeLines lines)
{
  MazeLine line = skip_blank_lines (&lines);

  return line.length >= strlen (MAGIC) &&
         g_ascii_strncasecmp (line.start, MAGIC, strlen (MAGIC)) == 0;
}

static gboolean
read_version (MazeLine line, GError **error)
{
  g_autofree char *digits = g_strndup (line.start + strlen (MAGIC), line.length - strlen (MAGIC));
  guint64 version;

  if (!g_ascii_string_to_unsigned (g_strstrip (digits), 10, 1, G_MAXUINT, &version, NULL))
    return maze_fail_at_line (error, line.number, _ ("The first line must be “maze 1”"));
  if (version > MAZE_FORMAT_VERSION)
    return maze_fail_at_line (error, line.number,
                              _ ("The file has format version %u, which needs a newer Mazewright"),
                              (guint) version);
  return TRUE;
}

gboolean
maze_header_read (MazeHeader *self, MazeLines *lines, GError **error)
{
  gboolean seen[G_N_ELEMENTS (keys)] = { FALSE };
  MazeLine line = skip_blank_lines (lines);

  self->properties = maze_properties_new ();
  self->monster_lines = g_array_new (FALSE, FALSE, sizeof (guint));
  if (!read_version (line, error))
    return FALSE;

  for (guint n_entries = 0; maze_lines_next (lines, &line); n_entries++)
    {
      line = maze_line_chomp (line);
      if (line.length == 0)
        return TRUE;
      if (n_entries == MAX_LINES)
        return maze_fail_at_line (error, line.number, _ ("A header can have at most %d lines"),
                                  MAX_LINES);
      if (!read_entry (self, line, seen, error))
        return FALSE;
    }
  return maze_fail_at_line (error, lines->n_read,
                            _ ("The file ends before its tiles; it may be cut off"));
}

gboolean
maze_header_check_monsters (const MazeHeader *self, const MazeGrid *grid, GError **error)
{
  for (guint i = 0; i < self->properties->monsters->len; i++)
    {
      const MazePath *route = self->properties->monsters->pdata[i];
      guint n_open = maze_path_count_open_tiles (route, grid);

      if (n_open <= route->steps)
        {
          MazePosition blocked = maze_path_get_position (route, n_open);

          return maze_fail_at_line (error, g_array_index (self->monster_lines, guint, i),
                                    _ ("The monster’s route meets a wall or the edge at %d,%d"),
                                    blocked.row + 1, blocked.column + 1);
        }
    }
  return TRUE;
}

void
maze_header_clear (MazeHeader *self)
{
  g_clear_pointer (&self->properties, maze_properties_free);
  g_clear_pointer (&self->monster_lines, g_array_unref);
}

void
maze_header_write (const MazeDocument *document, GString *text)
{
  const MazeProperties *properties = document->properties;

  g_string_append_printf (text, MAGIC " %d\nsize: %dx%d\n", MAZE_FORMAT_VERSION,
                          document->grid->rows, document->grid->columns);
  if (properties->title != NULL)
    g_string_append_printf (text, "title: %s\n", properties->title);
  if (properties->recipe != NULL)
    g_string_append_printf (text, "recipe: %s\n", properties->recipe);
  if (properties->time_limit > 0)
    g_string_append_printf (text, "time-limit: %u\n", properties->time_limit);
  for (guint i = 0; i < properties->monsters->len; i++)
    {
      const MazePath *route = properties->monsters->pdata[i];
      g_autofree char *moves = maze_path_to_letters (route);

      g_string_append_printf (text, "monster: %d,%d%s%s\n", route->start.row + 1,
                              route->start.column + 1, route->steps > 0 ? " " : "", moves);
    }
  for (guint i = 0; i < properties->other_lines->len; i++)
    g_string_append_printf (text, "%s\n", (const char *) properties->other_lines->pdata[i]);
  g_string_append_c (text, '\n');
}
