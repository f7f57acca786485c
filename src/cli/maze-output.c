/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/maze-output.h"

#include "core/maze-error.h"
#include "core/maze-numbers.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

void
maze_print_message (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *valid = g_utf8_make_valid (message, -1);

  /* Keeps the order where both streams go to one place. */
  fflush (stdout);
  g_printerr ("mazewright-cli: %s\n", valid);
}

void
maze_print_field (const char *label, const char *value)
{
  /* Translators: a label and its value, such as "Steps: 12" */
  g_print (_ ("%s: %s\n"), label, value);
}

void
maze_print_count_field (const char *label, guint64 count)
{
  g_autofree char *value = maze_format_count (count);

  maze_print_field (label, value);
}

/* Prints the fraction that text begins with, in the fewest digits that mean the same, and returns
 * what follows it. */
static char *
print_fraction (const char *text)
{
  static const char *const formats[] = { "%.15g", "%.16g" };
  char *rest;
  double value = g_ascii_strtod (text, &rest);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, formats[i], value), NULL) ==
            value &&
        strchr (digits, '.') != NULL)
      {
        fputs (digits, stdout);
        return rest;
      }
  fwrite (text, 1, rest - text, stdout);
  return rest;
}

/* json-glib gives every fraction 17 digits, which makes 734.79999999999995 of 734.8. */
void
maze_print_json (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (node, FALSE);
  const char *unprinted = text;
  gboolean is_quoted = FALSE;

  for (const char *at = text; *at != '\0'; at++)
    if (*at == '\\')
      at++;
    else if (*at == '"')
      is_quoted = !is_quoted;
    else if (*at == '.' && !is_quoted)
      {
        while (g_ascii_isdigit (at[-1]))
          at--;
        fwrite (unprinted, 1, at - unprinted, stdout);
        unprinted = print_fraction (at);
        at = unprinted - 1;
      }
  puts (unprinted);
}

JsonArray *
maze_json_position (const MazeBoard *board, MazePosition position, int origin)
{
  JsonArray *list = json_array_new ();
  int coordinates[MAZE_MAX_COORDINATES];

  maze_board_get_coordinates (board, position, origin, coordinates);
  for (guint i = 0; i < maze_board_count_coordinates (board); i++)
    json_array_add_int_element (list, coordinates[i]);
  return list;
}

void
maze_json_set_path (JsonObject *object, const MazePath *path, int origin)
{
  if (path == NULL)
    {
      json_object_set_null_member (object, "steps");
      json_object_set_null_member (object, "start");
      json_object_set_null_member (object, "moves");
      return;
    }

  g_autofree char *moves = maze_path_to_letters (path);

  json_object_set_int_member (object, "steps", path->steps);
  json_object_set_array_member (object, "start",
                                maze_json_position (path->board, path->start, origin));
  json_object_set_string_member (object, "moves", moves);
}

void
maze_json_set_cost (JsonObject *object, const char *name, const MazePath *path,
                    const MazeGrid *grid)
{
  if (path != NULL)
    json_object_set_double_member (object, name,
                                   maze_cost_to_double (maze_path_get_cost (path, grid)));
  else
    json_object_set_null_member (object, name);
}

MazeExitStatus
maze_exit_status_for (const GError *error)
{
  return g_error_matches (error, MAZE_ERROR, MAZE_ERROR_OUT_OF_REACH) ||
                 g_error_matches (error, MAZE_ERROR, MAZE_ERROR_OUT_OF_TIME)
             ? MAZE_EXIT_GAVE_UP
             : MAZE_EXIT_BAD_INPUT;
}

gboolean
maze_output_finish (GError **error)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;

  int number = errno;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (number),
               _ ("Could not write the output: %s"), g_strerror (number));
  return FALSE;
}
