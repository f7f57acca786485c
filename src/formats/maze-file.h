/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* These block. Their errors give the cause alone; the caller names the file. */

/* Both refuse more than MAZE_MAX_FILE_BYTES. */
GBytes *maze_stream_load (GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *maze_file_load (GFile *file, GCancellable *cancellable, GError **error);

/* Replaces the file in one step: after a failure the old one is whole. */
gboolean maze_file_save (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);

/* Differs once the file has been written again. NULL if there is no such file. */
char *maze_file_query_stamp (GFile *file);

/* The last part of the file's name, as valid UTF-8. */
char *maze_file_get_display_name (GFile *file);
