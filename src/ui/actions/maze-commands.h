/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/maze-window.h"

/* An action of a window that does something; those that hold a choice are GPropertyActions. */
typedef struct
{
  const char *name;
  GCallback run; /* gets the subject, the parameter and the action */
  gpointer subject;

  /* It is enabled while this boolean property of guard is set; always, if guard is NULL. */
  gpointer guard;
  const char *condition;

  const char *parameter_type;
} MazeCommand;

/* map is a GActionMap, such as the window. */
void maze_commands_add (gpointer map, const MazeCommand *commands, guint n_commands);

/* An action for each of those properties of the window's choices. The list ends with NULL. */
void maze_commands_add_choices (MazeWindow *window, const char *const *names);

/* The same, for those that are disabled in Play mode. */
void maze_commands_add_workshop_choices (MazeWindow *window, const char *const *names);
