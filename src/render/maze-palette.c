/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/maze-palette.h"

/* The strong colours are those of Okabe and Ito, which stay apart for colour-blind eyes. */

const MazePalette maze_palette_light = {
  .art = &maze_art_plain,
  .monster = 0x8e3bb0,
  .backdrop = 0xebe8e3,
  .paper = 0xfffdf7,
  .grid_line = 0xf3f0e7,
  .wall = 0x27324a,
  .faint_wall = 0xb9bdc4,
  .entrance = 0x009e73,
  .exit = 0xd55e00,
  .path = 0x0072b2,
  .previous_path = 0xc9e0ec,
  .glyph = 0xffffff,
  .frontier = 0xe69f00,
  .visited = 0xb3dcf5,
  .abandoned = 0xe4dfd6,
  .heats = { 0xfdf0c6, 0xfce29d, 0xfacf7b, 0xf7b764, 0xf39b59, 0xec7e5a, 0xde6164, 0xc74a73 },
  .unavoidable = 0x8e2f8a,
};

const MazePalette maze_palette_dark = {
  .art = &maze_art_plain,
  .monster = 0xc779e6,
  .backdrop = 0x1c1d21,
  .paper = 0x272b36,
  .grid_line = 0x2f3441,
  .wall = 0xbcc6db,
  .faint_wall = 0x5d6579,
  .entrance = 0x2fc79b,
  .exit = 0xff8a3d,
  .path = 0x56b4e9,
  .previous_path = 0x34516a,
  .glyph = 0x14171f,
  .frontier = 0xf0b429,
  .visited = 0x23557a,
  .abandoned = 0x43444b,
  .heats = { 0x3d3454, 0x543965, 0x703e72, 0x8f4476, 0xaf4e71, 0xcd6065, 0xe47b57, 0xf39d4f },
  .unavoidable = 0xffe08a,
};

void
maze_set_color (cairo_t *cr, MazeColor color)
{
  maze_set_faint_color (cr, color, 1);
}

void
maze_set_faint_color (cairo_t *cr, MazeColor color, double alpha)
{
  cairo_set_source_rgba (cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, alpha);
}
