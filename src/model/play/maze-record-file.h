/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The small key files in which times and stars are kept, in the user's data folder. Each has one
 * group. */

#pragma once

#include <glib.h>

/* Of a damaged file, the lines that can still be read. */
GKeyFile *maze_record_file_load (const char *name, const char *group);

/* A damaged file is set aside first. */
gboolean maze_record_file_save (GKeyFile *file, const char *name, GError **error);
