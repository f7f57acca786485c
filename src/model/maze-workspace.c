/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-workspace.h"

#include "model/maze-object.h"
#include "model/paths/maze-path-navigation.h"

#include <glib/gi18n.h>

typedef struct
{
  MazeWorkspace *workspace;
  MazeRecipe recipe;
  gboolean watches;
  gboolean hides_a_drawing;
} Generation;

G_DEFINE_FINAL_TYPE (MazeWorkspace, maze_workspace, G_TYPE_OBJECT)

static guint notice_signal;

void
maze_workspace_notify (MazeWorkspace *self, const char *sentence)
{
  g_signal_emit (self, notice_signal, 0, sentence);
}

void
maze_workspace_report (MazeWorkspace *self, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    maze_workspace_notify (self, error->message);
}

void
maze_workspace_explain_board (MazeWorkspace *self)
{
  maze_workspace_notify (self, maze_explain_need_for_squares ());
}

static gboolean
is_in_play (MazeWorkspace *self)
{
  return self->choices->mode == MAZE_MODE_PLAY;
}

static gboolean
is_in_workshop (MazeWorkspace *self)
{
  return !is_in_play (self);
}

static gboolean
is_idle (MazeWorkspace *self)
{
  return !maze_tasks_is_busy (self->tasks);
}

static gboolean
can_operate (MazeWorkspace *self)
{
  return is_in_workshop (self) && is_idle (self);
}

static gboolean
shows_tiles (MazeWorkspace *self)
{
  return is_in_workshop (self) && maze_model_is_square (self->model);
}

static gboolean
shows_cells (MazeWorkspace *self)
{
  return is_in_workshop (self) && !maze_model_is_square (self->model);
}

static gboolean
can_operate_on_tiles (MazeWorkspace *self)
{
  return shows_tiles (self) && is_idle (self);
}

static gboolean
can_edit (MazeWorkspace *self)
{
  return is_in_workshop (self) && !maze_tasks_will_replace (self->tasks);
}

static gboolean
can_undo (MazeWorkspace *self)
{
  return can_edit (self) && maze_model_can_undo (self->model);
}

static gboolean
can_redo (MazeWorkspace *self)
{
  return can_edit (self) && maze_model_can_redo (self->model);
}

static gboolean
can_cut (MazeWorkspace *self)
{
  return is_idle (self) && maze_drag_state_get_selection (self->drag) != NULL;
}

static gboolean
can_export_paths (MazeWorkspace *self)
{
  return is_idle (self) && maze_path_stats_has_paths (self->stats);
}

static gboolean
wants_paths (MazeWorkspace *self)
{
  return self->choices->mode == MAZE_MODE_AUTO ||
         (is_in_workshop (self) && self->choices->shows_panel);
}

static gboolean
always_shows_a_path (MazeWorkspace *self)
{
  return self->choices->mode == MAZE_MODE_AUTO && !maze_playback_is_open (self->playback) &&
         !self->choices->shows_cheapest;
}

static void
start_playing (MazeWorkspace *self)
{
  maze_model_end_stroke (self->model);
  maze_play_enter (self->play, maze_model_get_document (self->model));
}

static void
enter_edit_mode (MazeWorkspace *self)
{
  g_object_set (self->choices, "mode", "edit", NULL);
}

static void
on_mode_chosen (MazeWorkspace *self)
{
  maze_playback_close (self->playback);
  if (self->choices->mode == MAZE_MODE_AUTO)
    g_object_set (self->choices, "show-cheapest", FALSE, NULL);
  if (self->choices->mode != MAZE_MODE_EDIT)
    maze_drag_state_put_away (self->drag);
  if (self->choices->mode != MAZE_MODE_AUTO)
    maze_path_selection_select (self->selection, MAZE_NO_SELECTION);

  if (is_in_play (self))
    g_object_set (self->repair, "wanted", FALSE, NULL);
  if (!is_in_play (self))
    maze_play_end (self->play);
  else if (maze_play_get_job (self->play) == NULL)
    start_playing (self);
}

static void
on_figure_chosen (MazeWorkspace *self)
{
  maze_drag_state_put_away (self->drag);
  if (self->choices->figure == MAZE_FIGURE_SOLUTION)
    maze_workspace_notify (
        self,
        _ ("Drag out the way from the entrance to the exit, and a new maze grows around it."));
}

