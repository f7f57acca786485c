/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/options/maze-picture-options.h"

#include "cli/options/maze-options.h"
#include "core/maze-limits.h"

#include <glib/gi18n.h>

void
maze_picture_options_add (MazePictureOptions *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "crop", 0, 0, G_OPTION_ARG_STRING, &self->crop, N_ ("Read only these pixels of a picture"),
      N_ ("LEFT,TOP,WIDTH,HEIGHT") },
    { "cells", 0, 0, G_OPTION_ARG_STRING, &self->cells,
      N_ ("The picture has so many cells, with walls between them"), N_ ("ROWSxCOLUMNS") },
    { "tiles", 0, 0, G_OPTION_ARG_STRING, &self->tiles,
      N_ ("The picture has so many tiles, each of wall or floor"), N_ ("ROWSxCOLUMNS") },
    { "threshold", 0, 0, G_OPTION_ARG_STRING, &self->threshold,
      N_ ("Pixels darker than this, from 1 to 255, are walls"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

void
maze_picture_options_clear (MazePictureOptions *self)
{
  g_free (self->threshold);
  g_free (self->crop);
  g_free (self->cells);
  g_free (self->tiles);
}

static gboolean
read_crop (const char *text, MazeArea *crop, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, ",", 0);
  guint64 numbers[4];
  gboolean is_valid = g_strv_length (words) == G_N_ELEMENTS (numbers);

  for (guint i = 0; i < G_N_ELEMENTS (numbers) && is_valid; i++)
    is_valid = g_ascii_string_to_unsigned (g_strstrip (words[i]), 10, i >= 2, MAZE_MAX_PIXELS,
                                           &numbers[i], NULL);
  if (!is_valid)
    return maze_fail_usage (
        error, _ ("--crop takes the left, top, width and height, such as 10,20,300,200, not “%s”"),
        text);
  *crop = (MazeArea){ { (int) numbers[1], (int) numbers[0] },
                      { (int) (numbers[1] + numbers[3]), (int) (numbers[0] + numbers[2]) } };
  return TRUE;
}

static gboolean
read_size (const MazePictureOptions *self, MazeHints *hints, GError **error)
{
  gboolean is_in_cells = self->cells != NULL;
  const char *option = is_in_cells ? "--cells" : "--tiles";
  int least = is_in_cells ? 1 : 3;
  int most = is_in_cells ? MAZE_MAX_SIDE / 2 : MAZE_MAX_SIDE;
  int rows;
  int columns;

  if (is_in_cells && self->tiles != NULL)
    return maze_fail_usage (error, _ ("Give --cells or --tiles, not both"));
  if (!maze_option_read_size (option, is_in_cells ? self->cells : self->tiles, &rows, &columns,
                              error))
    return FALSE;
  if (MIN (rows, columns) < least || MAX (rows, columns) > most)
    return maze_fail_usage (error, _ ("%s takes numbers from %d to %d"), option, least, most);
  hints->rows = is_in_cells ? 2 * rows + 1 : rows;
  hints->columns = is_in_cells ? 2 * columns + 1 : columns;
  return TRUE;
}

gboolean
maze_picture_options_read (const MazePictureOptions *self, MazeHints *hints, GError **error)
{
  guint threshold = 0;

  if (!maze_option_read_count ("--threshold", self->threshold, 1, 255, &threshold, error))
    return FALSE;
  hints->threshold = (int) threshold;
  hints->has_dark_walls = g_strcmp0 (hints->wall, "dark") == 0 && !hints->swaps;
  return (self->crop == NULL || read_crop (self->crop, &hints->crop, error)) &&
         ((self->cells == NULL && self->tiles == NULL) || read_size (self, hints, error));
}

gboolean
maze_picture_options_ask (const MazeReading *reading, GError **error)
{
  if (reading->is_threshold_checked)
    return maze_fail_usage (error, _ ("%s. To read it all the same, give --threshold, such as %d"),
                            reading->doubt, reading->threshold);
  return maze_fail_usage (error,
                          _ ("%s. Open it in Mazewright to see where; or pick out the maze with "
                             "--crop, or count it and give --cells or --tiles"),
                          reading->doubt);
}
