/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/maze-shapes.h"

#include <gtk/gtk.h>

/* An outline, a text or a picture to generate inside. It has the signal "changed". */
#define MAZE_TYPE_SHAPE_CHOOSER (maze_shape_chooser_get_type ())

G_DECLARE_FINAL_TYPE (MazeShapeChooser, maze_shape_chooser, MAZE, SHAPE_CHOOSER, GtkBox)

MazeShape maze_shape_chooser_get (MazeShapeChooser *self);
void maze_shape_chooser_set (MazeShapeChooser *self, const MazeShape *shape);
