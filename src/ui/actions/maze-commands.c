/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/actions/maze-commands.h"

#include "model/maze-object.h"

void
maze_commands_add (gpointer map, const MazeCommand *commands, guint n_commands)
{
  for (const MazeCommand *command = commands; command < commands + n_commands; command++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new (command->name, (const GVariantType *) command->parameter_type);

      maze_listen (action, "activate", command->run, command->subject);
      if (command->guard != NULL)
        g_object_bind_property (command->guard, command->condition, action, "enabled",
                                G_BINDING_SYNC_CREATE);
      g_action_map_add_action (G_ACTION_MAP (map), G_ACTION (action));
    }
}

void
maze_commands_add_choices (MazeWindow *window, const char *const *names)
{
  for (; *names != NULL; names++)
    {
      g_autoptr (GPropertyAction) action =
          g_property_action_new (*names, maze_window_get_workspace (window)->choices, *names);

      g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
    }
}

/* A GPropertyAction cannot be disabled, so another stands before it. */
void
maze_commands_add_workshop_choices (MazeWindow *window, const char *const *names)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);

  for (; *names != NULL; names++)
    {
      GAction *choice = G_ACTION (g_property_action_new (*names, workspace->choices, *names));
      g_autoptr (GVariant) state = g_action_get_state (choice);
      g_autoptr (GSimpleAction) gate =
          g_simple_action_new_stateful (*names, g_action_get_parameter_type (choice), state);

      g_object_set_data_full (G_OBJECT (gate), "choice", choice, g_object_unref);
      maze_listen (gate, "activate", g_action_activate, choice);
      maze_listen (gate, "change-state", g_action_change_state, choice);
      g_object_bind_property (choice, "state", gate, "state", G_BINDING_DEFAULT);
      g_object_bind_property (workspace, "in-workshop", gate, "enabled", G_BINDING_SYNC_CREATE);
      g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (gate));
    }
}
