/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/maze-window.h"

/* The steps of opening and saving. Whatever would lose unsaved work asks first. */

void maze_window_start_new (MazeWindow *self);
void maze_window_choose_and_open (MazeWindow *self);
void maze_window_open (MazeWindow *self, GFile *file);

/* An unknown name is ignored. */
void maze_window_open_example (MazeWindow *self, const char *name);

/* Opens the last file; or else shows the example. */
void maze_window_open_last (MazeWindow *self);

void maze_window_save (MazeWindow *self);
void maze_window_save_as (MazeWindow *self);

/* If not, the window closes by itself once its work is safe. */
gboolean maze_window_may_close (MazeWindow *self);

GMenuModel *maze_window_build_recent_menu (void);
