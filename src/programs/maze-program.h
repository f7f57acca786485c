/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Someone's program: the words that start it, and where. It comes only from what a person typed,
 * never from a file. */
typedef struct
{
  GStrv words;  /* at least one */
  char *folder; /* NULL for the current one */
} MazeProgram;

MazeProgram *maze_program_new (const char *const *words, const char *folder);

/* Splits command at spaces, and keeps what is quoted together. Of a shell's other customs, only a
 * leading ~/ works. folder may be NULL or empty. */
MazeProgram *maze_program_parse (const char *command, const char *folder, GError **error);

MazeProgram *maze_program_copy (const MazeProgram *self);
void maze_program_free (MazeProgram *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeProgram, maze_program_free)
