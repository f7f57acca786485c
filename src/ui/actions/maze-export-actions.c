/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/actions/maze-export-actions.h"

#include "formats/maze-file.h"
#include "model/maze-object.h"
#include "render/maze-numerals.h"
#include "ui/actions/maze-clipboard-actions.h"
#include "ui/actions/maze-commands.h"
#include "ui/dialogs/book/maze-book-dialog.h"
#include "ui/dialogs/coursework/maze-class-dialog.h"
#include "ui/dialogs/coursework/maze-mark-dialog.h"
#include "ui/dialogs/export/maze-export-dialog.h"
#include "ui/dialogs/export/maze-export-paths-dialog.h"
#include "ui/dialogs/export/maze-print.h"
#include "ui/dialogs/maze-alert.h"
#include "ui/dialogs/maze-export-result.h"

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

/* parent is the window, or its Compare window. */
static MazeWindow *
find_window (GtkWindow *parent)
{
  return MAZE_WINDOW (MAZE_IS_WINDOW (parent) ? parent : gtk_window_get_transient_for (parent));
}

static void
on_export_chosen (GObject *parent, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GFile) file = NULL;
  MazeProduct product;

  if (!maze_export_finish (result, &product, &file, NULL))
    return;

  MazeWindow *window = find_window (GTK_WINDOW (parent));

  if (file == NULL)
    maze_copy_product (window, product);
  else if (!is_link_to_a_maze (file))
    maze_tasks_export_async (maze_window_get_workspace (window)->tasks, product, file, on_written,
                             g_object_ref (window));
  else
    {
      product.free_data (product.data);
      maze_alert_show_error (GTK_WINDOW (parent), _ ("Nothing was exported"),
                             _ ("That name is a link to a maze, which would have been lost."));
    }
}

/* The search, the generation or the race that parent has on show; or NULL. */
static MazeShow *
take_show (GtkWindow *parent, MazeWorkspace *workspace)
{
  if (MAZE_IS_RACE_WINDOW (parent))
    return maze_show_new_for_race (maze_race_window_get_race (MAZE_RACE_WINDOW (parent)),
                                   workspace->choices);
  return maze_playback_is_open (workspace->playback)
             ? maze_show_new_for_playback (workspace->playback, workspace->choices)
             : NULL;
}

/* What is on the screen, as a PNG for a report. */
static MazeExportPlan *
take_screen (GtkWindow *parent)
{
  MazeWindow *window = find_window (parent);
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  MazeScene scene = maze_scene_source_get (workspace->scene);
  MazePicture *picture = maze_picture_new (maze_model_get_document (workspace->model));
  MazePath *path = maze_shown_path_get (workspace->shown_path);
  g_autoptr (MazeShow) show = take_show (parent, workspace);
  MazeExportPlan *plan = maze_export_plan_new (picture, show, MAZE_EXPORT_PNG, NULL);

  /* Such as an answer that is being marked. */
  if (show == NULL && scene.path != NULL && !scene.path_crosses_walls)
    path = (MazePath *) scene.path;
  picture->wall_style = scene.wall_style;
  picture->path = path != NULL ? maze_path_ref (path) : NULL;
  picture->origin = maze_choices_get_origin (workspace->choices);
  picture->has_captions = TRUE;
  if (show == NULL && scene.tints != NULL)
    picture->tints = g_bytes_new (scene.tints, scene.grid->n_indices);
  if (MAZE_IS_RACE_WINDOW (parent))
    picture->has_numbers = maze_race_window_shows_numbers (MAZE_RACE_WINDOW (parent));
  else
    {
      picture->has_grid = scene.shows_grid;
      picture->has_rulers = workspace->choices->shows_rulers;
      picture->has_numbers = maze_scene_shows_numerals (
          &scene, maze_canvas_get_view (maze_window_get_canvas (window)));
    }
  picture->tile = maze_export_plan_suggest_tile (plan);
  return plan;
}

