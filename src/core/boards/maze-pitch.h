/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the boards whose cells stand in rows have in common. */

#pragma once

#include "core/boards/maze-board-type.h"

/* The side of a square cell, the width of a hexagon and the breadth of a ring. */
#define MAZE_CELL_WIDTH 2.0

#define MAZE_ROOT_THREE 1.7320508075688772

/* How many times pitch fits into length, rounded down, and held to what an int can count. */
int maze_pitch_count (double length, double pitch);

/* The rows and columns at that pitch which box touches, and one more all round. */
MazeArea maze_pitch_cover (MazePoint pitch, MazeBox box);

/* Joins corners, which go clockwise, into sides. The move of each corner crosses the side that
 * begins there. Returns n_corners. */
guint maze_sides_join (const MazePoint *corners, const MazeDirection *moves, guint n_corners,
                       MazeSide *sides);
guint maze_sides_of_square (MazePoint centre, MazeSide *sides);