static void
on_heat_map_chosen (MazeWorkspace *self)
{
  if (!self->choices->shows_heat)
    return;
  maze_playback_close (self->playback);
  if (maze_path_stats_get_count (self->stats) != NULL &&
      !maze_path_stats_is_at_work (self->stats) && maze_path_stats_get_tints (self->stats) == NULL)
    maze_workspace_notify (self, _ ("The heat map is out of reach."));
}

static void
put_cheapest_away (MazeWorkspace *self)
{
  g_object_set (self->choices, "show-cheapest", FALSE, NULL);
}

static void
on_cheapest_chosen (MazeWorkspace *self)
{
  if (!self->choices->shows_cheapest)
    return;
  maze_playback_close (self->playback);
  maze_path_selection_select (self->selection, MAZE_NO_SELECTION);
}

static void
on_path_selected (MazeWorkspace *self)
{
  if (maze_path_selection_get_item (self->selection) == NULL)
    return;
  maze_playback_close (self->playback);
  put_cheapest_away (self);
}

static void
on_operated (MazeWorkspace *self, const MazeOperation *operation)
{
  if (operation->run == maze_operate_grow)
    maze_path_selection_await_first (self->selection);
}

static void
on_replaced (MazeWorkspace *self)
{
  gboolean is_lattice = maze_model_is_lattice (self->model);

  maze_choices_set_maze_board (self->choices, maze_model_get_grid (self->model)->board);
  g_object_set (self->choices, "wall-style",
                is_lattice || !maze_model_is_square (self->model) ? "lines" : "blocks", "snap",
                is_lattice, NULL);
  g_object_set (self->repair, "wanted", FALSE, NULL);
  if (is_in_play (self))
    start_playing (self);
}

void
maze_workspace_deal (MazeWorkspace *self, const MazeDeal *deal)
{
  maze_play_deal (self->play, deal, maze_model_get_document (self->model));
  g_object_set (self->choices, "mode", "play", NULL);
}

static void
on_generated (GObject *tasks, GAsyncResult *result, gpointer data)
{
  g_autofree Generation *generation = data;
  g_autoptr (MazeWorkspace) self = generation->workspace;
  g_autoptr (GError) error = NULL;

  if (!maze_tasks_finish (self->tasks, result, &error))
    {
      maze_workspace_report (self, error);
      return;
    }
  if (generation->hides_a_drawing)
    maze_workspace_notify (self, _ ("This is a new maze. Undo brings back your unsaved drawing."));
  if (generation->watches && !is_in_play (self))
    {
      maze_playback_generate (self->playback, &generation->recipe);
      maze_path_selection_select (self->selection, MAZE_NO_SELECTION);
    }
}

void
maze_workspace_generate (MazeWorkspace *self, gboolean watches)
{
  Generation generation = { g_object_ref (self), maze_choices_get_recipe (self->choices), watches,
                            maze_model_is_unsaved_drawing (self->model) };

  maze_tasks_generate_async (self->tasks, &generation.recipe, on_generated,
                             g_memdup2 (&generation, sizeof generation));
}

void
maze_workspace_solve (MazeWorkspace *self)
{
  const MazeGrid *grid = maze_model_get_grid (self->model);
  const MazeSolver *solver = maze_choices_get_solver (self->choices);
  const char *refusal = maze_solver_explain_refusal (solver, grid);

  maze_model_end_stroke (self->model);
  if (grid->entrances->len == 0)
    maze_workspace_notify (self, _ ("There is no entrance. Place one with the Entrance tool."));
  else if (grid->exits->len == 0)
    maze_workspace_notify (self, _ ("There is no exit. Place one with the Exit tool."));
  else if (refusal != NULL)
    maze_workspace_notify (self, _ (refusal));
  else
    {
      g_object_set (self->choices, "show-shortest", FALSE, NULL);
      if (self->choices->figure == MAZE_FIGURE_SOLUTION)
        maze_drag_state_put_away (self->drag);
      maze_playback_solve (self->playback, solver, &self->choices->solver_options);
      put_cheapest_away (self);
      maze_path_selection_select (self->selection, MAZE_NO_SELECTION);
    }
}

