/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/commands/maze-commands.h"
#include "core/maze-path.h"

#include <json-glib/json-glib.h>
#include <stdio.h>

/* Text for people goes through g_print() or g_printerr(), which turn it into the locale's encoding.
 * JSON and files are UTF-8 in every locale. */

/* A line on standard error, after the program's name. */
void maze_print_message (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* A line of a report for people. label is translated already. */
void maze_print_field (const char *label, const char *value);
void maze_print_count_field (const char *label, guint64 count);

/* On one line. */
void maze_print_json (JsonObject *object);

JsonArray *maze_json_position (const MazeBoard *board, MazePosition position, int origin);

/* Sets "steps", "start" and "moves"; to null if path is NULL. */
void maze_json_set_path (JsonObject *object, const MazePath *path, int origin);

/* Sets the member to what path costs in grid; to null if path is NULL. */
void maze_json_set_cost (JsonObject *object, const char *name, const MazePath *path,
                         const MazeGrid *grid);

MazeExitStatus maze_exit_status_for (const GError *error);

/* Fails if anything could not be written to standard output. */
gboolean maze_output_finish (GError **error);
