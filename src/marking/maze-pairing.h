/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A maze, and the files that may answer it. */
typedef struct
{
  char *name; /* the maze's, without its extension, as valid UTF-8 */
  GFile *maze;
  GPtrArray *answers;      /* GFile: those that fit best, so one unless it is missing or in doubt */
  GPtrArray *answer_names; /* theirs within the folder, as valid UTF-8 */
} MazePair;

/* NULL unless it has exactly one. */
static inline const char *
maze_pair_get_answer_name (const MazePair *self)
{
  return self->answer_names->len == 1 ? self->answer_names->pdata[0] : NULL;
}

/* A MazePair for each maze of a folder, in the order of their names. The names of the answers that
 * belong to none are added to strays. Fails if a folder cannot be listed, or has no maze. It
 * blocks.
 */
GPtrArray *maze_pair_folders (GFile *mazes, GFile *answers, GPtrArray *strays, GError **error);