/* The search on show must not pass for that of the new options. */
static void
on_estimate_chosen (MazeWorkspace *self)
{
  const MazeSolver *solver = maze_choices_get_solver (self->choices);

  if (solver->takes_heuristic && maze_playback_get_lesson (self->playback) == solver->lesson)
    maze_workspace_solve (self);
}

static void
on_path_order_chosen (MazeWorkspace *self)
{
  gboolean showed_a_path = maze_path_selection_get_item (self->selection) != NULL;

  maze_path_list_set_order (self->list, maze_choices_get_path_order (self->choices));
  if (showed_a_path && maze_path_selection_get_item (self->selection) == NULL)
    maze_path_selection_await_first (self->selection);
}

static void
on_order_chosen (MazeWorkspace *self)
{
  const MazeSolver *solver = maze_choices_get_solver (self->choices);

  on_path_order_chosen (self);
  if (solver->takes_order && maze_playback_get_lesson (self->playback) == solver->lesson)
    maze_workspace_solve (self);
}

void
maze_workspace_go_to_shortest (MazeWorkspace *self)
{
  g_object_set (self->choices, "path-order", "shortest", NULL);
  maze_navigation_go (self->selection, MAZE_GO_FIRST);
}

static gboolean
put_path_away (MazeWorkspace *self)
{
  gboolean is_editing = self->choices->mode == MAZE_MODE_EDIT;
  gboolean has_any = is_editing ? maze_path_selection_get_item (self->selection) != NULL
                                : maze_path_selection_is_playing (self->selection);

  if (is_editing)
    maze_path_selection_select (self->selection, MAZE_NO_SELECTION);
  else
    maze_path_selection_set_playing (self->selection, FALSE);
  return has_any;
}

gboolean
maze_workspace_cancel (MazeWorkspace *self)
{
  MazeJob *job = maze_activity_get_job (self->activity);

  if (job != NULL)
    maze_job_cancel (job);
  else if (is_in_play (self))
    enter_edit_mode (self);
  else if (maze_drag_state_put_away (self->drag))
    return TRUE;
  else if (maze_playback_is_open (self->playback))
    maze_playback_close (self->playback);
  else if (maze_analysis_is_wanted (self->repair))
    g_object_set (self->repair, "wanted", FALSE, NULL);
  else if (self->choices->shows_cheapest)
    put_cheapest_away (self);
  else
    return put_path_away (self);
  return TRUE;
}

static void
maze_workspace_finalize (GObject *object)
{
  MazeWorkspace *self = MAZE_WORKSPACE (object);
  gpointer parts[] = { self->activity,  self->scene,  self->shown_path, self->play,  self->animator,
                       self->playback,  self->repair, self->winnable,   self->facts, self->cheapest,
                       self->selection, self->stats,  self->list,       self->drag,  self->tasks,
                       self->choices,   self->model };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    g_object_unref (parts[i]);
  G_OBJECT_CLASS (maze_workspace_parent_class)->finalize (object);
}

static void
maze_workspace_class_init (MazeWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_workspace_finalize;
  notice_signal = maze_signal_new_with (klass, "notice", G_TYPE_STRING);
  maze_class_add_computed (klass, "in-play", G_TYPE_BOOLEAN, is_in_play);
  maze_class_add_computed (klass, "in-workshop", G_TYPE_BOOLEAN, is_in_workshop);
  maze_class_add_computed (klass, "idle", G_TYPE_BOOLEAN, is_idle);
  maze_class_add_computed (klass, "can-operate", G_TYPE_BOOLEAN, can_operate);
  maze_class_add_computed (klass, "shows-tiles", G_TYPE_BOOLEAN, shows_tiles);
  maze_class_add_computed (klass, "shows-cells", G_TYPE_BOOLEAN, shows_cells);
  maze_class_add_computed (klass, "can-operate-on-tiles", G_TYPE_BOOLEAN, can_operate_on_tiles);
  maze_class_add_computed (klass, "can-edit", G_TYPE_BOOLEAN, can_edit);
  maze_class_add_computed (klass, "can-undo", G_TYPE_BOOLEAN, can_undo);
  maze_class_add_computed (klass, "can-redo", G_TYPE_BOOLEAN, can_redo);
  maze_class_add_computed (klass, "can-cut", G_TYPE_BOOLEAN, can_cut);
  maze_class_add_computed (klass, "can-export-paths", G_TYPE_BOOLEAN, can_export_paths);
  maze_class_add_computed (klass, "wants-paths", G_TYPE_BOOLEAN, wants_paths);
  maze_class_add_computed (klass, "always-shows-a-path", G_TYPE_BOOLEAN, always_shows_a_path);
}

