/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

/* An animated GIF that is being made, in memory. It plays for ever. A frame holds only what differs
 * from the one before, in colours of its own. */
typedef struct _MazeGif MazeGif;

MazeGif *maze_gif_new (int width, int height, GError **error);
void maze_gif_free (MazeGif *self);

/* frame is CAIRO_FORMAT_RGB24, of the GIF's size. Fails if the file grows past the limit. */
gboolean maze_gif_add (MazeGif *self, cairo_surface_t *frame, double seconds, GError **error);

GBytes *maze_gif_finish (MazeGif *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeGif, maze_gif_free)
