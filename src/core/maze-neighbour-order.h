/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-geometry.h"

/* The order in which a search tries a tile's neighbours. It skips the moves that a grid lacks. */
typedef struct
{
  guint8 moves[MAZE_MAX_MOVES];
} MazeNeighbourOrder;

/* Clockwise from the east, as textbooks try them. */
#define MAZE_TEXTBOOK_ORDER                                                                        \
  ((MazeNeighbourOrder){ { MAZE_RIGHT, MAZE_DOWN_RIGHT, MAZE_DOWN, MAZE_DOWN_LEFT, MAZE_LEFT,      \
                           MAZE_UP_LEFT, MAZE_UP, MAZE_UP_RIGHT } })

/* From each of the four sides once: as ESWN or RDLU in either case, or as 东南西北 or 右下左上. The
 * diagonals may all stand among them: as 1, 3, 7 and 9; or, where spaces or commas part the
 * directions, as SE or 东南. If they do not, each goes between its two sides where those follow one
 * another, and last where they do not. A failure changes nothing. */
gboolean maze_neighbour_order_parse (MazeNeighbourOrder *self, const char *text);

/* What stands between the spaces, commas and arrows of such a text. */
GStrv maze_neighbour_order_split (const char *text);

/* Its point of the compass, such as "SE", translated. */
const char *maze_direction_get_name (MazeDirection direction);
