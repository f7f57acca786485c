/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/actions/maze-view-actions.h"

#include "ui/actions/maze-commands.h"
#include "ui/actions/maze-export-actions.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/widgets/maze-projector.h"

#define SPEED_STEP 0.1

static void
solve (MazeWindow *window)
{
  maze_workspace_solve (maze_window_get_workspace (window));
  gtk_widget_grab_focus (GTK_WIDGET (maze_window_get_canvas (window)));
}

static void
compare (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  g_autoptr (MazeRace) race = maze_race_new (workspace->model, workspace->choices);
  MazeRaceWindow *race_window =
      maze_race_window_new (race, workspace->tasks, maze_model_get_file (workspace->model));

  maze_export_actions_add_to_race (window, race_window);
  maze_dialog_size_like (GTK_WINDOW (race_window), GTK_WINDOW (window));
  maze_dialog_present (GTK_WINDOW (race_window), GTK_WINDOW (window));
}

static void
cancel (MazeWindow *window)
{
  maze_window_close_notices (window);
  if (!maze_workspace_cancel (maze_window_get_workspace (window)))
    gtk_window_unfullscreen (GTK_WINDOW (window));
}

static void
go_first (MazeAnimator *animator)
{
  maze_animator_go (animator, MAZE_GO_FIRST);
}

static void
go_previous (MazeAnimator *animator)
{
  maze_animator_go (animator, MAZE_GO_PREVIOUS);
}

static void
go_next (MazeAnimator *animator)
{
  maze_animator_go (animator, MAZE_GO_NEXT);
}

static void
go_last (MazeAnimator *animator)
{
  maze_animator_go (animator, MAZE_GO_LAST);
}

static void
go_to (MazePathSelection *selection, GVariant *number)
{
  maze_navigation_go_to_typed_number (selection, g_variant_get_string (number, NULL));
}

static void
slow_down (MazeChoices *choices)
{
  g_object_set (choices, "speed", choices->speed - SPEED_STEP, NULL);
}

static void
speed_up (MazeChoices *choices)
{
  g_object_set (choices, "speed", choices->speed + SPEED_STEP, NULL);
}

static void
switch_wall_style (MazeChoices *choices)
{
  g_object_set (choices, "wall-style", choices->wall_style == MAZE_WALLS_LINES ? "blocks" : "lines",
                NULL);
}

static void
zoom_in (MazeWindow *window)
{
  maze_canvas_zoom (maze_window_get_canvas (window), 1);
}

static void
zoom_out (MazeWindow *window)
{
  maze_canvas_zoom (maze_window_get_canvas (window), -1);
}

void
maze_view_actions_add (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  const MazeCommand commands[] = {
    { "solve", G_CALLBACK (solve), window, workspace, "can-edit" },
    { "compare", G_CALLBACK (compare), window, workspace, "can-edit" },
    { "fullscreen", G_CALLBACK (maze_projector_toggle), window },
    { "cancel", G_CALLBACK (cancel), window },
    { "play-pause", G_CALLBACK (maze_timeline_play_or_pause), workspace->animator,
      workspace->animator, "can-play" },
    { "go-first", G_CALLBACK (go_first), workspace->animator, workspace->animator, "can-go-first" },
    { "go-previous", G_CALLBACK (go_previous), workspace->animator, workspace->animator,
      "can-go-previous" },
    { "go-next", G_CALLBACK (go_next), workspace->animator, workspace->animator, "can-go-next" },
    { "go-last", G_CALLBACK (go_last), workspace->animator, workspace->animator, "can-go-last" },
    { "go-to", G_CALLBACK (go_to), workspace->selection, workspace->stats, "has-paths", "s" },
    { "go-last-path", G_CALLBACK (maze_navigation_go_to_last), workspace->selection,
      workspace->stats, "has-paths" },
    { "go-shortest", G_CALLBACK (maze_workspace_go_to_shortest), workspace, workspace->stats,
      "has-paths" },
    { "go-random", G_CALLBACK (maze_navigation_go_to_random), workspace->selection,
      workspace->stats, "has-paths" },
    { "ask-for-number", G_CALLBACK (maze_window_ask_for_number), window, workspace, "in-workshop" },
    { "count-longer", G_CALLBACK (maze_path_stats_try_longer), workspace->stats, workspace->stats,
      "can-try-longer" },
    { "slower", G_CALLBACK (slow_down), workspace->choices, workspace, "in-workshop" },
    { "faster", G_CALLBACK (speed_up), workspace->choices, workspace, "in-workshop" },
    { "switch-wall-style", G_CALLBACK (switch_wall_style), workspace->choices, workspace,
      "in-workshop" },
    { "zoom-in", G_CALLBACK (zoom_in), window, workspace, "in-workshop" },
    { "zoom-out", G_CALLBACK (zoom_out), window, workspace, "in-workshop" },
    { "zoom-fit", G_CALLBACK (maze_canvas_fit), maze_window_get_canvas (window), workspace,
      "in-workshop" },
  };

  maze_commands_add (window, commands, G_N_ELEMENTS (commands));
  maze_commands_add_choices (window, (const char *[]){ "mode", "solver", "wall-style", "show-panel",
                                                       "show-shortest", "show-cheapest",
                                                       "heuristic", "weight", "heat-map",
                                                       "notation", "path-order", "order", NULL });
}
