/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-amount.h"
#include "core/maze-path.h"

/* What an algorithm knows about a tile. */
typedef enum
{
  MAZE_MARK_NONE,
  MAZE_MARK_FRONTIER,
  MAZE_MARK_VISITED,
  MAZE_MARK_ABANDONED, /* backed out of */
  MAZE_MARK_FILLED,
  MAZE_MARK_UNSEEN, /* for a legend: how a wall looks that a mouse has not seen */
} MazeMark;

#define MAZE_N_MARKS 6

/* What an event sets. All begin as 0, but for the tiles. */
typedef enum
{
  MAZE_ASPECT_MARK,
  MAZE_ASPECT_TILE,
  MAZE_ASPECT_LISTED, /* when the tile joined the algorithm's list, from 1; 0 once it has left */
  MAZE_ASPECT_G,      /* a MazeAmount: the cost from where the search began */
  MAZE_ASPECT_H,      /* a MazeAmount: the cost that is thought to be left */
  MAZE_ASPECT_NEXT,   /* 1 + the MazeDirection that will be tried next from the tile */
  MAZE_ASPECT_SEEN,   /* 1 once a mouse knows whether the tile is a wall */
  MAZE_ASPECT_MOUSE,  /* the mouse comes to the tile, and faces this MazeDirection */
} MazeAspect;

typedef struct
{
  MazeIndex index; /* 0 for no mouse */
  MazeDirection heading;
  gboolean is_in_cells; /* it stops only in the cells of a lattice, and its numbers count those */
} MazeTracedMouse;

typedef struct
{
  guint32 index : MAZE_INDEX_BITS;
  guint32 aspect : 3;
  guint32 ends_step : 1;
  guint32 value;
} MazeEvent;

/* A tile to which a cheaper way was found. That takes a step of its own. */
typedef struct
{
  MazeIndex index; /* 0 for none */
  MazeAmount old_g;
} MazeLowering;

/* A path that a search came upon before its end. */
typedef struct
{
  guint step;
  guint number;
  MazePath *path;
  MazePath *best; /* so far */
} MazeFind;

/* What an algorithm did, in steps of one or more events. The fields are there to be read. */
typedef struct
{
  GArray *events;
  GByteArray *lines; /* for each step, its line of pseudocode */
  GArray *finds;
  MazeGrid *start; /* only for a generator: the tiles before its first step */
  guint most_listed;
  gboolean has_mouse;
  gboolean is_in_cells; /* as in MazeTracedMouse */
  gboolean overflowed;  /* there were too many events, and none is kept */

  /*< private >*/
  guint max_events;
  guint n_listed;
  guint n_pushes;
  gsize n_found_steps;
  guint8 *tiles;
} MazeTrace;

MazeTrace *maze_trace_new (guint max_events);
void maze_trace_free (MazeTrace *self);

void maze_trace_add (MazeTrace *self, MazeIndex index, MazeAspect aspect, guint32 value);

/* Puts a tile on the algorithm's list, or takes off one that is there. */
void maze_trace_list (MazeTrace *self, MazeIndex index, gboolean is_listed);

/* For the step that is under way. */
void maze_trace_add_find (MazeTrace *self, guint number, MazePath *path, MazePath *best);

/* Makes a step of the events since the last one, if there are any. */
void maze_trace_end_step (MazeTrace *self, guint line);

/* For generators: first give the tiles as they begin, and then set one, or all that differ in some
 * rows. */
void maze_trace_begin_tiles (MazeTrace *self, MazeGrid *grid);
void maze_trace_set_tile (MazeTrace *self, MazeIndex index, MazeTile tile);
void maze_trace_catch_up (MazeTrace *self, const MazeGrid *grid, int first_row, int end_row,
                          guint line);

/* Drops all events, and takes no more. */
void maze_trace_overflow (MazeTrace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeTrace, maze_trace_free)
