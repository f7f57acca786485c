/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-error.h"
#include "core/maze-limits.h"
#include "formats/maze-reading.h"
#include "formats/text/maze-text.h"

#include <glib/gi18n.h>

/* The rows of the tables in maze-reader.c. A reader gives NULL without an error, and without a
 * note, for what is not in its format; otherwise it sets the name of the format. */
typedef MazeGrid *MazeReader (MazeReading *self, GBytes *data, GError **error);

/* These get the bytes of the file. */
MazeReader maze_read_maz;
MazeReader maze_read_picture;

/* These get UTF-8. */
MazeReader maze_read_native;

/* These get UTF-8 that is folded, as by maze_text_fold(). */
MazeReader maze_read_bare_grid;
MazeReader maze_read_exercise;
MazeReader maze_read_levels;
MazeReader maze_read_text;
