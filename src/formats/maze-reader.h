/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/maze-reading.h"

/* Tells the format by content, and reads the maze whole or not at all. hints may be NULL. An error
 * names the line where there is one. Look at the result's doubt before using its document. */
MazeReading *maze_read (GBytes *bytes, const MazeHints *hints, GError **error);
