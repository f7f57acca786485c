/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/commands/maze-commands.h"

/* The file that a command writes, by its name on the command line; "-" is standard output. Formats
 * have the names that --to gives them. */

/* Both refuse to put format over a maze in another one: over any .maze, and over a file that the
 * command reads. */
gboolean maze_destination_check (const char *name, const char *format, GError **error);
gboolean maze_destination_check_input (const char *name, const char *format, const char *input,
                                       const char *input_format, GError **error);

/* If bytes is NULL, error is set already. */
MazeExitStatus maze_destination_write (const char *name, GBytes *bytes, gboolean is_in_place,
                                       GError **error);
