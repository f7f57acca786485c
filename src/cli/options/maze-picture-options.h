/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/maze-reading.h"

/* What was typed for the options that say how a picture is to be read. It starts as all zeros. */
typedef struct
{
  char *threshold;
  char *crop;
  char *cells;
  char *tiles;
} MazePictureOptions;

void maze_picture_options_add (MazePictureOptions *self, GOptionContext *context);
void maze_picture_options_clear (MazePictureOptions *self);

/* Sets the hints for pictures, once the others are set. */
gboolean maze_picture_options_read (const MazePictureOptions *self, MazeHints *hints,
                                    GError **error);

/* Tells the doubt about a picture, and which options settle it. Returns FALSE. */
gboolean maze_picture_options_ask (const MazeReading *reading, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazePictureOptions, maze_picture_options_clear)
