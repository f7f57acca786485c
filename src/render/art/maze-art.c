/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/art/maze-art.h"

#include <math.h>

void
maze_art_face (cairo_t *cr, MazeDirection direction)
{
  MazePosition way = maze_position_step ((MazePosition){ 0, 0 }, direction);

  cairo_rotate (cr, atan2 (way.row, way.column));
}

void
maze_art_fill_oval (cairo_t *cr, double x, double y, double x_radius, double y_radius)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, x_radius, y_radius);
  cairo_new_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
maze_art_paint_disc (cairo_t *cr, MazeColor color, double x, double y, double radius)
{
  maze_set_color (cr, color);
  maze_art_fill_oval (cr, x, y, radius, radius);
}

void
maze_art_paint_box (cairo_t *cr, MazeColor color, double x, double y, double width, double height)
{
  maze_set_color (cr, color);
  cairo_rectangle (cr, x, y, width, height);
  cairo_fill (cr);
}

static void
draw_eye (cairo_t *cr, double x, double y, double glance)
{
  maze_art_paint_disc (cr, 0xffffff, x, y, 0.125);
  maze_art_paint_disc (cr, 0x1b2030, x + glance, y, 0.065);
}

static void
draw_player (cairo_t *cr, const MazePalette *palette)
{
  maze_art_paint_disc (cr, palette->paper, 0, 0, 0.56);
  maze_art_paint_disc (cr, palette->path, 0, 0, 0.5);
  draw_eye (cr, -0.1, -0.12, 0.04);
  draw_eye (cr, 0.22, -0.12, 0.04);
  maze_set_color (cr, palette->glyph);
  cairo_arc (cr, 0.06, 0.04, 0.26, 0.2 * G_PI, 0.8 * G_PI);
  cairo_set_line_width (cr, 0.08);
  cairo_stroke (cr);
}

/* A burr with a scowl. */
static void
draw_monster (cairo_t *cr, const MazePalette *palette)
{
  const int n_spikes = 11;

  maze_set_color (cr, palette->monster);
  cairo_save (cr);
  for (int i = 0; i < 2 * n_spikes; i++, cairo_rotate (cr, G_PI / n_spikes))
    cairo_line_to (cr, 0, i % 2 == 0 ? -0.55 : -0.38);
  cairo_fill (cr);
  cairo_restore (cr);
  draw_eye (cr, -0.15, -0.02, 0.02);
  draw_eye (cr, 0.15, -0.02, -0.02);

  maze_set_color (cr, palette->monster);
  cairo_move_to (cr, -0.3, -0.18);
  cairo_line_to (cr, 0, -0.04);
  cairo_line_to (cr, 0.3, -0.18);
  cairo_fill (cr);
}

static void
draw_footprints (cairo_t *cr)
{
  maze_art_fill_oval (cr, 0.17, -0.13, 0.14, 0.075);
  maze_art_fill_oval (cr, -0.17, 0.13, 0.14, 0.075);
}

const MazeArt maze_art_plain = { draw_player, draw_monster, draw_footprints };
