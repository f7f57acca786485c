/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/actions/maze-edit-actions.h"

#include "model/maze-object.h"
#include "ui/actions/maze-commands.h"
#include "ui/dialogs/create/maze-board-size-dialog.h"
#include "ui/dialogs/create/maze-generate-dialog.h"
#include "ui/dialogs/create/maze-resize-dialog.h"
#include "ui/dialogs/maze-properties-dialog.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  MazeOperate *run;
  gboolean takes_any_board;
} operations[] = {
  { "clear", maze_operate_clear },
  { "invert", maze_operate_invert },
  { "flip-across", maze_operate_flip_across },
  { "flip-down", maze_operate_flip_down },
  { "rotate", maze_operate_rotate },
  { "generate-inside", maze_operate_generate },
  { "remove-walls", maze_operate_remove_walls, TRUE },
  { "fill-unreachable", maze_operate_fill_unreachable, TRUE },
};

static MazeArea
get_whole (MazeWorkspace *workspace)
{
  return maze_grid_get_area (maze_model_get_grid (workspace->model));
}

static void
operate (MazeWorkspace *workspace, GVariant *parameter, GAction *action)
{
  MazeOperation operation = { .area = maze_drag_state_get_scope (workspace->drag),
                              .recipe = maze_choices_get_recipe (workspace->choices) };

  for (guint i = 0; i < G_N_ELEMENTS (operations); i++)
    if (g_str_equal (operations[i].name, g_action_get_name (action)))
      {
        operation.run = operations[i].run;
        operation.takes_any_board = operations[i].takes_any_board;
      }
  if (operation.recipe.board != MAZE_BOARD_SQUARE)
    operation.recipe = maze_recipe_for_board (MAZE_BOARD_SQUARE, operation.recipe);
  operation.recipe.seed = maze_recipe_pick_seed ();
  maze_drag_state_operate (workspace->drag, operation);
}

static void
add_frame (MazeWorkspace *workspace)
{
  MazePosition end = get_whole (workspace).end;

  maze_drag_state_operate (workspace->drag,
                           (MazeOperation){ maze_operate_resize,
                                            { { -1, -1 }, { end.row + 1, end.column + 1 } },
                                            .tile = MAZE_TILE_WALL });
}

static void
on_size_chosen (GObject *window, GAsyncResult *result, gpointer unused)
{
  MazeOperation operation = { maze_operate_resize, .tile = MAZE_TILE_FLOOR };

  if (maze_resize_dialog_choose_finish (result, &operation.area, NULL))
    maze_drag_state_operate (maze_window_get_workspace (window)->drag, operation);
}

static void
on_board_size_chosen (GObject *window, GAsyncResult *result, gpointer unused)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  const MazeBoard *old = maze_model_get_grid (workspace->model)->board;
  const MazeBoard *board = maze_board_size_dialog_choose_finish (result, NULL);

  if (board != NULL && board != old && board->kind == old->kind)
    maze_drag_state_operate (workspace->drag,
                             (MazeOperation){ maze_operate_reboard,
                                              { .end = maze_links_measure_grid (board) },
                                              .board = board,
                                              .takes_any_board = TRUE });
}

static void
resize (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);

  if (!maze_model_is_square (workspace->model))
    maze_board_size_dialog_choose_async (GTK_WINDOW (window),
                                         maze_model_get_grid (workspace->model)->board,
                                         on_board_size_chosen, NULL);
  else
    maze_resize_dialog_choose_async (GTK_WINDOW (window), maze_model_get_grid (workspace->model),
                                     maze_drag_state_get_scope (workspace->drag), on_size_chosen,
                                     NULL);
}

static void
set_diagonals (MazeWorkspace *workspace, MazeDiagonals diagonals)
{
  if (diagonals != maze_grid_get_diagonals (maze_model_get_grid (workspace->model)))
    maze_drag_state_operate (workspace->drag,
                             (MazeOperation){ maze_operate_set_diagonals,
                                              maze_drag_state_get_scope (workspace->drag),
                                              .diagonals = diagonals });
}

static void
choose_diagonals (MazeWorkspace *workspace, GVariant *name)
{
  MazeDiagonals diagonals;

  if (maze_diagonals_parse (g_variant_get_string (name, NULL), &diagonals, NULL))
    set_diagonals (workspace, diagonals);
}

static void
on_properties_chosen (GObject *window, GAsyncResult *result, gpointer unused)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  MazeDiagonals diagonals;
  g_autoptr (MazeProperties) chosen =
      maze_properties_dialog_choose_finish (result, &diagonals, NULL);

  if (chosen == NULL)
    return;
  maze_model_set_properties (workspace->model, chosen->title != NULL ? chosen->title : "",
                             chosen->time_limit);
  set_diagonals (workspace, diagonals);
}

