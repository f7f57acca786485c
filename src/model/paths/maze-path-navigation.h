/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-timeline.h"
#include "model/paths/maze-path-selection.h"

/* Moving a selection to paths that its list may not hold yet. Where a move is out of reach, the
 * selection's "notice" says so. All but the first need the maze to have a path. */

gboolean maze_navigation_can_go (MazePathSelection *selection, MazeGo where);
void maze_navigation_go (MazePathSelection *selection, MazeGo where);

void maze_navigation_go_to_number (MazePathSelection *selection, const mpz_t number);
void maze_navigation_go_to_typed_number (MazePathSelection *selection, const char *text);
void maze_navigation_go_to_last (MazePathSelection *selection);
void maze_navigation_go_to_random (MazePathSelection *selection);
