/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/maze-export.h"

/* Any file that Export writes: each MazeTarget, and the two that only a show can become. */
typedef enum
{
  MAZE_EXPORT_PNG = MAZE_TARGET_PNG,
  MAZE_EXPORT_SVG = MAZE_TARGET_SVG,
  MAZE_EXPORT_PDF = MAZE_TARGET_PDF,
  MAZE_EXPORT_GIF,
  MAZE_EXPORT_STEPS,
  MAZE_EXPORT_FIRST_WRITER, /* and the others of maze_writers after it */
} MazeExportType;

guint maze_count_export_types (void);
MazeTargetNames maze_export_type_get_names (guint type);

/* Both give maze_count_export_types() if there is none. A .csv file is taken for the maze's. */
guint maze_export_type_find (const char *name);
guint maze_export_type_find_for_file (const char *file_name);

static inline gboolean
maze_export_type_needs_show (guint type)
{
  return type == MAZE_EXPORT_GIF || type == MAZE_EXPORT_STEPS;
}

/* For the types that need no show. */
guint maze_export_type_get_target (guint type);
