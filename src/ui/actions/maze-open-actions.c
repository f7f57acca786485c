/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/actions/maze-open-actions.h"

#include "core/boards/maze-boards.h"
#include "core/maze-step.h"
#include "formats/maze-end-guess.h"
#include "formats/maze-file.h"
#include "model/document/maze-examples.h"
#include "model/document/maze-recents.h"
#include "model/maze-object.h"
#include "ui/actions/maze-commands.h"
#include "ui/actions/maze-save-actions.h"
#include "ui/dialogs/create/maze-new-dialog.h"
#include "ui/dialogs/import/maze-import-dialog.h"
#include "ui/dialogs/import/maze-picture-dialog.h"
#include "ui/dialogs/maze-alert.h"
#include "ui/dialogs/maze-examples-dialog.h"
#include "ui/dialogs/maze-file-chooser.h"
#include "ui/window/maze-recent-menu.h"

#include <glib/gi18n.h>

/* Under this key a window holds its last import, until the maze is edited, if that could be read
 * another way. */
#define IMPORT "import"

#define MAX_TEXTBOOK_SIDE 12

static void read_source (MazeWindow *window, MazeSource *source);

static void
on_import_settled (GObject *window, GAsyncResult *result, gpointer unused)
{
  MazeSource *source = maze_import_dialog_choose_finish (result, NULL);

  if (source != NULL)
    read_source (MAZE_WINDOW (window), source);
}

static void
on_picture_settled (GObject *window, GAsyncResult *result, gpointer unused)
{
  MazeSource *source = maze_picture_dialog_choose_finish (result, NULL);

  if (source != NULL)
    read_source (MAZE_WINDOW (window), source);
}

static void
change_import (MazeWindow *window)
{
  const MazeSource *source = g_object_get_data (G_OBJECT (window), IMPORT);

  if (source != NULL && source->reading->threshold > 0)
    maze_picture_dialog_choose_async (GTK_WINDOW (window), source, on_picture_settled, NULL);
  else if (source != NULL)
    maze_import_dialog_choose_async (GTK_WINDOW (window), source,
                                     maze_window_get_workspace (window)->choices->palette,
                                     on_import_settled, NULL);
}

static void
forget_import (MazeWindow *window)
{
  g_object_set_data (G_OBJECT (window), IMPORT, NULL);
}

static void
recount_notes (MazeWindow *window)
{
  const MazeSource *source = g_object_get_data (G_OBJECT (window), IMPORT);
  int origin = maze_choices_get_origin (maze_window_get_workspace (window)->choices);

  if (source == NULL)
    return;

  g_autofree char *before = maze_reading_join_notes (source->reading, 1 - origin);
  g_autofree char *after = maze_reading_join_notes (source->reading, origin);

  maze_window_reword (window, before, after);
}

static gboolean
is_matrix (const MazeReading *reading)
{
  return g_strv_contains ((const char *[]){ "matrix", "csv", "c-array", NULL }, reading->format);
}

/* Says what was guessed, or asks where a guess would not do. Takes source. */
static void
tell_of_reading (MazeWindow *window, MazeSource *source)
{
  const MazeReading *reading = source->reading;
  const MazeGrid *grid = maze_model_get_grid (maze_window_get_workspace (window)->model);
  MazeChoices *choices = maze_window_get_workspace (window)->choices;
  g_autofree char *notes = maze_reading_join_notes (reading, maze_choices_get_origin (choices));
  gboolean can_change = reading->symbols->len > 0 || reading->threshold > 0;

  g_object_set_data_full (G_OBJECT (window), IMPORT, source, (GDestroyNotify) maze_source_free);
  if (reading->doubt != NULL)
    change_import (window);
  else if (*notes != '\0' || can_change)
    maze_window_announce (window, *notes != '\0' ? notes : _ ("Imported, with nothing to guess."),
                          can_change ? _ ("Change…") : NULL, "win.change-import");

  /* A textbook draws its matrix as blocks, even one that happens to be a lattice. */
  if (reading->doubt == NULL && is_matrix (reading) &&
      MAX (grid->rows, grid->columns) <= MAX_TEXTBOOK_SIDE)
    g_object_set (choices, "wall-style", "blocks", "snap", FALSE, NULL);

  /* Its program keeps it in an array, where the frame is row and column 0. */
  if (reading->doubt == NULL && is_matrix (reading) && maze_grid_has_frame (grid))
    maze_window_offer (window, _ ("Count from 0, as textbooks do (2,2 is 1,1)"),
                       "app.count-from-zero");
  if (reading->doubt != NULL || !can_change)
    forget_import (window);
}

