/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "programs/maze-program.h"

/* Removes "-- PROGRAM…" from arguments. Call it before they are parsed, so that the program keeps
 * its own options. Returns NULL if there is none. */
MazeProgram *maze_program_options_take (GStrv arguments);

/* Fails if program is NULL. Call it after parsing, so that --help needs no program. */
gboolean maze_program_options_check (const MazeProgram *program, GError **error);
