/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* New files that are written together. They replace none, and are deleted again when the set is
 * freed, unless it was kept. These block. */
typedef struct _MazeFileSet MazeFileSet;

MazeFileSet *maze_file_set_new (void);
void maze_file_set_keep (MazeFileSet *self);
void maze_file_set_free (MazeFileSet *self);

/* Does nothing if it is there. */
gboolean maze_file_set_make_folder (MazeFileSet *self, GFile *folder, GError **error);

/* Takes bytes. If that is NULL, error is set already. */
gboolean maze_file_set_put (MazeFileSet *self, GFile *folder, const char *stem,
                            const char *extension, GBytes *bytes, GError **error);

gboolean maze_check_file_unused (GFile *file, GError **error);

/* chosen if that is empty, and else a new name inside it. */
GFile *maze_find_empty_folder (GFile *chosen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeFileSet, maze_file_set_free)