static void
on_read (GObject *tasks, GAsyncResult *result, gpointer data)
{
  g_autoptr (MazeWindow) window = data;
  g_autoptr (GError) error = NULL;
  MazeSource *source = maze_tasks_open_finish (MAZE_TASKS (tasks), result, &error);
  GFile *file = maze_tasks_get_file (result);
  g_autofree char *name = file != NULL ? maze_file_get_display_name (file) : NULL;
  g_autofree char *heading = file != NULL ? g_strdup_printf (_ ("Could not open “%s”"), name)
                                          : g_strdup (_ ("Could not make a maze of that"));

  if (source != NULL)
    tell_of_reading (window, source);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    maze_alert_show_error (GTK_WINDOW (window), heading, error->message);

  if (file != NULL && error == NULL)
    maze_recent_menu_add (file);
  else if (file != NULL && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    maze_recents_remove (file);
}

static void
read_source (MazeWindow *window, MazeSource *source)
{
  maze_tasks_open_async (maze_window_get_workspace (window)->tasks, source, on_read,
                         g_object_ref (window));
}

static void
on_kept_for_source (GObject *window, GAsyncResult *result, gpointer source)
{
  if (maze_keep_work_finish (result))
    read_source (MAZE_WINDOW (window), source);
  else
    maze_source_free (source);
}

void
maze_open_source (MazeWindow *window, MazeSource *source)
{
  maze_keep_work_async (window, on_kept_for_source, source);
}

static void
on_file_chosen (GObject *window, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GFile) file = maze_file_chooser_finish (result, NULL);

  if (file != NULL)
    maze_open_source (MAZE_WINDOW (window), maze_source_new (file));
}

static void
choose_and_open (MazeWindow *window)
{
  g_autoptr (GFile) near = maze_dup_nearby_file (maze_window_get_workspace (window)->model);

  maze_file_chooser_open_async (GTK_WINDOW (window), _ ("Open a Maze"), MAZE_FILES_MAZES, near,
                                on_file_chosen, NULL);
}

static void
open_recent (MazeWindow *window, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  maze_open_source (window, maze_source_new (file));
}

static void
on_room_chosen (GObject *window, GAsyncResult *result, gpointer unused)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  MazeDocument *room = maze_new_dialog_choose_finish (result, NULL);

  if (room == NULL)
    return;
  g_object_set (workspace->choices, "mode", "edit", "board",
                maze_board_types[room->grid->board->kind]->name, NULL);

  /* Where every wall stands, there is none to build. */
  if (!maze_grid_is_square (room->grid) &&
      maze_grid_count_ways (room->grid, g_array_index (room->grid->entrances, MazeIndex, 0)) == 0)
    g_object_set (workspace->choices, "tool", "floor", NULL);
  maze_model_load (workspace->model, room, NULL);
}

static void
on_kept_for_new (GObject *window, GAsyncResult *result, gpointer unused)
{
  if (maze_keep_work_finish (result))
    maze_new_dialog_choose_async (
        GTK_WINDOW (window),
        maze_choices_get_recipe (maze_window_get_workspace (window)->choices).board, on_room_chosen,
        NULL);
}

static void
start_new (MazeWindow *window)
{
  maze_keep_work_async (window, on_kept_for_new, NULL);
}

static void
on_kept_for_document (GObject *window, GAsyncResult *result, gpointer document)
{
  if (maze_keep_work_finish (result))
    maze_model_load (maze_window_get_workspace (window)->model, document, NULL);
  else
    maze_document_free (document);
}

void
maze_open_document (MazeWindow *window, MazeDocument *document)
{
  maze_keep_work_async (window, on_kept_for_document, document);
}

static void
open_example_named (MazeWindow *window, const char *name)
{
  MazeDocument *example = name != NULL ? maze_example_load (name) : NULL;

  if (example != NULL)
    maze_open_document (window, example);
}

static void
open_example (MazeWindow *window, GVariant *name)
{
  open_example_named (window, g_variant_get_string (name, NULL));
}

