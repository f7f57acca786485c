/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/document/maze-model.h"
#include "model/maze-choices.h"
#include "model/maze-timeline.h"
#include "model/programs/maze-program-choice.h"
#include "programs/mouse/maze-mouse-picture.h"

/* A person's mouse in the model's maze. The program gets no further than the step on show, so the
 * timeline grows as it is played. An edit stops the program, and forgets what it did.
 *
 * It is a MazeTimeline. "marked-ends" may be set; "running", "can-run", "can-reset", the "log", a
 * "caption" of how it goes, and the "obstacle" that a maze is to any mouse, are read. "changed"
 * follows whatever changes the picture or the state. */
#define MAZE_TYPE_MOUSE_SESSION (maze_mouse_session_get_type ())
G_DECLARE_FINAL_TYPE (MazeMouseSession, maze_mouse_session, MAZE, MOUSE_SESSION, GObject)

MazeMouseSession *maze_mouse_session_new (MazeModel *model, MazeChoices *choices,
                                          MazeProgramChoice *program);

/* Starts the program afresh, and plays. */
void maze_mouse_session_run (MazeMouseSession *self);

/* Kills the program. What it did can still be played. */
void maze_mouse_session_stop (MazeMouseSession *self);

/* Makes wasReset true, as the button of mms does, and goes to the newest step. */
void maze_mouse_session_reset (MazeMouseSession *self);

void maze_mouse_session_advance (MazeMouseSession *self, double seconds);

/* At the step on show. */
MazeSimulator maze_mouse_session_get_state (MazeMouseSession *self);

/* Sets all but the sizes. Fails if the maze is none for a mouse. */
gboolean maze_mouse_session_fill_picture (MazeMouseSession *self, MazeMousePicture *picture);
