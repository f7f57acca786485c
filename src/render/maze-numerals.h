/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/maze-scene.h"
#include "render/maze-view.h"

/* Whether the scene has a search's numbers, and view has the room for them. */
gboolean maze_scene_shows_numerals (const MazeScene *scene, const MazeView *view);

/* Writes the scene's g and h on its tiles, if they are large enough: one number, or f above g+h;
 * or, where g has just been lowered, the old one above the new. On a path they are written on
 * beads of its colour, so that it stays unbroken. */
void maze_draw_numerals (const MazeScene *scene, const MazeView *view, cairo_t *cr);

typedef enum
{
  MAZE_ON_FLOOR,
  MAZE_ON_PREVIOUS_PATH,
  MAZE_ON_PATH,
} MazeUnderlay;

/* The same for one tile or cell, which has a square of tile pixels around x, y. */
void maze_draw_tile_numerals (const MazeScene *scene, MazeIndex index, MazeUnderlay underlay,
                              double x, double y, double tile, cairo_t *cr);

/* Numbers the rows and columns, from origin, along the maze's edges or the view's. size is that of
 * the text. A circle has none. */
void maze_draw_rulers (const MazePalette *palette, const MazeBoard *board, const MazeView *view,
                       int origin, double size, cairo_t *cr);

/* The same with nothing behind the numbers, in the colour that cr has. */
void maze_draw_ruler_numbers (const MazeBoard *board, const MazeView *view, int origin, double size,
                              cairo_t *cr);

/* How far the rulers reach out. */
double maze_measure_rulers (int rows, double size);
