/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/art/maze-mouse-art.h"

#include "render/art/maze-art.h"

/* Light inside a dark outline, so that it shows on any palette. */
#define FUR 0xd9d4cc
#define SKIN 0xf2a2ae
#define OUTLINE 0x1b2030

#define OUTLINE_WIDTH 0.035

static void
fill_and_outline (cairo_t *cr, MazeColor color)
{
  maze_set_color (cr, color);
  cairo_fill_preserve (cr);
  maze_set_color (cr, OUTLINE);
  cairo_stroke (cr);
}

static void
draw_tail (cairo_t *cr, const MazePalette *palette)
{
  cairo_move_to (cr, -0.28, 0);
  cairo_curve_to (cr, -0.5, -0.04, -0.54, 0.2, -0.36, 0.28);
  maze_set_color (cr, palette->wall);
  cairo_stroke (cr);
}

static void
draw_body (cairo_t *cr)
{
  cairo_move_to (cr, 0.46, 0);
  cairo_curve_to (cr, 0.3, -0.16, 0.1, -0.22, -0.08, -0.22);
  cairo_curve_to (cr, -0.4, -0.22, -0.4, 0.22, -0.08, 0.22);
  cairo_curve_to (cr, 0.1, 0.22, 0.3, 0.16, 0.46, 0);
  cairo_close_path (cr);
  fill_and_outline (cr, FUR);
}

void
maze_draw_mouse (cairo_t *cr, const MazePalette *palette, double x, double y, double size,
                 double heading)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, heading);
  cairo_scale (cr, size, size);
  cairo_set_line_width (cr, OUTLINE_WIDTH);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_new_path (cr);

  draw_tail (cr, palette);
  draw_body (cr);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_arc (cr, 0.1, side * 0.2, 0.11, 0, 2 * G_PI);
      fill_and_outline (cr, SKIN);
      maze_art_paint_disc (cr, OUTLINE, 0.28, side * 0.055, 0.028);
    }
  maze_art_paint_disc (cr, OUTLINE, 0.46, 0, 0.04);
  cairo_restore (cr);
}
