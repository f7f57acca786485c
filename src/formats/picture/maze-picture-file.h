/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The text chunks of the PNG files that Mazewright writes: "tile 16 margin 8 size 21x31 shaped 0",
 * and the positions of the ends. */
#define MAZE_PNG_LAYOUT_KEY "tEXt::Mazewright"
#define MAZE_PNG_ENTRANCES_KEY "tEXt::Mazewright entrances"
#define MAZE_PNG_EXITS_KEY "tEXt::Mazewright exits"

/* Where a maze has them: the name of its rule, and a digit of ground for each tile. */
#define MAZE_PNG_DIAGONALS_KEY "tEXt::Mazewright diagonals"
#define MAZE_PNG_GROUND_KEY "tEXt::Mazewright ground"

/* In place of all those, for a board of cells: its .maze file. */
#define MAZE_PNG_CELLS_KEY "tEXt::Mazewright cells"

/* An SVG is drawn with at least so many pixels on its longer side. */
#define MAZE_SVG_SIDE 1600

/* Whether bytes begin as a PNG, BMP, GIF, JPEG or SVG file does. */
gboolean maze_picture_file_recognize (GBytes *bytes);

/* Upright; and of an animation, the last frame. Refuses too many pixels before it unpacks them. */
GdkPixbuf *maze_picture_file_decode (GBytes *bytes, GError **error);

gboolean maze_picture_check_size (gint64 width, gint64 height, GError **error);

/* What it takes to reach the pixels of a picture quickly. */
typedef struct
{
  const guint8 *bytes;
  int width;
  int height;
  int stride;
  gboolean has_alpha;
  guint8 backdrop; /* the grey that shows through; white at first */
} MazePixels;

MazePixels maze_pixels_get (GdkPixbuf *picture);

static inline void
maze_pixels_read (const MazePixels *self, int row, int column, guint8 *rgb)
{
  const guint8 *pixel =
      self->bytes + (gsize) row * self->stride + (gsize) column * (3 + self->has_alpha);

  for (int i = 0; i < 3; i++)
    rgb[i] = pixel[i];
  for (int i = 0; i < 3 && self->has_alpha && pixel[3] < 255; i++)
    rgb[i] = self->backdrop + (pixel[i] - self->backdrop) * pixel[3] / 255;
}
