/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"

/* As mms counts: x grows east and y north, from the bottom left. */
typedef struct
{
  int x;
  int y;
} MazeSpot;

/* Headings are eighths of a turn, clockwise from north. */
#define MAZE_N_HEADINGS 8

/* The spot is in half cells, which are the grid's tiles: a cell's centre has two odd numbers, and a
 * post two even ones. */
typedef struct
{
  MazeSpot spot;
  int heading;
} MazePose;

/* A maze as a mouse meets it: cells inside a frame that has no gaps. It never changes, so threads
 * may share it. The fields are there to be read. */
typedef struct
{
  MazeGrid *grid;
  int width; /* in cells */
  int height;
  MazeSpot start; /* a cell */
  gboolean uses_marked_ends;
} MazeArena;

/* The start is the bottom left cell and the goal the middle, as mms programs assume; or they are
 * the cells at the first entrance and at the exits. Fails for a maze that is not of whole cells. */
MazeArena *maze_arena_new (MazeGrid *grid, gboolean uses_marked_ends, GError **error);

MazeArena *maze_arena_ref (MazeArena *self);
void maze_arena_unref (MazeArena *self);

/* Whether the maze marks an end that is not the start, or not in the goal. */
gboolean maze_arena_ignores_ends (const MazeArena *self);

gboolean maze_arena_contains (const MazeArena *self, MazeSpot cell);
gboolean maze_arena_is_goal (const MazeArena *self, MazeSpot cell);

/* For a spot in half cells. Posts and the frame are walls. */
gboolean maze_arena_is_wall (const MazeArena *self, MazeSpot spot);

/* How many of so many half steps straight ahead are free. */
int maze_arena_measure_way (const MazeArena *self, MazePose pose, gint64 half_steps);

MazePose maze_arena_get_start_pose (const MazeArena *self);

MazePose maze_pose_advance (MazePose self, int half_steps);

static inline MazePose
maze_pose_turn (MazePose self, int eighths)
{
  return (MazePose){ self.spot, (self.heading + eighths + MAZE_N_HEADINGS) % MAZE_N_HEADINGS };
}

static inline MazeSpot
maze_pose_get_cell (MazePose self)
{
  return (MazeSpot){ self.spot.x / 2, self.spot.y / 2 };
}

static inline gboolean
maze_spot_equal (MazeSpot a, MazeSpot b)
{
  return a.x == b.x && a.y == b.y;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeArena, maze_arena_unref)
