/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/maze-window.h"

/* New, Open, the examples, and what a window shows first. */
void maze_open_actions_add (MazeWindow *window);

/* Takes source. It asks first if work would be lost. */
void maze_open_source (MazeWindow *window, MazeSource *source);

/* The same for a maze that can be had again, such as an example, and so need not be saved. */
void maze_open_document (MazeWindow *window, MazeDocument *document);

/* Both are for a new window. The first shows the example if there is no last file; the second takes
 * draft. */
void maze_open_last (MazeWindow *window);
void maze_open_draft (MazeWindow *window, MazeDraftFile *draft);
