/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"

/* Whether pasted text is meant as an answer to this maze, and not as another maze. It is quick,
 * since a long text is never taken for one. */
gboolean maze_text_seems_answer (const char *text, const MazeGrid *grid);
