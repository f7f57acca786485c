/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An explorer with a lamp among stone walls, with skulls, on the way to a lit door. */

#include "render/art/maze-art.h"

#define CLOAK 0x3f8fd0
#define SKIN 0xffd9b3
#define HAT 0xd9483b
#define FLAME 0xffc94d
#define DARK 0x14121a

static void
draw_explorer (cairo_t *cr, const MazePalette *palette)
{
  cairo_set_source_rgba (cr, 1, 0.8, 0.35, 0.16);
  maze_art_fill_oval (cr, 0.2, 0, 0.95, 0.95);

  maze_set_color (cr, CLOAK);
  cairo_move_to (cr, -0.28, 0);
  cairo_line_to (cr, 0.16, 0);
  cairo_line_to (cr, 0.3, 0.52);
  cairo_line_to (cr, -0.46, 0.52);
  cairo_fill (cr);
  maze_art_paint_disc (cr, SKIN, -0.04, -0.12, 0.28);
  maze_art_paint_disc (cr, DARK, -0.06, -0.09, 0.055);
  maze_art_paint_disc (cr, DARK, 0.13, -0.09, 0.055);

  maze_set_color (cr, HAT);
  cairo_arc (cr, -0.05, -0.3, 0.28, G_PI, 2 * G_PI);
  cairo_fill (cr);
  maze_art_fill_oval (cr, -0.05, -0.29, 0.44, 0.075);
  maze_art_paint_disc (cr, FLAME, 0.38, 0.22, 0.16);
  maze_art_paint_disc (cr, 0xffffff, 0.38, 0.22, 0.07);
}

static void
draw_skull (cairo_t *cr, const MazePalette *palette)
{
  const MazeColor bone = 0xf1ead8;

  maze_art_paint_disc (cr, bone, 0, -0.1, 0.4);
  maze_art_paint_box (cr, bone, -0.24, 0.1, 0.48, 0.36);
  for (int side = -1; side <= 1; side += 2)
    {
      maze_art_paint_disc (cr, DARK, side * 0.17, -0.06, 0.13);
      maze_art_paint_disc (cr, palette->monster, side * 0.17, -0.06, 0.06);
      maze_art_paint_box (cr, DARK, side * 0.085 - 0.02, 0.3, 0.04, 0.16);
    }
  maze_art_paint_disc (cr, DARK, 0, 0.16, 0.05);
}

static void
draw_boots (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    {
      maze_art_fill_oval (cr, side * 0.2 + 0.05, side * 0.13, 0.11, 0.075);
      maze_art_fill_oval (cr, side * 0.2 - 0.14, side * 0.13, 0.05, 0.06);
    }
}

static void
draw_bricks (cairo_t *cr, const MazePalette *palette, MazeLook look)
{
  MazeColor lit = maze_color_mix (palette->wall, 0xffffff, 24);

  maze_art_paint_box (cr, maze_color_mix (palette->wall, DARK, 140), -0.5, -0.5, 1, 1);
  maze_art_paint_box (cr, lit, -0.47, -0.47, 0.94, 0.44);
  maze_art_paint_box (cr, palette->wall, -0.5, 0.03, 0.47, 0.44);
  maze_art_paint_box (cr, palette->wall, 0.03, 0.03, 0.47, 0.44);
  if ((look.wall_arms & 1 << MAZE_DOWN) == 0)
    maze_art_paint_box (cr, maze_color_mix (palette->wall, DARK, 170), -0.5, 0.36, 1, 0.14);
}

static void
draw_flagstone (cairo_t *cr, const MazePalette *palette)
{
  maze_art_paint_box (cr, palette->grid_line, -0.46, -0.46, 0.92, 0.92);
}

static void
draw_door (cairo_t *cr, const MazePalette *palette)
{
  maze_art_paint_disc (cr, palette->exit, 0, -0.06, 0.42);
  maze_art_paint_box (cr, palette->exit, -0.42, -0.06, 0.84, 0.54);
  maze_art_paint_disc (cr, 0xfff3c4, 0, -0.06, 0.29);
  maze_art_paint_box (cr, 0xfff3c4, -0.29, -0.06, 0.58, 0.54);
  maze_art_paint_box (cr, FLAME, -0.29, 0.2, 0.58, 0.07);
  maze_art_paint_box (cr, FLAME, -0.29, 0.36, 0.58, 0.07);
}

static const MazeArt art = { draw_explorer, draw_skull,     draw_boots,
                             draw_bricks,   draw_flagstone, draw_door };

const MazePalette maze_palette_dungeon = {
  .art = &art,
  .backdrop = 0x0d0c11,
  .paper = 0x1d1b24,
  .grid_line = 0x25222e,
  .wall = 0x716a80,
  .faint_wall = 0x514b5e,
  .entrance = 0x2fc79b,
  .exit = 0xe08a2b,
  .path = 0x56b4e9,
  .glyph = DARK,
  .frontier = 0xf0b429,
  .monster = 0xff4d4d,
  .grounds = { 0x1d2b35, 0x1a5460 },
};
