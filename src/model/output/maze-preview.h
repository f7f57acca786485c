/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "generate/maze-generator.h"
#include "model/document/maze-source.h"
#include "model/maze-job.h"
#include "model/output/maze-export-plan.h"

/* A small picture, such as what a dialog shows of its result beforehand. It owns its data. */
typedef struct
{
  /* On another thread. The picture is CAIRO_FORMAT_ARGB32, within size by size pixels. The caption
   * says how it turned out. */
  cairo_surface_t *(*make) (gpointer data, int size, char **caption, MazeProgress *progress,
                            GError **error);
  gpointer data;
  GDestroyNotify free_data;
} MazePreview;

/* These take their first argument, but for the recipe. */
MazePreview maze_preview_recipe (const MazeRecipe *recipe, const MazePalette *palette);
MazePreview maze_preview_source (MazeSource *source, const MazePalette *palette);
MazePreview maze_preview_export (MazeExportPlan *plan);

/* A path in its maze, with its steps and its turns or its cost. It does not fail. */
MazePreview maze_preview_path (MazeCompactPath *compact, const MazePalette *palette,
                               MazeWallStyle wall_style);

/* If it failed, picture is NULL and caption says why. The picture belongs to the job. */
typedef void (*MazePreviewDone) (gpointer owner, cairo_surface_t *picture, const char *caption);

void maze_preview_start (MazeJob **slot, MazePreview preview, int size, MazePreviewDone done,
                         gpointer owner);
