/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* These block. Their errors give the cause alone; the caller names the file. */

/* Both refuse more than MAZE_MAX_FILE_BYTES. */
GBytes *maze_stream_load (GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *maze_file_load (GFile *file, GCancellable *cancellable, GError **error);

/* Returns whether the file was replaced. After a failure, or a cancel at any moment before that,
 * the old one is whole and nothing else is left. It keeps its owner, group, permissions, extended
 * attributes and links: where a rename cannot keep them it is written in place, and only a crash or
 * a power cut during that can spoil it. */
gboolean maze_file_save (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);

/* The same, for a reader that has the file open already. */
gboolean maze_file_save_in_place (GFile *file, GBytes *bytes, GCancellable *cancellable,
                                  GError **error);

/* Whether both are one regular file, through whatever links. */
gboolean maze_file_is_same (GFile *a, GFile *b);

/* Whether it is a .maze that is not empty, or a link to one: no other format may replace that. */
gboolean maze_file_is_native (GFile *file);

/* Differs once the file has been written again. NULL if there is no such file. */
char *maze_file_query_stamp (GFile *file);

/* The last part of the file's name, as valid UTF-8. */
char *maze_file_get_display_name (GFile *file);

/* For a file that is being made, and has passed MAZE_MAX_FILE_BYTES. Returns FALSE. */
gboolean maze_fail_file_too_large (GError **error);
