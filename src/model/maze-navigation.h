/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-workspace.h"

/* Moving about in what a workspace shows. Where a move is out of reach, a notice says so. */

typedef enum
{
  MAZE_GO_FIRST,
  MAZE_GO_PREVIOUS,
  MAZE_GO_NEXT,
  MAZE_GO_LAST,
} MazeGo;

/* These steer the search while one is open, and the tour of the paths otherwise. */
gboolean maze_workspace_can_go (MazeWorkspace *self, MazeGo where);
void maze_workspace_go (MazeWorkspace *self, MazeGo where);

/* Whether there is a path, which the rest need. */
gboolean maze_workspace_has_paths (MazeWorkspace *self);

void maze_workspace_go_to_number (MazeWorkspace *self, const mpz_t number);
void maze_workspace_go_to_typed_number (MazeWorkspace *self, const char *text);
void maze_workspace_go_to_last_path (MazeWorkspace *self);
void maze_workspace_go_to_random_path (MazeWorkspace *self);

/* Sets total to the number of paths and returns TRUE; or else sets it to the most that are sure. */
gboolean maze_workspace_get_total (MazeWorkspace *self, mpz_t total);
