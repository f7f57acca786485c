/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "generate/maze-generator.h"
#include "model/maze-job.h"
#include "render/maze-palette.h"

/* caption says how the maze turned out. If the recipe is refused, it says why, and picture is NULL.
 * The picture is CAIRO_FORMAT_ARGB32, and belongs to the job. */
typedef void (*MazePreviewDone) (gpointer owner, cairo_surface_t *picture, const char *caption);

/* Generates a maze and draws it, as a job in slot. */
void maze_preview_start (MazeJob **slot, const MazeRecipe *recipe, const MazePalette *palette,
                         int size, MazePreviewDone done, gpointer owner);
