/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/output/maze-export-type.h"

#include <glib/gi18n.h>
#include <string.h>

static const MazeTargetNames of_shows[] = {
  { "gif", N_ ("Animated GIF"), ".gif" },
  { "steps", N_ ("Table of steps (CSV)"), ".csv" },
};

guint
maze_count_export_types (void)
{
  return maze_count_targets () + G_N_ELEMENTS (of_shows);
}

guint
maze_export_type_get_target (guint type)
{
  return type < MAZE_EXPORT_FIRST_WRITER ? type : type - G_N_ELEMENTS (of_shows);
}

MazeTargetNames
maze_export_type_get_names (guint type)
{
  return maze_export_type_needs_show (type)
             ? of_shows[type - MAZE_EXPORT_GIF]
             : maze_target_get_names (maze_export_type_get_target (type));
}

guint
maze_export_type_find (const char *name)
{
  guint type = 0;

  while (type < maze_count_export_types () &&
         !g_str_equal (maze_export_type_get_names (type).name, name))
    type++;
  return type;
}

guint
maze_export_type_find_for_file (const char *file_name)
{
  const char *extension = strrchr (file_name, '.');
  guint target = maze_target_find_for_file (file_name);

  if (extension != NULL &&
      g_ascii_strcasecmp (extension, maze_export_type_get_names (MAZE_EXPORT_GIF).extension) == 0)
    return MAZE_EXPORT_GIF;
  return target < MAZE_TARGET_FIRST_WRITER ? target : target + G_N_ELEMENTS (of_shows);
}
