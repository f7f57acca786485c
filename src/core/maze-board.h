/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-cost.h"
#include "core/maze-geometry.h"

typedef enum
{
  MAZE_DIAGONALS_NONE,
  MAZE_DIAGONALS_FREE,   /* to any open one of eight, also between two walls; every length is 1 */
  MAZE_DIAGONALS_OCTILE, /* only if both tiles beside the diagonal are open; its length is √2 */
} MazeDiagonals;

#define MAZE_N_DIAGONAL_RULES 3

typedef struct
{
  const char *name;        /* as files and scripts spell it */
  const char *title;       /* for people; translate it with _() */
  const char *description; /* one line; the same */
} MazeDiagonalRule;

/* For each MazeDiagonals. */
extern const MazeDiagonalRule maze_diagonal_rules[MAZE_N_DIAGONAL_RULES];

/* Finds a rule by its name, in either case. The error lists the names. */
gboolean maze_diagonals_parse (const char *name, MazeDiagonals *diagonals, GError **error);

typedef enum
{
  MAZE_BOARD_SQUARE, /* tiles of wall and floor; the others are cells with walls between them */
  MAZE_BOARD_HEX,
  MAZE_BOARD_TRIANGLE,
  MAZE_BOARD_CIRCLE,
  MAZE_BOARD_WEAVE,
  MAZE_BOARD_LEVELS,
} MazeBoardKind;

#define MAZE_N_BOARD_KINDS 6

/* In cells. The rows of a circle are its rings. */
typedef struct
{
  int levels;
  int rows;
  int columns;
} MazeBoardSize;

typedef struct _MazeBoardType MazeBoardType;

/* What moves a grid has, whatever its tiles are. A board never changes and is never freed, and
 * grids with the same moves share one. To make a move, see maze-step.h. */
typedef struct
{
  MazeDiagonals diagonals;
  guint n_moves;                    /* the moves are the MazeDirections below this */
  MazeCost lengths[MAZE_MAX_MOVES]; /* for each MazeDirection, allowed or not */

  /* The rest is all zeros for squares, which come in any size. See boards/. */
  MazeBoardKind kind;
  const MazeBoardType *type;
  MazeBoardSize size;
  int rows; /* of the positions of the cells, through all levels */
  int columns;
  guint n_cells;

  /* Its picture, in tiles. */
  int width;
  int height;
  double left; /* the margins */
  double top;
  int n_across; /* levels side by side */
} MazeBoard;

/* For each MazeDiagonals. */
extern const MazeBoard maze_square_boards[MAZE_N_DIAGONAL_RULES];
