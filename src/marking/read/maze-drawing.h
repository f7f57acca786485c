/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"
#include "marking/read/maze-transcript.h"

/* A known maze as a program printed it, in symbols of its own. */
typedef struct
{
  gunichar *symbols; /* for each index of the grid; 0 on its border */
  gunichar wall;
  guint n_lines;
} MazeDrawing;

/* NULL unless the lines from first on show the walls of grid, with or without a frame around them.
 */
MazeDrawing *maze_drawing_read (const MazeTranscript *transcript, guint first,
                                const MazeGrid *grid);
void maze_drawing_free (MazeDrawing *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeDrawing, maze_drawing_free)
