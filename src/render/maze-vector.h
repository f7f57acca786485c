/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/maze-scene.h"

/* Drawing for paper and for files, where a tile is one unit. Walls are long strokes, which leave no
 * seams and keep files small. */
typedef struct
{
  double thickness;  /* of walls that are lines, as a share of a tile */
  double end_radius; /* in tiles */
  gboolean has_arrows;
  gboolean has_numerals; /* on ground */
  gboolean has_hatching; /* there, if it has no numerals */

  /* For mazes that are to look alike on every board: each wall has the thickness, each end is a
   * bare mark of the radius, and the path has this width, in tiles. 0 leaves that to the board. */
  double even_path_width;

  const char *font; /* for levels and their stairs: a family, perhaps with a style; or NULL */
} MazePen;

/* The size of the whole drawing. */
void maze_vector_measure (const MazeGrid *grid, double *width, double *height);

/* Draws at least what lies in area: the ground, the tints, the grid, the walls, the path and the
 * ends, but no paper. */
void maze_vector_draw (const MazeScene *scene, const MazePen *pen, MazeArea area, cairo_t *cr);
