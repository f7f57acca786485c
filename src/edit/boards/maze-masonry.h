/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edits of a board of cells. Each keeps it a maze that a file can hold: where two doors cannot
 * be open together, the newer wins. */

#pragma once

#include "edit/boards/maze-site.h"
#include "edit/maze-change.h"

/* Wall and Floor, each also with Shift, and the right button. */
typedef enum
{
  MAZE_TROWEL_BUILD,
  MAZE_TROWEL_FILL,
  MAZE_TROWEL_CARVE,
  MAZE_TROWEL_CARVE_DOWN,
  MAZE_TROWEL_ERASE,
} MazeTrowel;

/* What a click does. */
typedef enum
{
  MAZE_DEED_NONE,
  MAZE_DEED_BUILD,
  MAZE_DEED_KNOCK_DOWN,
  MAZE_DEED_FILL,
  MAZE_DEED_CLEAR,
  MAZE_DEED_CROSS,
  MAZE_DEED_SWAP_CROSSING,
  MAZE_DEED_REMOVE_TUNNEL,
  MAZE_DEED_STAIRS_UP,
  MAZE_DEED_STAIRS_DOWN,
  MAZE_DEED_REMOVE_STAIRS,

  /* Nothing either, for a reason that is worth telling. */
  MAZE_DEED_SPARE_RIM,
  MAZE_DEED_LACK_ROOM,
  MAZE_DEED_MISS_WALL,
} MazeDeed;

typedef struct
{
  MazeChange *change;
  MazeDocument *document;
  gboolean has_changed; /* is set by each edit that changes something */
} MazeMason;

MazeDeed maze_deed_foresee (const MazeGrid *grid, MazeTrowel trowel, MazeSite site);

/* The way that a tunnel would take under the cell, at MAZE_DEED_CROSS or _SWAP_CROSSING:
 * MAZE_DOWN or MAZE_RIGHT. */
MazeDirection maze_crossing_choose_way (const MazeGrid *grid, MazePosition cell);

/* The tunnel that passes under a cell of a weave in that direction, open or shut. */
MazeDoor maze_tunnel_under (MazePosition cell, MazeDirection way);

/* FALSE for a door that the board lacks. */
gboolean maze_door_is_open (const MazeGrid *grid, MazeDoor door);

void maze_mason_click (MazeMason *self, MazeTrowel trowel, MazeSite site);

/* These do nothing for a door or a cell that the board lacks. A door that opens clears the cells
 * at its ends, and one that shuts also shuts a tunnel that came through the same side. */
void maze_mason_open (MazeMason *self, MazeDoor door);
void maze_mason_shut (MazeMason *self, MazeDoor door);

/* The first spares an end. The second shuts the cell's doors. */
void maze_mason_clear (MazeMason *self, MazePosition cell);
void maze_mason_fill (MazeMason *self, MazePosition cell);
