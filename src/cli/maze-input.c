/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/maze-input.h"

#include "cli/maze-options.h"
#include "cli/maze-output.h"
#include "core/maze-numbers.h"
#include "formats/maze-file.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

gboolean
maze_input_parse (MazeInput *self, GOptionContext *context, const GOptionEntry *options,
                  GStrv *arguments, GError **error)
{
  g_autofree char *origin = NULL;
  guint64 origin_number = 1;
  const GOptionEntry shared[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Answer in JSON") },
    { "from", 0, 0, G_OPTION_ARG_STRING, &self->from, N_ ("Start here instead of at the entrances"),
      N_ ("ROW,COLUMN") },
    { "goal", 0, 0, G_OPTION_ARG_STRING, &self->goal, N_ ("End here instead of at the exits"),
      N_ ("ROW,COLUMN") },
    { "origin", 0, 0, G_OPTION_ARG_STRING, &origin,
      N_ ("Count positions from 0, or from 1 (the default)"), "0|1" },
    { "wall", 0, 0, G_OPTION_ARG_STRING, &self->symbols.wall,
      N_ ("The characters that are walls; others are floor"), N_ ("CHARS") },
    { "entrance", 0, 0, G_OPTION_ARG_STRING, &self->symbols.entrance,
      N_ ("The character that is an entrance"), N_ ("CHAR") },
    { "exit", 0, 0, G_OPTION_ARG_STRING, &self->symbols.exit, N_ ("The character that is an exit"),
      N_ ("CHAR") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->files },
    G_OPTION_ENTRY_NULL,
  };

  if (options != NULL)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, shared, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, error) ||
      !maze_option_read_number ("--origin", origin, 1, &origin_number, error))
    return FALSE;

  self->origin = (int) origin_number;
  if (self->files == NULL || g_strv_length (self->files) != 1)
    return maze_fail_usage (error, _ ("Name one file, or - for standard input"));
  return TRUE;
}

GBytes *
maze_input_load (const char *name, GError **error)
{
  if (g_str_equal (name, "-"))
    {
      g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);

      return maze_stream_load (stream, NULL, error);
    }

  g_autoptr (GFile) file = g_file_new_for_path (name);

  return maze_file_load (file, NULL, error);
}

/* Sets index to the tile that an option names; or leaves it, if text is NULL. */
static gboolean
find_tile (const MazeInput *self, const char *option, const char *text, MazeIndex *index,
           GError **error)
{
  const MazeGrid *grid = self->document->grid;
  MazePosition position;

  if (text == NULL)
    return TRUE;
  if (!maze_parse_pair (text, ",", &position.row, &position.column))
    return maze_fail_usage (error, _ ("%s takes a row and a column, such as 2,1, not “%s”"), option,
                            text);

  position.row -= self->origin;
  position.column -= self->origin;
  if (!maze_grid_contains (grid, position))
    return maze_fail_usage (error, _ ("%s %s is outside the maze, whose size is %dx%d"), option,
                            text, grid->rows, grid->columns);
  if (!maze_tile_is_open (maze_grid_get (grid, position)))
    return maze_fail_usage (error, _ ("%s %s is a wall"), option, text);

  *index = maze_grid_index (grid, position);
  return TRUE;
}

gboolean
maze_input_read (MazeInput *self, GError **error)
{
  g_autoptr (GBytes) bytes = maze_input_load (self->files[0], error);
  MazeIndex from = 0;
  MazeIndex goal = 0;

  if (bytes != NULL)
    self->document = maze_format_read (bytes, &self->symbols, &self->format, error);
  if (self->document == NULL)
    {
      g_prefix_error (
          error, "%s: ", g_str_equal (self->files[0], "-") ? _ ("standard input") : self->files[0]);
      return FALSE;
    }

  if (!find_tile (self, "--from", self->from, &from, error) ||
      !find_tile (self, "--goal", self->goal, &goal, error))
    return FALSE;
  if (from != 0 && from == goal)
    return maze_fail_usage (error, _ ("--from and --goal must be different tiles"));
  if (from != 0)
    maze_grid_replace_ends (self->document->grid, MAZE_TILE_ENTRANCE, from);
  if (goal != 0)
    maze_grid_replace_ends (self->document->grid, MAZE_TILE_EXIT, goal);
  return TRUE;
}

void
maze_input_clear (MazeInput *self)
{
  g_clear_pointer (&self->document, maze_document_free);
  g_free (self->symbols.wall);
  g_free (self->symbols.entrance);
  g_free (self->symbols.exit);
  g_free (self->from);
  g_free (self->goal);
  g_strfreev (self->files);
}

void
maze_input_explain_no_path (const MazeInput *self)
{
  const MazeGrid *grid = self->document->grid;

  if (grid->entrances->len == 0)
    maze_print_message (
        _ ("There is no path: the maze has no entrance (mark one with S, or use --from)"));
  else if (grid->exits->len == 0)
    maze_print_message (
        _ ("There is no path: the maze has no exit (mark one with G, or use --goal)"));
  else
    maze_print_message (_ ("There is no path from an entrance to an exit"));
}
