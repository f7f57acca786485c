/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/animation/maze-race.h"

#include <gtk/gtk.h>

/* A swatch and a name for each mark that the algorithms on show use. */
#define MAZE_TYPE_LEGEND (maze_legend_get_type ())
G_DECLARE_FINAL_TYPE (MazeLegend, maze_legend, MAZE, LEGEND, GtkBox)

/* It follows up to MAZE_N_LANES playbacks, in the palette of choices. */
void maze_legend_bind (MazeLegend *self, MazePlayback *const *playbacks, guint n_playbacks,
                       MazeChoices *choices);
