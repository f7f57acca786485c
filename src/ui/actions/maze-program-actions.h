/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/maze-window.h"

/* Test a Program. No action starts one: only a button of that window does. */
void maze_program_actions_add (MazeWindow *window);