static void
maze_workspace_init (MazeWorkspace *self)
{
  self->model = maze_model_new ();
  self->choices = maze_choices_new ();
  self->tasks = maze_tasks_new (self->model);
  self->drag = maze_drag_state_new (self->model, self->tasks);
  self->list = g_object_new (MAZE_TYPE_PATH_LIST, "model", self->model, NULL);
  self->stats = maze_path_stats_new (self->list);
  self->selection = maze_path_selection_new (self->stats);
  self->cheapest = g_object_new (MAZE_TYPE_CHEAPEST_PATH, "model", self->model, NULL);
  self->facts = g_object_new (MAZE_TYPE_FACTS_REPORT, "model", self->model, "answer", "", NULL);
  self->winnable =
      g_object_new (MAZE_TYPE_WINNABLE_CHECK, "model", self->model, "wanted", TRUE, NULL);
  self->repair = g_object_new (MAZE_TYPE_REPAIR, "model", self->model, NULL);
  self->playback = maze_playback_new (self->model);
  self->animator = maze_animator_new (self->playback, self->selection, self->choices);
  self->play = maze_play_new ();
  self->shown_path =
      maze_shown_path_new (self->playback, self->selection, self->cheapest, self->choices);
  self->scene = maze_scene_source_new (self->choices, self->selection, self->playback,
                                       self->cheapest, self->facts, self->repair, self->drag);
  self->activity = maze_activity_new (
      (gpointer[]){ self->tasks, self->playback, self->list, self->stats, self->play, NULL });
}

MazeWorkspace *
maze_workspace_new (void)
{
  MazeWorkspace *self = g_object_new (MAZE_TYPE_WORKSPACE, NULL);

  g_object_bind_property (self, "wants-paths", self->list, "wanted", G_BINDING_DEFAULT);
  g_object_bind_property (self, "wants-paths", self->cheapest, "wanted", G_BINDING_DEFAULT);
  g_object_bind_property (self, "always-shows-a-path", self->selection, "autoselect",
                          G_BINDING_DEFAULT);
  g_object_bind_property (self->choices, "count-from-zero", self->facts, "count-from-zero",
                          G_BINDING_DEFAULT);

  maze_follow (self->model, "notify", self);
  maze_follow (self->choices, "notify", self);
  maze_follow (self->tasks, "notify::job", self);
  maze_follow (self->drag, "notify::has-selection", self);
  maze_follow (self->stats, "notify::has-paths", self);
  maze_follow (self->playback, "notify::open", self);

  maze_listen (self->choices, "refused", maze_workspace_explain_board, self);
  maze_listen (self->choices, "notify::mode", on_mode_chosen, self);
  maze_listen (self->choices, "notify::figure", on_figure_chosen, self);
  maze_listen (self->choices, "notify::heat-map", on_heat_map_chosen, self);
  maze_listen (self->choices, "notify::show-cheapest", on_cheapest_chosen, self);
  maze_listen (self->choices, "notify::heuristic", on_estimate_chosen, self);
  maze_listen (self->choices, "notify::weight", on_estimate_chosen, self);
  maze_listen (self->choices, "notify::typed-order", on_order_chosen, self);
  maze_listen (self->choices, "notify::path-order", on_path_order_chosen, self);
  maze_listen (self->cheapest, "notify::applies", put_cheapest_away, self);
  maze_listen (self->selection, "notify::item", on_path_selected, self);
  maze_listen (self->tasks, "operated", on_operated, self);
  maze_listen (self->model, "replaced", on_replaced, self);
  maze_listen (self->play, "abandoned", enter_edit_mode, self);

  maze_listen (self->list, "failed", maze_workspace_notify, self);
  maze_listen (self->selection, "notice", maze_workspace_notify, self);
  maze_listen (self->drag, "notice", maze_workspace_notify, self);
  maze_listen (self->play, "notice", maze_workspace_notify, self);
  maze_object_update (self);
  return self;
}
