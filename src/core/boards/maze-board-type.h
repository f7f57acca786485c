/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a board of cells has to say about itself. The rest of the program asks through
 * maze-moves.h and maze-cell-geometry.h, which add what is the same on every board. */

#pragma once

#include "core/maze-board.h"

typedef struct
{
  MazePoint first;
  MazePoint end;
} MazeBox;

/* A side of a cell, where a wall may stand. */
typedef struct
{
  MazePoint from;
  MazePoint to;
  MazeDirection move; /* that crosses it; MAZE_NO_MOVE on the rim */
  gboolean is_arc;    /* about the middle of the board, the short way round */
} MazeSide;

#define MAZE_MAX_CELL_SIDES 6

/* The way from a cell by a move, open or shut. */
typedef struct
{
  MazePosition cell;
  MazeDirection move;
} MazeDoor;

#define MAZE_MAX_RIVALS 5

struct _MazeBoardType
{
  const char *name;        /* as files and scripts spell it */
  const char *title;       /* for people; translate it with _() */
  const char *description; /* one line; the same */
  MazeBoardSize usual_size;

  /* A character for each move, and a space for one that it lacks. The moves come in pairs, as
   * maze_direction_opposite() gives them, and the one undoes the other. */
  const char *letters;

  /* A bit for each move that a maze has only here and there, and the percentage of the cells where
   * a generator may make one. */
  guint8 rare_moves;
  guint rare_share;

  gboolean follows_shapes;
  gboolean has_rings; /* so its size is one number, and it is left in the middle */
  gboolean has_levels;

  /* Sets rows, columns and n_across, and returns the width and height of the cells together. */
  MazePoint (*measure) (MazeBoard *board);

  /* The result may lie beyond the board. For a move that the cell lacks it is MAZE_NO_CELL. */
  MazePosition (*step) (const MazeBoard *board, MazePosition cell, MazeDirection move);

  /* The fewest moves between two cells if every door were open. */
  guint (*measure_distance) (const MazeBoard *board, MazePosition a, MazePosition b);

  /* These four count from the top left corner of the cells, in tiles, of which a cell is about two
   * wide. An outline goes clockwise. */
  MazePoint (*get_centre) (const MazeBoard *board, MazePosition cell);
  guint (*get_outline) (const MazeBoard *board, MazePosition cell, MazeSide *sides);
  MazePosition (*locate) (const MazeBoard *board, MazePoint point);
  void (*list_visible) (const MazeBoard *board, MazeBox box, GArray *areas);

  /* The rest may be NULL. */

  /* For rows that differ in length. */
  int (*count_places) (int row);

  /* For letters that depend on the cell. */
  char (*get_letter) (const MazeBoard *board, MazePosition cell, MazeDirection move);

  /* The doors that cannot be open together with one. They may lie beyond the board. */
  guint (*list_rivals) (MazeDoor door, MazeDoor *rivals);
};

#define MAZE_NO_CELL ((MazePosition){ -1, -1 })

extern const MazeBoardType maze_board_type_circle;
extern const MazeBoardType maze_board_type_hex;
extern const MazeBoardType maze_board_type_levels;
extern const MazeBoardType maze_board_type_triangle;
extern const MazeBoardType maze_board_type_weave;

/* On a weave, the move that goes under the next cell to the one beyond it. */
static inline MazeDirection
maze_tunnel_towards (MazeDirection side)
{
  return side + MAZE_N_SIDES;
}

/* On levels, the moves to the next level and to the one before. */
#define MAZE_UPSTAIRS MAZE_UP_RIGHT
#define MAZE_DOWNSTAIRS MAZE_DOWN_LEFT