static void
edit_properties (MazeWindow *window)
{
  maze_properties_dialog_choose_async (
      GTK_WINDOW (window), maze_model_get_document (maze_window_get_workspace (window)->model),
      on_properties_chosen, NULL);
}

static void
on_recipe_chosen (GObject *window, GAsyncResult *result, gpointer unused)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  MazeRecipe recipe;
  gboolean watches;

  if (!maze_generate_dialog_choose_finish (result, &recipe, &watches, NULL))
    return;
  maze_choices_set_recipe (workspace->choices, &recipe);
  maze_workspace_generate (workspace, watches);
}

static void
generate (MazeWindow *window)
{
  MazeChoices *choices = maze_window_get_workspace (window)->choices;
  MazeRecipe recipe = maze_choices_get_recipe (choices);

  maze_generate_dialog_choose_async (GTK_WINDOW (window), &recipe, choices->palette,
                                     on_recipe_chosen, NULL);
}

static void
generate_again (MazeWorkspace *workspace)
{
  MazeRecipe recipe = maze_choices_get_recipe (workspace->choices);

  recipe.seed = maze_recipe_pick_seed ();
  maze_choices_set_recipe (workspace->choices, &recipe);
  maze_workspace_generate (workspace, FALSE);
}

static void
select_all (MazeWorkspace *workspace)
{
  g_object_set (workspace->choices, "figure", "select", NULL);
  maze_drag_state_select (workspace->drag, get_whole (workspace));
}

static void
toggle_repair (MazeRepair *repair)
{
  g_object_set (repair, "wanted", !maze_analysis_is_wanted (repair), NULL);
}

static void
enlarge_brush (MazeChoices *choices)
{
  g_object_set (choices, "brush-size", choices->brush.size + 1, NULL);
}

static void
shrink_brush (MazeChoices *choices)
{
  g_object_set (choices, "brush-size", choices->brush.size - 1, NULL);
}

static void
take_next_ground (MazeChoices *choices)
{
  if (choices->tool == MAZE_TOOL_GROUND)
    g_object_set (choices, "ground",
                  choices->brush.ground < MAZE_MAX_GROUND ? choices->brush.ground + 1 : 2, NULL);
  g_object_set (choices, "tool", "ground", NULL);
}

static void
on_snap_chosen (MazeWorkspace *workspace)
{
  if (workspace->choices->brush.snaps && !maze_model_is_lattice (workspace->model))
    maze_workspace_notify (
        workspace,
        _ ("This maze has no lattice to snap to. New and Generate can make one with thin walls."));
}

void
maze_edit_actions_add (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  const MazeCommand commands[] = {
    { "undo", G_CALLBACK (maze_model_undo), workspace->model, workspace, "can-undo" },
    { "redo", G_CALLBACK (maze_model_redo), workspace->model, workspace, "can-redo" },
    { "generate", G_CALLBACK (generate), window, workspace, "can-operate" },
    { "generate-again", G_CALLBACK (generate_again), workspace, workspace, "can-operate" },
    { "properties", G_CALLBACK (edit_properties), window, workspace, "can-edit" },
    { "diagonals", G_CALLBACK (choose_diagonals), workspace, workspace, "can-operate-on-tiles",
      "s" },
    { "next-ground", G_CALLBACK (take_next_ground), workspace->choices, workspace, "in-workshop" },
    { "resize", G_CALLBACK (resize), window, workspace, "can-operate" },
    { "add-frame", G_CALLBACK (add_frame), workspace, workspace, "can-operate-on-tiles" },
    { "select-all", G_CALLBACK (select_all), workspace, workspace, "shows-tiles" },
    { "explain-board", G_CALLBACK (maze_workspace_explain_board), workspace, workspace,
      "shows-cells" },
    { "repair", G_CALLBACK (toggle_repair), workspace->repair, workspace, "in-workshop" },
    { "larger-brush", G_CALLBACK (enlarge_brush), workspace->choices, workspace, "in-workshop" },
    { "smaller-brush", G_CALLBACK (shrink_brush), workspace->choices, workspace, "in-workshop" },
  };

  maze_commands_add (window, commands, G_N_ELEMENTS (commands));
  maze_commands_add_workshop_choices (window, (const char *[]){ "tool", "figure", "snap",
                                                                "mirror-across", "mirror-down",
                                                                "brush-size", "ground", NULL });
  maze_commands_add_choices (window, (const char *[]){ "generator", "board", NULL });
  for (guint i = 0; i < G_N_ELEMENTS (operations); i++)
    maze_commands_add (window,
                       &(MazeCommand){ operations[i].name, G_CALLBACK (operate), workspace,
                                       workspace,
                                       operations[i].run == maze_operate_clear ? "can-cut"
                                       : operations[i].takes_any_board         ? "can-operate"
                                                                       : "can-operate-on-tiles" },
                       1);
  maze_listen (workspace->choices, "notify::snap", on_snap_chosen, workspace);
}
