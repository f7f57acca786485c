/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/maze-export.h"
#include "generate/maze-generator.h"

#include <gio/gio.h>

/* Mazes for a class, a file each. They come from seeds that go up from the recipe's, without those
 * that are trivial or that repeat an earlier one. */
typedef struct
{
  MazeRecipe recipe;
  guint count;
  guint target;
  gboolean is_solvable;      /* also without those that have no path */
  gboolean counts_from_zero; /* in the key */
} MazeClassSet;

#define MAZE_MAX_CLASS_MAZES 10000

/* The folder within the set's that holds the answers. */
#define MAZE_KEY_FOLDER "key"

MazeDocument *maze_class_set_make_first (const MazeClassSet *self, MazeProgress *progress,
                                         GError **error);

/* Writes the mazes and their key into folder, which is made if it is missing. It replaces no file,
 * and after a failure leaves none. loss is as for maze_export(). It blocks. */
gboolean maze_class_set_write (const MazeClassSet *self, GFile *folder, char **loss,
                               MazeProgress *progress, GError **error);

/* As maze_export(), but a format that is only walls and floor is given the ends too, if it can. */
GBytes *maze_export_with_ends (const MazeDocument *document, guint target, char **loss,
                               GError **error);
