/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/maze-export.h"
#include "render/maze-renderer.h"

#define MAZE_MAX_PANELS 4

typedef struct
{
  MazeScene scene;
  char *caption;
  MazeRenderer *renderer;
} MazePanel;

/* Algorithms at work, as a figure for a report or a frame for a slide. The screen's own renderer
 * draws each panel, so the two cannot differ. Under the panels come a legend and a table.
 *
 * Its maker fills the panels, and may change them between drawings. */
typedef struct
{
  const MazePicture *picture; /* the maze and its look; borrowed */
  MazePalette palette;
  double tile;
  MazePanel panels[MAZE_MAX_PANELS];
  guint n_panels;
  char *legend[MAZE_N_MARKS]; /* what each MazeMark means; NULL to leave it out */
  GPtrArray *table;           /* a GStrv for each row, with the headings first */
} MazeIllustration;

MazeIllustration *maze_illustration_new (const MazePicture *picture, guint n_panels);
void maze_illustration_free (MazeIllustration *self);

/* Starts a panel afresh, and returns its scene to add to. Takes caption. */
MazeScene *maze_illustration_begin_panel (MazeIllustration *self, guint panel, char *caption);

/* In pixels. */
void maze_illustration_get_size (const MazeIllustration *self, int *width, int *height);

/* Fails, and says which setting helps, if it has more pixels than that. */
gboolean maze_illustration_check_size (const MazeIllustration *self, gint64 max_pixels,
                                       GError **error);

/* A sentence if the tiles are too small for the numbers that were asked for; else NULL. */
char *maze_illustration_describe_loss (const MazeIllustration *self);

/* On white, from the origin to its size. Where cr has no pixels, the tiles are still made of them,
 * but finely enough for print. */
void maze_illustration_draw (const MazeIllustration *self, cairo_t *cr);

/* Whether it wants its paper turned on its side. */
gboolean maze_illustration_is_wide (const MazeIllustration *self);

/* As large as fits within the margins of a page, in points. */
void maze_illustration_draw_page (const MazeIllustration *self, double width, double height,
                                  cairo_t *cr);

/* target is PNG, SVG, or PDF on paper. */
GBytes *maze_illustration_write (const MazeIllustration *self, MazeTarget target,
                                 const MazePaper *paper, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeIllustration, maze_illustration_free)
