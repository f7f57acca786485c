/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xRRGGBB, which is also a pixel of CAIRO_FORMAT_RGB24. */
typedef guint32 MazeColor;

#define MAZE_N_HEATS 8

typedef struct _MazeArt MazeArt;

typedef struct
{
  const MazeArt *art;
  MazeColor monster;
  MazeColor backdrop;
  MazeColor paper;
  MazeColor grid_line;
  MazeColor wall;
  MazeColor faint_wall; /* in thumbnails, where the path is the subject */
  MazeColor entrance;
  MazeColor exit;
  MazeColor path;
  MazeColor previous_path;
  MazeColor glyph; /* on the entrance, the exit and the path */
  MazeColor frontier;
  MazeColor visited;
  MazeColor abandoned;
  MazeColor
      heats[MAZE_N_HEATS]; /* from few paths to many, each further from the paper in lightness */
  MazeColor unavoidable;
} MazePalette;

extern const MazeArt maze_art_plain;
extern const MazePalette maze_palette_light;
extern const MazePalette maze_palette_dark;
extern const MazePalette maze_palette_stark_light; /* for high contrast */
extern const MazePalette maze_palette_stark_dark;
extern const MazePalette maze_palette_ink; /* black and greys on white */

/* From 0 for all of a to 256 for all of b. */
static inline MazeColor
maze_color_mix (MazeColor a, MazeColor b, guint share)
{
  guint32 red_blue = (a & 0xff00ff) * (256 - share) + (b & 0xff00ff) * share;
  guint32 green = (a & 0xff00) * (256 - share) + (b & 0xff00) * share;

  return (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

void maze_set_color (cairo_t *cr, MazeColor color);
void maze_set_faint_color (cairo_t *cr, MazeColor color, double alpha);
