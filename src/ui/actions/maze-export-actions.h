/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/dialogs/maze-race-window.h"
#include "ui/window/maze-window.h"

/* Pictures, pages, books and lists of paths. */
void maze_export_actions_add (MazeWindow *window);

/* Gives the window's Compare window picture.export, picture.copy-picture and picture.print. */
void maze_export_actions_add_to_race (MazeWindow *window, MazeRaceWindow *race);