static void
on_example_chosen (GObject *window, GAsyncResult *result, gpointer unused)
{
  open_example_named (MAZE_WINDOW (window), maze_examples_dialog_choose_finish (result, NULL));
}

static void
show_examples (MazeWindow *window)
{
  maze_examples_dialog_choose_async (GTK_WINDOW (window),
                                     maze_window_get_workspace (window)->choices->palette,
                                     on_example_chosen, NULL);
}

static void
welcome (MazeWindow *window, const char *sentence)
{
  maze_model_load (maze_window_get_workspace (window)->model,
                   maze_example_load (maze_examples[0].name), NULL);
  maze_window_announce (window, sentence, _ ("Examples…"), "win.examples");
}

static void
on_last_read (GObject *tasks, GAsyncResult *result, gpointer data)
{
  g_autoptr (MazeWindow) window = data;
  g_autoptr (GError) error = NULL;
  MazeSource *source = maze_tasks_open_finish (MAZE_TASKS (tasks), result, &error);

  if (source != NULL)
    tell_of_reading (window, source);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_autofree char *name = maze_file_get_display_name (maze_tasks_get_file (result));
      /* Translators: a file's name, and the cause */
      g_autofree char *sentence = g_strdup_printf (
          _ ("Your last maze, “%s”, could not be opened, so here is the example. %s"), name,
          error->message);

      welcome (window, sentence);
    }
}

void
maze_open_last (MazeWindow *window)
{
  g_autoptr (GFile) file = maze_recents_dup_last ();

  if (file != NULL)
    maze_tasks_open_async (maze_window_get_workspace (window)->tasks, maze_source_new (file),
                           on_last_read, g_object_ref (window));
  else
    welcome (window,
             _ ("Welcome! Drag to draw walls. Solve shows a search, Auto steps through every "
                "path, and in Play you walk the maze yourself."));
}

typedef struct
{
  MazeWindow *window;
  MazeDraftFile *draft;
} Recovery;

static void
on_draft_read (GObject *tasks, GAsyncResult *result, gpointer data)
{
  g_autofree Recovery *recovery = data;
  g_autoptr (MazeWindow) window = recovery->window;
  g_autoptr (GError) error = NULL;
  g_autoptr (MazeSource) source = maze_tasks_open_finish (MAZE_TASKS (tasks), result, &error);

  if (maze_window_get_draft (window) == NULL ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    maze_draft_file_release (recovery->draft);
  else if (source != NULL && source->reading->doubt == NULL)
    {
      maze_draft_adopt (maze_window_get_draft (window), recovery->draft);
      maze_window_announce (
          window,
          _ ("This unsaved work was recovered. Save it, or close the window to discard it."),
          _ ("Save"), "win.save");
    }
  else
    {
      g_autofree char *path = maze_draft_file_set_aside (recovery->draft);
      g_autofree char *shown = g_filename_display_name (path);
      g_autofree char *sentence = g_strdup_printf (
          _ ("A draft is damaged and could not be recovered. It is kept as %s"), shown);

      maze_draft_file_release (recovery->draft);
      welcome (window, sentence);
    }
}

void
maze_open_draft (MazeWindow *window, MazeDraftFile *draft)
{
  MazeSource *source = maze_source_new (maze_draft_file_get_file (draft));
  Recovery recovery = { g_object_ref (window), draft };

  source->is_draft = TRUE;
  maze_tasks_open_async (maze_window_get_workspace (window)->tasks, source, on_draft_read,
                         g_memdup2 (&recovery, sizeof recovery));
}

void
maze_open_actions_add (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  const MazeCommand commands[] = {
    { "new", G_CALLBACK (start_new), window, workspace, "idle" },
    { "open", G_CALLBACK (choose_and_open), window, workspace, "idle" },
    { "open-recent", G_CALLBACK (open_recent), window, workspace, "idle", "s" },
    { "examples", G_CALLBACK (show_examples), window, workspace, "idle" },
    { "open-example", G_CALLBACK (open_example), window, workspace, "idle", "s" },
    { "change-import", G_CALLBACK (change_import), window, workspace, "idle" },
  };

  maze_commands_add (window, commands, G_N_ELEMENTS (commands));
  maze_listen (workspace->model, "edited", forget_import, window);
  maze_listen (workspace->choices, "notify::count-from-zero", recount_notes, window);
}
