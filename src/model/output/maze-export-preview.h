/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/output/maze-export-plan.h"

/* As a MazePreview makes it of a plan: the picture, a frame, the first page, or the first lines of
 * text. */
cairo_surface_t *maze_export_plan_make_preview (gpointer data, int size, char **caption,
                                                MazeProgress *progress, GError **error);
