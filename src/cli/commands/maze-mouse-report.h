/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/maze-reading.h"
#include "programs/mouse/maze-mouse-trial.h"

/* Prints how a mouse did, a line for each maze as it ends: in JSON, or as a table. */
typedef struct MazeMouseReport MazeMouseReport;

/* files holds the names of all that will be added. */
MazeMouseReport *maze_mouse_report_new (const GPtrArray *files, gboolean is_json);
void maze_mouse_report_free (MazeMouseReport *self);

void maze_mouse_report_add (MazeMouseReport *self, const char *file, const MazeReading *reading,
                            const MazeArena *arena, const MazeMouseOutcome *outcome);

/* For a file that holds no maze for a mouse. */
void maze_mouse_report_add_refusal (MazeMouseReport *self, const char *file, const char *reason);

/* The totals, and then the messages, which would have broken up the table. */
void maze_mouse_report_finish (MazeMouseReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeMouseReport, maze_mouse_report_free)
