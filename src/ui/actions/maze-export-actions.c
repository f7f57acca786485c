/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/actions/maze-export-actions.h"

#include "formats/maze-file.h"
#include "model/output/maze-export-plan.h"
#include "ui/actions/maze-clipboard-actions.h"
#include "ui/actions/maze-commands.h"
#include "ui/dialogs/maze-alert.h"
#include "ui/dialogs/maze-book-dialog.h"
#include "ui/dialogs/maze-export-dialog.h"
#include "ui/dialogs/maze-export-paths-dialog.h"
#include "ui/dialogs/maze-export-result.h"
#include "ui/dialogs/maze-print.h"

#include <glib/gi18n.h>

static void
on_written (GObject *tasks, GAsyncResult *result, gpointer data)
{
  g_autoptr (MazeWindow) window = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = maze_tasks_export_finish (MAZE_TASKS (tasks), result, &error);
  g_autofree char *name = maze_file_get_display_name (maze_tasks_get_file (result));
  g_autofree char *sentence =
      g_strdup_printf (bytes != NULL ? _ ("Saved as “%s”.") : _ ("Could not save “%s”"), name);

  if (bytes != NULL)
    maze_workspace_notify (maze_window_get_workspace (window), sentence);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    maze_alert_show_error (GTK_WINDOW (window), sentence, error->message);
}

/* The chooser goes by the name alone. */
static gboolean
is_link_to_a_maze (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return !g_str_has_suffix (name, ".maze") && maze_file_is_native (file);
}

static void
on_export_chosen (GObject *window, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GFile) file = NULL;
  MazeProduct product;

  if (!maze_export_finish (result, &product, &file, NULL))
    return;
  if (file == NULL)
    maze_copy_product (MAZE_WINDOW (window), product);
  else if (!is_link_to_a_maze (file))
    maze_tasks_export_async (maze_window_get_workspace (window)->tasks, product, file, on_written,
                             g_object_ref (window));
  else
    {
      product.free_data (product.data);
      maze_alert_show_error (GTK_WINDOW (window), _ ("Nothing was exported"),
                             _ ("That name is a link to a maze, which would have been lost."));
    }
}

/* As it is on the screen. */
static MazePicture *
take_picture (MazeWorkspace *workspace)
{
  MazePicture *picture = maze_picture_new (maze_model_get_document (workspace->model));
  MazePath *path = maze_shown_path_get (workspace->shown_path);

  picture->wall_style = workspace->choices->wall_style;
  picture->path = path != NULL ? maze_path_ref (path) : NULL;
  return picture;
}

static void
copy_picture (MazeWindow *window)
{
  maze_copy_product (
      window, maze_export_plan_to_product (maze_export_plan_new (
                  take_picture (maze_window_get_workspace (window)), MAZE_TARGET_PNG, NULL)));
}

static void
print (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  g_autofree char *name = maze_model_dup_name (workspace->model);
  MazePicture *picture = take_picture (workspace);

  picture->is_black_on_white = TRUE;
  maze_print (GTK_WINDOW (window), picture, name);
}

static void
export_maze (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  const guint8 *tints = maze_path_stats_get_tints (workspace->stats);
  g_autofree char *stem = maze_model_suggest_name (workspace->model, "");
  MazePicture *picture = take_picture (workspace);

  picture->tints = tints != NULL ? g_bytes_new (tints, picture->document->grid->n_indices) : NULL;
  maze_export_dialog_choose_async (GTK_WINDOW (window), picture, workspace->choices->shows_heat,
                                   maze_model_get_origin (workspace->model)->file, stem,
                                   on_export_chosen, NULL);
}

static void
export_paths (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  MazePathItem *item = maze_path_selection_get_item (workspace->selection);
  g_auto (MazeBig) first = maze_big_new ();
  g_auto (MazeBig) total = maze_big_new ();
  gboolean is_exact = maze_path_stats_get_total (workspace->stats, total.value);

  mpz_set_ui (first.value, 1);
  if (item != NULL && mpz_sgn (maze_path_item_get_number (item)) > 0)
    mpz_set (first.value, maze_path_item_get_number (item));

  MazePathExport *suggestion =
      maze_path_export_new (maze_path_list_get_distance_tree (workspace->list),
                            maze_path_stats_get_path_set (workspace->stats), first.value, 1,
                            maze_choices_get_notation (workspace->choices));

  suggestion->is_depth_first = maze_choices_get_path_order (workspace->choices) != NULL;
  suggestion->order = workspace->choices->solver_options.order;
  maze_export_paths_dialog_choose_async (GTK_WINDOW (window), suggestion, total.value, is_exact,
                                         maze_model_get_origin (workspace->model)->file,
                                         on_export_chosen, NULL);
}

static void
make_book (MazeWindow *window)
{
  maze_book_dialog_choose_async (GTK_WINDOW (window), on_export_chosen, NULL);
}

void
maze_export_actions_add (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  const MazeCommand commands[] = {
    { "export", G_CALLBACK (export_maze), window, workspace, "can-operate" },
    { "export-paths", G_CALLBACK (export_paths), window, workspace, "can-export-paths" },
    { "copy-picture", G_CALLBACK (copy_picture), window, workspace, "can-operate" },
    { "print", G_CALLBACK (print), window, workspace, "can-operate" },
    { "book", G_CALLBACK (make_book), window, workspace, "idle" },
  };

  maze_commands_add (window, commands, G_N_ELEMENTS (commands));
}
