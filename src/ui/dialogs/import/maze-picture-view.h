/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/document/maze-picture-import.h"

#include <gtk/gtk.h>

/* A picture with its reading laid over it. Its property "tool" says what the pointer and the arrow
 * keys do: "crop", which shows the whole picture; or "entrance" or "exit", which show the maze. */
#define MAZE_TYPE_PICTURE_VIEW (maze_picture_view_get_type ())
G_DECLARE_FINAL_TYPE (MazePictureView, maze_picture_view, MAZE, PICTURE_VIEW, GtkWidget)

void maze_picture_view_set_import (MazePictureView *self, MazePictureImport *import);
