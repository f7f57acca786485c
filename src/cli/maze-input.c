/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/maze-input.h"

#include "cli/maze-give-up.h"
#include "cli/maze-output.h"
#include "cli/options/maze-options.h"
#include "cli/options/maze-picture-options.h"
#include "core/boards/maze-boards.h"
#include "core/maze-facts.h"
#include "formats/maze-file.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

static gboolean
read_diagonals (MazeInput *self, const char *text, GError **error)
{
  g_autofree char *names = MAZE_LIST_NAMES (maze_diagonal_rules, MAZE_N_DIAGONAL_RULES);

  self->sets_diagonals = text != NULL;
  return text == NULL || maze_diagonals_parse (text, &self->diagonals, NULL) ||
         maze_fail_choice (error, "--diagonals", text, names);
}

gboolean
maze_input_parse (MazeInput *self, GOptionContext *context, const GOptionEntry *options,
                  GStrv *arguments, GError **error)
{
  g_autofree char *origin = NULL;
  g_autofree char *diagonals = NULL;
  g_auto (MazePictureOptions) picture = { NULL };
  guint origin_number = 1;
  const GOptionEntry shared[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Answer in JSON") },
    { "from", 0, 0, G_OPTION_ARG_STRING, &self->from, N_ ("Start here instead of at the entrances"),
      N_ ("ROW,COLUMN") },
    { "goal", 0, 0, G_OPTION_ARG_STRING, &self->goal, N_ ("End here instead of at the exits"),
      N_ ("ROW,COLUMN") },
    { "origin", 0, 0, G_OPTION_ARG_STRING, &origin,
      N_ ("Count positions from 0, or from 1 (the default)"), "0|1" },
    { "wall", 0, 0, G_OPTION_ARG_STRING, &self->hints.wall,
      N_ ("The characters that are walls; others are floor"), N_ ("CHARS") },
    { "entrance", 0, 0, G_OPTION_ARG_STRING, &self->hints.entrance,
      N_ ("The character that is an entrance"), N_ ("CHAR") },
    { "exit", 0, 0, G_OPTION_ARG_STRING, &self->hints.exit, N_ ("The character that is an exit"),
      N_ ("CHAR") },
    { "costs", 0, 0, G_OPTION_ARG_NONE, &self->hints.has_costs,
      N_ ("Read a matrix’s numbers as the costs of ground") },
    { "swap", 0, 0, G_OPTION_ARG_NONE, &self->hints.swaps, N_ ("Swap wall and floor") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->files },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry rule[] = {
    { "diagonals", 0, 0, G_OPTION_ARG_STRING, &diagonals,
      N_ ("The rule for diagonal moves (default: that of the file)"), "none|free|octile" },
    G_OPTION_ENTRY_NULL,
  };

  if (options != NULL)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (self->shared_diagonals == NULL)
    g_option_context_add_main_entries (context, rule, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, shared, GETTEXT_PACKAGE);
  maze_picture_options_add (&picture, context);
  if (!g_option_context_parse_strv (context, arguments, error) ||
      !read_diagonals (self, self->shared_diagonals != NULL ? *self->shared_diagonals : diagonals,
                       error) ||
      !maze_option_read_count ("--origin", origin, 0, 1, &origin_number, error) ||
      !maze_picture_options_read (&picture, &self->hints, error))
    return FALSE;

  int n_files = self->files != NULL ? (int) g_strv_length (self->files) : 0;

  maze_give_up_set_answer (self->json ? self->no_answer : NULL);
  self->origin = (int) origin_number;
  if (self->n_files == 0 && n_files != 1)
    return maze_fail_usage (error, _ ("Name one file, or - for standard input"));
  if (self->n_files == 2 && n_files != 2)
    return maze_fail_usage (error, _ ("Name the file to read and the file to write"));
  return TRUE;
}

gboolean
maze_input_names_an_end (const MazeInput *self)
{
  return self->from != NULL || self->goal != NULL;
}

gboolean
maze_input_leaves_open (const MazeInput *self, MazeDiagonals diagonals)
{
  return !maze_input_names_an_end (self) && (!self->sets_diagonals || self->diagonals == diagonals);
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

  const char *rest = maze_board_parse_position (grid->board, text, self->origin, &position);

  if ((rest == NULL || *rest != '\0') && maze_board_count_coordinates (grid->board) == 3)
    return maze_fail_usage (
        error, _ ("%s takes a level, a row and a column, such as 1,2,1, not “%s”"), option, text);
  if (rest == NULL || *rest != '\0')
    return maze_fail_usage (error, _ ("%s takes a row and a column, such as 2,1, not “%s”"), option,
                            text);
  if (!maze_grid_is_square (grid) && !maze_board_has_cell (grid->board, position))
    {
      g_autofree char *size = maze_board_describe (grid->board);

      return maze_fail_usage (error, _ ("%s %s is outside the maze (%s)"), option, text, size);
    }
  if (!maze_grid_contains (grid, position))
    return maze_fail_usage (error, _ ("%s %s is outside the maze, whose size is %dx%d"), option,
                            text, grid->rows, grid->columns);
  if (!maze_tile_is_open (maze_grid_get (grid, position)))
    return maze_fail_usage (error, _ ("%s %s is a wall"), option, text);

  *index = maze_grid_index (grid, position);
  return TRUE;
}

/* Fails if the reader had a doubt, and names the options that settle it. */
static gboolean
check_reading (const MazeReading *reading, GError **error)
{
  g_autoptr (GString) symbols = g_string_new (NULL);
  gboolean may_be_costs = FALSE;

  if (reading->doubt == NULL)
    return TRUE;
  if (reading->threshold > 0)
    return maze_picture_options_ask (reading, error);
  for (guint i = 0; i < reading->symbols->len; i++)
    {
      const char *text = g_array_index (reading->symbols, MazeSymbol, i).text;

      g_string_append_printf (symbols, " “%s”", text);
      may_be_costs |= *text >= '2' && *text <= '9';
    }
  if (may_be_costs)
    g_string_append_printf (symbols, _ (". If the numbers are costs, add %s"), "--costs");
  return maze_fail_usage (error,
                          _ ("%s. To read it all the same, name the walls with --wall, and any "
                             "ends with --entrance and --exit; the symbols are%s"),
                          reading->doubt, symbols->str);
}

static void
change_diagonals (MazeDocument *document, MazeDiagonals diagonals, const char *shown_name)
{
  if (diagonals == maze_grid_get_diagonals (document->grid))
    return;

  document->grid = maze_grid_make_writable (document->grid);
  maze_grid_set_diagonals (document->grid, diagonals);
  g_clear_pointer (&document->properties->recipe, g_free);
  if (maze_properties_fit_monsters (document->properties, document->grid))
    maze_print_message ("%s: %s", shown_name,
                        _ ("Monsters’ routes were cut off at the moves that this rule forbids."));
}

gboolean
maze_input_read (MazeInput *self, GError **error)
{
  return maze_input_read_file (self, self->files[0], error);
}

gboolean
maze_input_read_file (MazeInput *self, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = maze_input_load (name, error);
  g_autofree char *shown =
      g_str_equal (name, "-") ? g_strdup (_ ("standard input")) : g_filename_display_name (name);
  MazeIndex from = 0;
  MazeIndex goal = 0;

  g_clear_pointer (&self->reading, maze_reading_free);
  self->reading = bytes != NULL ? maze_read (bytes, &self->hints, error) : NULL;
  if (self->reading == NULL || !check_reading (self->reading, error))
    {
      g_prefix_error (error, "%s: ", shown);
      return FALSE;
    }

  self->document = self->reading->document;
  for (guint i = 0; i < self->reading->notes->len && !self->reports_notes; i++)
    maze_print_message (
        "%s: %s", shown,
        maze_note_get_text (&g_array_index (self->reading->notes, MazeNote, i), self->origin));
  if (self->diagonals != MAZE_DIAGONALS_NONE && !maze_grid_is_square (self->document->grid))
    return maze_fail_usage (error, _ ("Diagonals and ground are for squares alone"));
  if (self->sets_diagonals)
    change_diagonals (self->document, self->diagonals, shown);
  if (maze_input_names_an_end (self))
    g_clear_pointer (&self->document->properties->recipe, g_free);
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
  g_clear_pointer (&self->reading, maze_reading_free);
  maze_hints_clear (&self->hints);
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
  maze_input_suggest_diagonals (self);
}

void
maze_input_suggest_diagonals (const MazeInput *self)
{
  if (maze_has_path_with_diagonals (self->document->grid))
    maze_print_message (_ ("There would be a path with --diagonals free"));
}
