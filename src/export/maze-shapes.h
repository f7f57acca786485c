/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "generate/maze-generator.h"

/* Makes the masks that generators work inside. */

typedef struct
{
  const char *name;  /* as scripts spell it */
  const char *title; /* for people; translate it with _() */
  int n_points;      /* of its outline */
  void (*get_point) (int i, int n_points, double *x, double *y);
} MazeOutline;

extern const MazeOutline maze_outlines[];
extern const guint maze_n_outlines;

/* name is that of an outline; or else of a file with a picture, whose silhouette is taken. */
MazeShape maze_shape_named (const char *name);

/* In a bold face of the system's fonts. A newline begins another line. */
MazeShape maze_shape_of_text (const char *text);
