/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An order of neighbours on any board. On cells it is written with the letters of the moves. */

#pragma once

#include "core/maze-board.h"
#include "core/maze-neighbour-order.h"

/* From this ring outwards, each move of a circle has the same letter in every cell. */
#define MAZE_FIRST_USUAL_RING 3

/* Such as "R31L79", on a board of cells. */
char *maze_cell_order_format (const MazeNeighbourOrder *self, const MazeBoard *board);

/* The reverse, in either case and with any spaces or commas. It also takes all that
 * maze_neighbour_order_parse() does, and on squares only that. A failure changes nothing. */
gboolean maze_cell_order_parse (MazeNeighbourOrder *self, const MazeBoard *board, const char *text);

/* The moves from one cell, or with MAZE_NO_CELL from a usual one, as their letters are ordered. A
 * tunnel has the turn of its side, and the ways from the middle of a circle go by their numbers. */
MazeNeighbourOrder maze_cell_order_apply (const MazeNeighbourOrder *self, const MazeBoard *board,
                                          MazePosition cell);
