/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one drawing of hexagons, triangles, circles, weaves and levels. */

#pragma once

#include "render/cells/maze-cell-painter.h"

/* For tile pixels a tile, on a raster. */
MazeCellStyle maze_cell_style_for_screen (const MazeScene *scene, const MazeView *view);

/* thickness and end_radius are as in a MazePen. */
MazeCellStyle maze_cell_style_for_paper (const MazeScene *scene, double thickness,
                                         double end_radius, gboolean has_signs);

/* What belongs to single cells: floors, walls and paths. It finds the painter's cells. */
void maze_cells_draw_body (MazeCellPainter *painter);

/* What goes on top, and is drawn with Cairo alone: the ends, and the labels of levels. */
void maze_cells_draw_marks (MazeCellPainter *painter);

/* Both of those, for at least what lies in box. */
void maze_cells_draw (const MazeScene *scene, const MazeCellStyle *style, MazeBox box, cairo_t *cr);
