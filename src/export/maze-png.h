/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/maze-picture.h"

/* Unless it has a theme, the file records how to read its tiles back. */
GBytes *maze_png_write (const MazePicture *picture, MazeProgress *progress, GError **error);

/* Takes surface, which is an image. */
GBytes *maze_png_encode (cairo_surface_t *surface, GError **error);
