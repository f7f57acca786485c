/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A rabbit among hedges, with foxes, on its way to a carrot. */

#include "render/art/maze-art.h"

#define FUR 0xffffff
#define NOSE 0xe0607e
#define PINK 0xf4a6b5
#define INK 0x2b2118
#define LEAF 0x5fa348

static void
draw_ear (cairo_t *cr, int side, double half_width, double half_length)
{
  cairo_save (cr);
  cairo_rotate (cr, side * 0.2 - 0.08);
  maze_art_fill_oval (cr, side * 0.13, -0.36, half_width, half_length);
  cairo_restore (cr);
}

static void
draw_rabbit_shape (cairo_t *cr, double swell)
{
  maze_art_fill_oval (cr, 0, 0.17, 0.42 + swell, 0.33 + swell);
  for (int side = -1; side <= 1; side += 2)
    draw_ear (cr, side, 0.135 + swell, 0.36 + swell);
}

/* Little more than a face and two ears, which is what tells at twenty pixels. */
static void
draw_rabbit (cairo_t *cr, const MazePalette *palette)
{
  maze_set_color (cr, INK);
  draw_rabbit_shape (cr, 0.06);
  maze_set_color (cr, FUR);
  draw_rabbit_shape (cr, 0);
  for (int side = -1; side <= 1; side += 2)
    {
      maze_set_color (cr, PINK);
      draw_ear (cr, side, 0.06, 0.24);
      maze_art_paint_disc (cr, INK, 0.07 + side * 0.17, 0.11, 0.07);
    }
  maze_art_paint_disc (cr, NOSE, 0.08, 0.28, 0.07);
}

static void
draw_fox (cairo_t *cr, const MazePalette *palette)
{
  static const double outline[][2] = {
    { 0, -0.26 }, { 0.18, -0.26 }, { 0.44, -0.54 }, { 0.52, 0.06 }, { 0, 0.52 }
  };

  for (int side = -1; side <= 1; side += 2)
    {
      maze_set_color (cr, palette->monster);
      cairo_move_to (cr, -side * 0.02, -0.26);
      for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
        cairo_line_to (cr, side * outline[i][0], outline[i][1]);
      cairo_fill (cr);

      maze_set_color (cr, FUR);
      cairo_move_to (cr, side * 0.5, 0.06);
      cairo_line_to (cr, side * 0.1, 0.14);
      cairo_line_to (cr, side * 0.02, 0.48);
      cairo_fill (cr);
      maze_art_paint_disc (cr, INK, side * 0.2, 0, 0.06);
    }
  maze_art_paint_disc (cr, INK, 0, 0.45, 0.08);
}

static void
draw_paws (cairo_t *cr)
{
  maze_art_fill_oval (cr, 0.12, -0.14, 0.13, 0.06);
  maze_art_fill_oval (cr, 0.12, 0.14, 0.13, 0.06);
  maze_art_fill_oval (cr, -0.14, -0.04, 0.055, 0.055);
  maze_art_fill_oval (cr, -0.28, 0.04, 0.055, 0.055);
}

static void
draw_hedge (cairo_t *cr, const MazePalette *palette, MazeLook look)
{
  static const double leaves[][3] = {
    { -0.2, -0.22, 0.13 }, { 0.2, -0.1, 0.15 }, { -0.12, 0.18, 0.14 }, { 0.24, 0.26, 0.08 }
  };

  maze_art_paint_disc (cr, palette->wall, 0, 0, 0.5);
  for (MazeDirection move = 0; move < MAZE_N_SIDES; move++)
    if (look.wall_arms & 1 << move)
      {
        MazePosition way = maze_position_step ((MazePosition){ 0, 0 }, move);

        maze_art_paint_disc (cr, palette->wall, way.column / 2.0, way.row / 2.0,
                             look.solid_corners != 0 ? 0.55 : 0.47);
      }
  for (guint i = 0; i < G_N_ELEMENTS (leaves); i++)
    maze_art_paint_disc (cr, maze_color_mix (palette->wall, LEAF, 90 + 30 * i), leaves[i][0],
                         leaves[i][1], leaves[i][2]);
}

static void
draw_gravel (cairo_t *cr, const MazePalette *palette)
{
  maze_art_paint_disc (cr, palette->grid_line, -0.3, -0.32, 0.04);
  maze_art_paint_disc (cr, palette->grid_line, 0.33, 0.1, 0.03);
  maze_art_paint_disc (cr, palette->grid_line, -0.08, 0.36, 0.035);
}

static void
draw_carrot (cairo_t *cr, const MazePalette *palette)
{
  cairo_rotate (cr, G_PI_4);
  maze_set_color (cr, palette->wall);
  for (int leaf = -1; leaf <= 1; leaf++)
    maze_art_fill_oval (cr, leaf * 0.11, -0.38, 0.07, 0.19);
  maze_set_color (cr, palette->exit);
  cairo_arc (cr, 0, -0.1, 0.21, G_PI, 2 * G_PI);
  cairo_line_to (cr, 0.03, 0.6);
  cairo_line_to (cr, -0.03, 0.6);
  cairo_fill (cr);
  maze_art_paint_box (cr, palette->paper, -0.2, -0.04, 0.17, 0.035);
  maze_art_paint_box (cr, palette->paper, 0.02, 0.14, 0.13, 0.035);
}

static const MazeArt art = { draw_rabbit, draw_fox,    draw_paws, draw_hedge,
                             draw_gravel, draw_carrot, LEAF };

const MazePalette maze_palette_garden = {
  .art = &art,
  .backdrop = 0xa9c98b,
  .paper = 0xf3e9cb,
  .grid_line = 0xdfd1a8,
  .wall = 0x2c6337,
  .faint_wall = 0x7fa37a,
  .entrance = 0x009e73,
  .exit = 0xe8710a,
  .path = 0x0072b2,
  .glyph = 0xffffff,
  .frontier = 0xc7508f,
  .monster = 0xbf4513,
  .grounds = { 0xe6d3a4, 0xb58a58 },
};

const MazePalette maze_palette_night_garden = {
  .art = &art,
  .backdrop = 0x0d141d,
  .paper = 0x233149,
  .grid_line = 0x384865,
  .wall = 0x3d8a6a,
  .faint_wall = 0x3a7561,
  .entrance = 0x2fc79b,
  .exit = 0xff9433,
  .path = 0x56b4e9,
  .glyph = 0x0d141d,
  .frontier = 0xf0b429,
  .monster = 0xf0662b,
  .grounds = { 0x3f3c44, 0x6b4f3a },
};