static void
copy_picture (GtkWindow *parent)
{
  maze_copy_product (find_window (parent), maze_export_plan_to_product (take_screen (parent)));
}

static void
print (GtkWindow *parent)
{
  g_autofree char *name =
      maze_model_dup_name (maze_window_get_workspace (find_window (parent))->model);
  MazeExportPlan *plan = take_screen (parent);

  plan->picture->is_black_on_white = plan->show == NULL;
  maze_print (parent, plan, name);
}

/* With nothing on show, the chosen solver can still be animated; and in Auto mode the tour is what
 * would play. */
static GPtrArray *
list_shows (MazeWorkspace *workspace, MazeShow *on_show)
{
  MazeChoices *choices = workspace->choices;
  GPtrArray *shows = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_show_unref);
  MazeShow *search = on_show != NULL
                         ? maze_show_ref (on_show)
                         : maze_show_new (&(MazeAlgorithm){ maze_choices_get_solver (choices),
                                                            choices->solver_options });
  MazeShow *tour = maze_show_new_for_selection (workspace->selection, choices);

  if (on_show == NULL)
    search->speed = choices->speed;
  g_ptr_array_add (shows, search);
  if (tour != NULL)
    g_ptr_array_insert (shows, on_show != NULL || choices->mode != MAZE_MODE_AUTO, tour);
  return shows;
}

static void
export_maze (GtkWindow *parent)
{
  MazeWorkspace *workspace = maze_window_get_workspace (find_window (parent));
  const guint8 *heat = maze_path_stats_get_tints (workspace->stats);
  g_autofree char *stem = maze_model_suggest_name (workspace->model, "");
  MazeExportPlan *screen = take_screen (parent);
  MazePicture *picture = screen->picture;
  MazeExportOffer offer = { screen, workspace->choices->shows_heat,
                            list_shows (workspace, screen->show),
                            maze_model_get_origin (workspace->model)->file, stem };

  g_clear_pointer (&picture->tints, g_bytes_unref);
  if (heat != NULL)
    picture->tints = g_bytes_new (heat, picture->document->grid->n_indices);
  maze_export_dialog_choose_async (parent, offer, on_export_chosen, NULL);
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

static void
on_class_set_written (GObject *window, GAsyncResult *result, gpointer unused)
{
  g_autofree char *sentence = maze_class_dialog_run_finish (result, NULL);

  if (sentence != NULL)
    maze_workspace_notify (maze_window_get_workspace (window), sentence);
}

static void
make_class_set (MazeWindow *window)
{
  MazeChoices *choices = maze_window_get_workspace (window)->choices;

  maze_class_dialog_run_async (GTK_WINDOW (window), choices->palette,
                               maze_choices_get_origin (choices), on_class_set_written, NULL);
}

static void
mark_answers (MazeWindow *window)
{
  MazeChoices *choices = maze_window_get_workspace (window)->choices;

  maze_mark_dialog_choose_async (GTK_WINDOW (window), choices->palette,
                                 maze_choices_get_origin (choices), on_export_chosen, NULL);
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
    { "class-set", G_CALLBACK (make_class_set), window, workspace, "idle" },
    { "mark-answers", G_CALLBACK (mark_answers), window, workspace, "idle" },
  };

  maze_commands_add (window, commands, G_N_ELEMENTS (commands));
}

void
maze_export_actions_add_to_race (MazeWindow *window, MazeRaceWindow *race)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  const MazeCommand commands[] = {
    { "export", G_CALLBACK (export_maze), race, workspace, "can-operate" },
    { "copy-picture", G_CALLBACK (copy_picture), race, workspace, "can-operate" },
    { "print", G_CALLBACK (print), race, workspace, "can-operate" },
  };

  maze_commands_add (group, commands, G_N_ELEMENTS (commands));
  gtk_widget_insert_action_group (GTK_WIDGET (race), "picture", G_ACTION_GROUP (group));
  maze_listen (workspace, "notice", maze_race_window_notify, race);
}
