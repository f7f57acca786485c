/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/maze-look.h"

/* The drawings of a theme. Each fills about the square from -0.5 to 0.5, in which the footprints
 * lead right, and the player stands upright and looks right. */
struct _MazeArt
{
  void (*draw_player) (cairo_t *cr, const MazePalette *palette);
  void (*draw_monster) (cairo_t *cr, const MazePalette *palette);
  void (*draw_footprints) (cairo_t *cr); /* in the colour that is set */

  /* NULL for the plain ones. */
  void (*draw_wall) (cairo_t *cr, const MazePalette *palette, MazeLook look);
  void (*draw_floor) (cairo_t *cr, const MazePalette *palette);
  void (*draw_exit) (cairo_t *cr, const MazePalette *palette);

  /* Between cells, walls are hedges with leaves of this colour; or of stone, if it is 0. */
  MazeColor leaf;
};

extern const MazePalette maze_palette_garden;
extern const MazePalette maze_palette_night_garden;
extern const MazePalette maze_palette_dungeon;

/* Turns what is drawn next from facing right to facing that way. */
void maze_art_face (cairo_t *cr, MazeDirection direction);

void maze_art_fill_oval (cairo_t *cr, double x, double y, double x_radius, double y_radius);
void maze_art_paint_disc (cairo_t *cr, MazeColor color, double x, double y, double radius);
void maze_art_paint_box (cairo_t *cr, MazeColor color, double x, double y, double width,
                         double height);
