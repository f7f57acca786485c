/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/document/maze-draft.h"
#include "model/maze-workspace.h"
#include "ui/canvas/maze-canvas.h"

/* Shows a workspace, by handing each of its widgets the objects that it shows. It knows its actions
 * only by name. */
#define MAZE_TYPE_WINDOW (maze_window_get_type ())
G_DECLARE_FINAL_TYPE (MazeWindow, maze_window, MAZE, WINDOW, GtkApplicationWindow)

MazeWindow *maze_window_new (GtkApplication *application);

/* self is a MazeWindow. */
MazeWorkspace *maze_window_get_workspace (gpointer self);
MazeCanvas *maze_window_get_canvas (MazeWindow *self);

/* NULL once the window is closed. */
MazeDraft *maze_window_get_draft (MazeWindow *self);

/* A notice about the maze as a whole, which passing ones do not replace. It stays until work
 * begins. button may be NULL. */
void maze_window_announce (MazeWindow *self, const char *sentence, const char *button,
                           const char *action);

/* Adds a check button to the announcement on show, for an action that is on or off. */
void maze_window_offer (MazeWindow *self, const char *label, const char *action);
void maze_window_reword (MazeWindow *self, const char *sentence, const char *replacement);

void maze_window_close_notices (MazeWindow *self);

/* Puts the focus where the number of a path is typed. */
void maze_window_ask_for_number (MazeWindow *self);
