/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "programs/mouse/maze-simulator.h"

/* What a program has drawn in a cell. */
typedef struct
{
  guint8 walls; /* a bit for each of MAZE_MOUSE_SIDE_LETTERS */
  char color;   /* its letter, or 0 */
  char text[MAZE_MOUSE_TEXT_LENGTH + 1];
} MazeMouseMarks;

/* All that a mouse has done, and a place in it that can be moved either way. Step 0 is the start;
 * each later one is a move, with what was drawn and logged before the next.
 *
 * One thread may add to it while one other looks. */
typedef struct MazeMouseRecord MazeMouseRecord;

MazeMouseRecord *maze_mouse_record_new (MazeArena *arena);
MazeMouseRecord *maze_mouse_record_ref (MazeMouseRecord *self);
void maze_mouse_record_unref (MazeMouseRecord *self);

/* For the thread that adds. */
void maze_mouse_record_add_move (MazeMouseRecord *self, const MazeSimulator *after);
void maze_mouse_record_add_log (MazeMouseRecord *self, const char *text);

/* Fails once there is no room for more. */
gboolean maze_mouse_record_add_drawing (MazeMouseRecord *self, const MazeMouseRequest *request);

/* For the thread that looks. */
guint maze_mouse_record_count_moves (MazeMouseRecord *self);
MazeSimulator maze_mouse_record_get_state (MazeMouseRecord *self, guint step);

/* The end of the log as it was at step, in whole lines if it can. */
char *maze_mouse_record_dup_log (MazeMouseRecord *self, guint step, gsize max_bytes);

/* Brings the marks to step. Returns whether that changed any. */
gboolean maze_mouse_record_seek (MazeMouseRecord *self, guint step);
MazeMouseMarks maze_mouse_record_get_marks (MazeMouseRecord *self, MazeSpot cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeMouseRecord, maze_mouse_record_unref)
