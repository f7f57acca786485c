/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/maze-destination.h"

#include "cli/maze-output.h"
#include "cli/options/maze-options.h"
#include "formats/maze-file.h"
#include "platform/maze-process.h"

#include <glib/gi18n.h>

static GFile *
new_file (const char *name, const char *stream)
{
  return g_file_new_for_path (g_str_equal (name, "-") ? stream : name);
}

gboolean
maze_destination_check (const char *name, const char *format, GError **error)
{
  g_autoptr (GFile) file = new_file (name, "/dev/stdout");
  g_autofree char *shown = g_filename_display_name (name);

  return g_str_equal (format, "maze") || !maze_file_is_native (file) ||
         maze_fail_usage (
             error, _ ("“%s” is a maze, and writing %s there would destroy it; name another file"),
             shown, format);
}

gboolean
maze_destination_check_input (const char *name, const char *format, const char *input,
                              const char *input_format, GError **error)
{
  g_autoptr (GFile) file = new_file (name, "/dev/stdout");
  g_autoptr (GFile) read = new_file (input, "/dev/stdin");
  g_autofree char *shown = g_filename_display_name (name);

  /* A .maze may be read as a plain grid, if it has no header. */
  if (g_str_equal (format, input_format) ||
      (g_str_equal (format, "maze") && maze_file_is_native (file)))
    return TRUE;
  return !maze_file_is_same (file, read) ||
         maze_fail_usage (
             error,
             _ ("“%s” is being read, and writing %s there would destroy it; name another file"),
             shown, format);
}

MazeExitStatus
maze_destination_write (const char *name, GBytes *bytes, gboolean is_in_place, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autofree char *shown = g_filename_display_name (name);

  if (bytes == NULL)
    return maze_exit_status_for (*error);
  if (g_str_equal (name, "-"))
    {
      fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), stdout);
      return MAZE_EXIT_DONE;
    }

  maze_process_hold_signals ();
  if (!(is_in_place ? maze_file_save_in_place : maze_file_save) (file, bytes, NULL, error))
    g_prefix_error (error, "%s: ", shown);
  maze_process_release_signals ();
  return *error == NULL ? MAZE_EXIT_DONE : MAZE_EXIT_BAD_INPUT;
}
