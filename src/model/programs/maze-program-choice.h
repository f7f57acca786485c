/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "programs/maze-program.h"

#include <glib-object.h>

/* The program that a person has named, as they typed it: the properties "command" and "folder". */
#define MAZE_TYPE_PROGRAM_CHOICE (maze_program_choice_get_type ())
G_DECLARE_FINAL_TYPE (MazeProgramChoice, maze_program_choice, MAZE, PROGRAM_CHOICE, GObject)

MazeProgramChoice *maze_program_choice_new (void);

/* With no folder, the program starts in the person's home. The error is for them to read. */
MazeProgram *maze_program_choice_parse (MazeProgramChoice *self, GError **error);
