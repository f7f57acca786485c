/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands/maze-commands.h"
#include "cli/maze-input.h"
#include "cli/maze-output.h"
#include "core/boards/maze-boards.h"
#include "core/maze-facts.h"
#include "game/maze-planner.h"
#include "solve/maze-solver.h"

#include <glib/gi18n.h>

#define NO_ANSWER "{\"solvable\":null,\"winnable\":null}"

#define WINNABLE_SECONDS 20

static JsonArray *
list_ends (const MazeInput *input, const GArray *ends)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < ends->len; i++)
    json_array_add_array_element (
        list, maze_json_position (
                  input->document->grid->board,
                  maze_grid_position (input->document->grid, g_array_index (ends, MazeIndex, i)),
                  input->origin));
  return list;
}

/* Fails if the search runs out of its budget. */
static gboolean
check_winnable (const MazeInput *input, const MazePath *shortest, gboolean *is_winnable)
{
  const MazeProperties *properties = input->document->properties;
  MazeProgress progress = { 0 };

  *is_winnable = shortest != NULL;
  maze_progress_allow_seconds (&progress, WINNABLE_SECONDS);
  return (properties->monsters->len == 0 && properties->time_limit == 0) ||
         maze_check_winnable (input->document, is_winnable, &progress, NULL);
}

/* The rows of a circle are its rings, and its columns the places of the outermost. */
static void
set_board (JsonObject *object, const MazeGrid *grid)
{
  const MazeBoard *board = grid->board;
  const MazeBoardType *type = maze_board_types[board->kind];
  gboolean is_square = maze_grid_is_square (grid);

  json_object_set_string_member (object, "board", type->name);
  json_object_set_int_member (object, "rows", is_square ? grid->rows : board->size.rows);
  json_object_set_int_member (object, "columns", is_square ? grid->columns : board->columns);
  if (type->has_rings)
    json_object_set_int_member (object, "rings", board->size.rows);
  if (type->has_levels)
    json_object_set_int_member (object, "levels", board->size.levels);
}

static void
print_json (const MazeInput *input, const MazeFacts *facts, const MazePath *shortest)
{
  const MazeGrid *grid = input->document->grid;
  gboolean is_winnable;
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *notes = json_array_new ();

  json_object_set_string_member (object, "format", input->reading->format);
  set_board (object, grid);
  json_object_set_string_member (object, "diagonals",
                                 maze_diagonal_rules[maze_grid_get_diagonals (grid)].name);
  json_object_set_int_member (object, "open_tiles", facts->open_tiles);
  json_object_set_int_member (object, "costly_tiles", facts->costly_tiles);
  json_object_set_array_member (object, "entrances", list_ends (input, grid->entrances));
  json_object_set_array_member (object, "exits", list_ends (input, grid->exits));
  json_object_set_int_member (object, "dead_ends", facts->dead_ends);
  json_object_set_int_member (object, "loops", facts->loops);
  json_object_set_int_member (object, "forks", facts->forks);
  json_object_set_int_member (object, "unreachable", facts->unreachable);
  json_object_set_boolean_member (object, "solvable", shortest != NULL);

  if (check_winnable (input, shortest, &is_winnable))
    json_object_set_boolean_member (object, "winnable", is_winnable);
  else
    json_object_set_null_member (object, "winnable");
  for (guint i = 0; i < input->reading->notes->len; i++)
    json_array_add_string_element (notes,
                                   g_array_index (input->reading->notes, MazeNote, i).english);
  json_object_set_array_member (object, "notes", notes);
  maze_print_json (object);
}

static void
print_ends (const MazeInput *input, const char *label, const GArray *ends)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < ends->len; i++)
    {
      MazePosition position =
          maze_grid_position (input->document->grid, g_array_index (ends, MazeIndex, i));

      maze_board_write_position (input->document->grid->board, position, input->origin,
                                 g_string_append (text, i > 0 ? " " : ""));
    }
  maze_print_field (label, ends->len > 0 ? text->str : _ ("none"));
}

static void
print_report (const MazeInput *input, const MazeFacts *facts, const MazePath *shortest)
{
  const MazeGrid *grid = input->document->grid;
  const MazeProperties *properties = input->document->properties;
  gboolean is_square = maze_grid_is_square (grid);
  g_autofree char *size = is_square ? g_strdup_printf ("%dx%d", grid->rows, grid->columns)
                                    : maze_board_describe (grid->board);

  if (properties->title != NULL)
    maze_print_field (_ ("Title"), properties->title);
  if (properties->recipe != NULL)
    maze_print_field (_ ("Recipe"), properties->recipe);
  maze_print_field (_ ("Format"), input->reading->format);
  for (guint i = 0; i < input->reading->notes->len; i++)
    maze_print_field (
        _ ("Note"),
        maze_note_get_text (&g_array_index (input->reading->notes, MazeNote, i), input->origin));
  if (!is_square)
    maze_print_field (_ ("Board"), grid->board->type->name);
  maze_print_field (_ ("Size"), size);
  if (maze_grid_get_diagonals (grid) != MAZE_DIAGONALS_NONE)
    maze_print_field (_ ("Diagonals"), maze_diagonal_rules[maze_grid_get_diagonals (grid)].name);
  maze_print_count_field (is_square ? _ ("Open tiles") : _ ("Open cells"), facts->open_tiles);
  if (facts->costly_tiles > 0)
    maze_print_count_field (_ ("Tiles of costly ground"), facts->costly_tiles);
  print_ends (input, _ ("Entrances"), grid->entrances);
  print_ends (input, _ ("Exits"), grid->exits);
  maze_print_count_field (_ ("Dead ends"), facts->dead_ends);
  maze_print_count_field (_ ("Forks"), facts->forks);
  maze_print_count_field (_ ("Loops"), facts->loops);
  maze_print_count_field (is_square ? _ ("Unreachable tiles") : _ ("Unreachable cells"),
                          facts->unreachable);
  maze_print_field (_ ("Solvable"), shortest != NULL ? _ ("yes") : _ ("no"));

  gboolean is_winnable;

  if (properties->monsters->len > 0)
    maze_print_count_field (_ ("Monsters"), properties->monsters->len);
  if (properties->time_limit > 0)
    maze_print_count_field (_ ("Time limit (s)"), properties->time_limit);
  maze_print_field (_ ("Winnable"), !check_winnable (input, shortest, &is_winnable) ? _ ("unknown")
                                    : is_winnable                                   ? _ ("yes")
                                                                                    : _ ("no"));
}

MazeExitStatus
maze_command_info (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (MazeInput) input = { .reports_notes = TRUE, .no_answer = NO_ANSWER };

  if (!maze_input_parse (&input, context, NULL, arguments, error) ||
      !maze_input_read (&input, error))
    return MAZE_EXIT_BAD_INPUT;

  MazeFacts facts = maze_facts_measure (input.document->grid);
  g_autoptr (MazePath) shortest = NULL;

  maze_find_shortest_path (input.document->grid, &shortest, NULL, NULL);
  if (input.json)
    print_json (&input, &facts, shortest);
  else
    print_report (&input, &facts, shortest);
  if (shortest == NULL)
    maze_input_suggest_diagonals (&input);
  return MAZE_EXIT_DONE;
}
