/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/maze-ribbon.h"
#include "render/maze-scene.h"

/* The part of a path that shows on one tile. Each has a bit 1 << MazeDirection. */
typedef struct
{
  guint8 arms;   /* that lead out of it */
  guint8 grazes; /* the corners that a diagonal between two other tiles passes through */
} MazeRibbon;

/* All that decides how one tile looks. No tile draws on another, so equal looks share a picture. */
typedef union
{
  struct
  {
    guint32 tile : 3; /* MazeTile */
    guint32 tint : 4;
    guint32 wall_arms : 4;     /* 1 << MazeDirection for each neighbour that is a wall too */
    guint32 solid_corners : 4; /* 1 << n for each of maze_corners[n] where four walls meet */
    guint32 print : 5;         /* as in a MazeGame */
    guint32 ground : 4;        /* 0 for plain floor */
    guint32 has_numbers : 1;   /* of a search, which take the middle */
    guint32 arrow : 4;         /* 1 + MazeDirection, or 0 */
    guint32 is_unseen : 1;     /* a wall that a mouse does not know of */
    guint32 spare : 2;         /* named, so that it starts as zero */
    MazeRibbon path;
    MazeRibbon previous;
  };
  guint64 key;
} MazeLook;

G_STATIC_ASSERT (sizeof (MazeLook) == sizeof (guint64));
G_STATIC_ASSERT (MAZE_N_TILES <= 1 << 3 && MAZE_N_TINTS <= 1 << 4);

static const MazeDirection maze_corners[4][2] = { { MAZE_UP, MAZE_LEFT },
                                                  { MAZE_UP, MAZE_RIGHT },
                                                  { MAZE_DOWN, MAZE_LEFT },
                                                  { MAZE_DOWN, MAZE_RIGHT } };

/* Fills the square from 0, 0 to size, size. Of scene it takes only the palette and the style. */
void maze_look_draw (MazeLook look, const MazeScene *scene, int size, cairo_t *cr);

/* One colour, for a tile that is too small for a drawing. */
MazeColor maze_look_get_color (MazeLook look, const MazeScene *scene);

/* Marks the tile around the origin, which is one unit large, as a wall that is in the way. */
void maze_draw_cut (cairo_t *cr, const MazePalette *palette);

void maze_draw_end (cairo_t *cr, const MazePalette *palette, MazeTile end, double x, double y,
                    double radius);
