/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-document.h"
#include "core/maze-progress.h"
#include "render/maze-scene.h"

/* A maze, and how it is to look in a file or on paper. It owns what its pointers lead to, but for
 * the theme. */
typedef struct
{
  MazeDocument *document;
  MazePath *path;           /* nullable */
  gboolean wants_solution;  /* maze_picture_solve() makes a cheapest path the path */
  GBytes *tints;            /* nullable: as in a scene */
  const MazePalette *theme; /* nullable */
  MazeWallStyle wall_style;
  double thickness; /* of walls that are lines, as a share of a tile */
  int tile;         /* in pixels, for PNG and SVG */
  int fit;          /* unless it is 0, a PNG is the preview of this size */
  gboolean is_black_on_white;
  gboolean is_transparent;
  gboolean has_grid;
  gboolean has_rulers;
  int origin; /* what positions count from */

  /* Only for an illustration. */
  gboolean has_numbers;
  gboolean has_captions;
} MazePicture;

#define MAZE_MAX_EXPORTED_TILE 200

/* Shares the document's grid, and has the look and the size that suit it. */
MazePicture *maze_picture_new (const MazeDocument *document);
void maze_picture_free (MazePicture *self);

/* Fails only when it is cancelled. Where there is no path, none is drawn. */
gboolean maze_picture_solve (MazePicture *self, MazeProgress *progress, GError **error);

/* All of the maze, in the tiles of its picture. */
static inline MazeArea
maze_picture_get_area (const MazePicture *self)
{
  return (MazeArea){ .end = maze_grid_get_extent (self->document->grid) };
}

/* The pixels around the maze, and those of the whole. */
int maze_picture_get_margin (const MazePicture *self);
void maze_picture_get_size (const MazePicture *self, gint64 *width, gint64 *height);

/* The largest tile, up to most, with which the maze is no more than so many pixels wide or tall. */
double maze_picture_fit_tile (const MazePicture *self, double pixels, double most);

/* Outside a shape is as the paper. */
MazePalette maze_picture_get_palette (const MazePicture *self);

/* Fills the clip, unless the picture is transparent. */
void maze_picture_draw_paper (const MazePicture *self, cairo_t *cr);

/* Draws at least the tiles of area, each tile units large, with the maze's corner at the origin.
 * Ends are made least_end units wide, if a tile is less. */
void maze_picture_draw (const MazePicture *self, MazeArea area, double tile, double least_end,
                        cairo_t *cr);

/* Numbers the edges of area, which lies as for maze_picture_draw(), if the picture has rulers. size
 * is that of the text. */
void maze_picture_draw_rulers (const MazePicture *self, MazeArea area, double tile, double size,
                               cairo_t *cr);

/* For pixels, at this many a tile: the size of that text, and the room that it takes; or 0. */
double maze_picture_get_ruler_size (const MazePicture *self, double tile);
int maze_picture_get_ruler_room (const MazePicture *self, double tile);

/* Fits into size by size pixels, as CAIRO_FORMAT_ARGB32. */
cairo_surface_t *maze_picture_make_preview (const MazePicture *self, int size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazePicture, maze_picture_free)
