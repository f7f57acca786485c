/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-lesson.h"
#include "render/maze-scene.h"

/* What an algorithm knew after some step of its trace. The fields are there to be read. */
typedef struct
{
  MazeTrace *trace;
  guint step;
  guint8 *marks; /* for each index, as are the next four */
  MazeAmount *g;
  MazeAmount *h;
  guint8 *next_moves; /* as MAZE_ASPECT_NEXT gives them */
  guint8 *seen;
  MazeTracedMouse mouse;
  MazeLowering lowering; /* that this step made */
  MazeGrid *grid;        /* only for a generator */

  /*< private >*/
  GHashTable *listed;
  guint n_events_played;
  guint n_visited;
} MazeTraceCursor;

/* Takes trace, and changes its events as it plays them. */
MazeTraceCursor *maze_trace_cursor_new (MazeTrace *trace, gsize n_indices);
void maze_trace_cursor_free (MazeTraceCursor *self);

/* Goes to the nearest step that there is. */
void maze_trace_cursor_seek (MazeTraceCursor *self, gint64 step);

/* Adds what the algorithm knows of the tiles, and its mouse. The scene borrows them. */
void maze_trace_cursor_fill_scene (const MazeTraceCursor *self, MazeScene *scene);

/* Of the pseudocode, from 1; or 0. */
guint maze_trace_cursor_get_line (const MazeTraceCursor *self);

/* The last that was made by now; or NULL. */
const MazeFind *maze_trace_cursor_get_find (const MazeTraceCursor *self);

/* Up to max entries of the algorithm's list, as MazeIndex, the next to be used first. Sets length
 * to that of the whole list. */
GArray *maze_trace_cursor_list (const MazeTraceCursor *self, MazeListKind kind, guint max,
                                guint *length);

/* The same for the closed list that goes with a heap, the newest first. */
GArray *maze_trace_cursor_list_closed (const MazeTraceCursor *self, guint max, guint *length);

/* Appends an entry of either list, such as "(2,3)  g=4  h=1  f=5", or "(2,3)  next: S" for a stack.
 * Positions count from origin. */
void maze_trace_cursor_write_entry (const MazeTraceCursor *self, MazeListKind kind,
                                    const MazeGrid *grid, MazeIndex index, int origin,
                                    GString *text);
