/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"

/* What a search knows about a tile. A tile takes these marks in this order and skips none, which
 * is what lets a trace be played backwards. */
typedef enum
{
  MAZE_MARK_NONE,
  MAZE_MARK_FRONTIER,
  MAZE_MARK_VISITED,
  MAZE_MARK_ABANDONED,
} MazeMark;

typedef struct
{
  guint32 index : 29; /* MazeIndex */
  guint32 mark : 2;   /* the MazeMark that the tile takes */
  guint32 ends_step : 1;
} MazeEvent;

/* What an algorithm did, in steps of one or more events. The fields are there to be read. */
typedef struct
{
  GArray *events;
  guint n_steps;
  guint max_events;
  gboolean overflowed; /* there were too many events, and none is kept */
} MazeTrace;

MazeTrace *maze_trace_new (guint max_events);
void maze_trace_free (MazeTrace *self);

void maze_trace_add (MazeTrace *self, MazeIndex index, MazeMark mark);

/* Makes a step of the events since the last one, if there are any. */
void maze_trace_end_step (MazeTrace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeTrace, maze_trace_free)
