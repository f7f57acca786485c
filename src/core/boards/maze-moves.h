/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Positions and moves on any board, squares included, whatever walls a maze has. */

#pragma once

#include "core/boards/maze-board-type.h"

/* Of a board of cells. */
static inline int
maze_board_count_places (const MazeBoard *self, int row)
{
  return self->type->count_places != NULL ? self->type->count_places (row) : self->columns;
}

static inline gboolean
maze_board_has_cell (const MazeBoard *self, MazePosition position)
{
  return position.row >= 0 && position.row < self->rows && position.column >= 0 &&
         position.column < maze_board_count_places (self, position.row);
}

/* MAZE_NO_CELL if the move leads off a board of cells, or cell is none. */
MazePosition maze_board_find_neighbour (const MazeBoard *self, MazePosition cell,
                                        MazeDirection move);

/* maze_position_step() for any board. */
static inline MazePosition
maze_board_step (const MazeBoard *self, MazePosition position, MazeDirection move)
{
  return G_LIKELY (self->type == NULL) ? maze_position_step (position, move)
                                       : maze_board_find_neighbour (self, position, move);
}

/* The move between two neighbours. Fails if they are none. On squares it may be any of the eight.
 */
gboolean maze_board_find_move (const MazeBoard *self, MazePosition from, MazePosition to,
                               MazeDirection *move);

/* How a move from there is written; a space for one that the cell lacks. */
char maze_board_get_letter (const MazeBoard *self, MazePosition from, MazeDirection move);

/* The reverse. A letter that names no move is tried in the other case too. */
gboolean maze_board_parse_letter (const MazeBoard *self, MazePosition from, char letter,
                                  MazeDirection *move);

/* Fills order with the board's moves, as paths that part there are sorted: by their letters. */
void maze_board_sort_moves (const MazeBoard *self, MazePosition from, guint8 *order);

/* People give a position as a row and a column; as a ring and a place; or as a level, a row and a
 * column. */
#define MAZE_MAX_COORDINATES 3

static inline guint
maze_board_count_coordinates (const MazeBoard *self)
{
  return self->type != NULL && self->type->has_levels ? 3 : 2;
}

/* Each counts from origin. The second gives a position beyond the board for numbers that are. */
void maze_board_get_coordinates (const MazeBoard *self, MazePosition position, int origin,
                                 int *coordinates);
MazePosition maze_board_find_position (const MazeBoard *self, const int *coordinates, int origin);

/* As "3,7" or "2,3,7". */
void maze_board_write_position (const MazeBoard *self, MazePosition position, int origin,
                                GString *text);
char *maze_board_format_position (const MazeBoard *self, MazePosition position, int origin);

/* The reverse, with any spaces about the commas. Returns what follows, or NULL. */
const char *maze_board_parse_position (const MazeBoard *self, const char *text, int origin,
                                       MazePosition *position);
